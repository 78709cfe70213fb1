; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 = comdat any

@_QFEa = internal addrspace(1) global [64 x i32] zeroinitializer, !dbg !0
@_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 = linkonce addrspace(1) constant [22 x i8] c"/ompscope/kernels.f90\00", comdat
@0 = private unnamed_addr addrspace(1) constant [32 x i8] c";/ompscope/kernels.f90;a;4;17;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant [37 x i8] c";/ompscope/kernels.f90;unknown;2;1;;\00", align 1
@__omp_offloading_deadf17e_d0a84a02__QQmain_l5_exec_mode = weak protected addrspace(1) constant i8 1
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_d0a84a02__QQmain_l5_exec_mode to ptr)], section "llvm.metadata"
@2 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@__omp_offloading_deadf17e_d0a84a02__QQmain_l5_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_d0a84a02__QQmain_l5_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @3 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_d0a84a02__QQmain_l5_dynamic_environment to ptr) }
@4 = private unnamed_addr addrspace(1) constant [78 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5;6;9;;\00", align 1
@5 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 77, ptr addrspacecast (ptr addrspace(1) @4 to ptr) }, align 8
@6 = private unnamed_addr addrspace(1) constant [79 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5;11;9;;\00", align 1
@7 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 78, ptr addrspacecast (ptr addrspace(1) @6 to ptr) }, align 8
@8 = private unnamed_addr addrspace(1) constant [38 x i8] c";/ompscope/kernels.f90;unknown;14;3;;\00", align 1
@__omp_offloading_deadf17e_d0a84a02__QQmain_l16_exec_mode = weak protected addrspace(1) constant i8 2
@llvm.compiler.used.1 = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_d0a84a02__QQmain_l16_exec_mode to ptr)], section "llvm.metadata"
@__omp_offloading_deadf17e_d0a84a02__QQmain_l16_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_d0a84a02__QQmain_l16_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 256, i32 0, i32 0, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @3 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_d0a84a02__QQmain_l16_dynamic_environment to ptr) }
@9 = private unnamed_addr addrspace(1) constant [80 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16;16;9;;\00", align 1
@10 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 79, ptr addrspacecast (ptr addrspace(1) @9 to ptr) }, align 8

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5(ptr %0, ptr %1, ptr %2) #0 !dbg !18 {
entry:
  %3 = alloca [1 x ptr], align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  %structArg47 = alloca { ptr }, align 8, addrspace(5)
  %structArg.ascast48 = addrspacecast ptr addrspace(5) %structArg47 to ptr
  %5 = alloca [1 x ptr], align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %5 to ptr
  %structArg = alloca { ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr %1, ptr %8, align 8
  %9 = alloca ptr, align 8, addrspace(5)
  %10 = addrspacecast ptr addrspace(5) %9 to ptr
  store ptr %2, ptr %10, align 8
  %11 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_d0a84a02__QQmain_l5_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %11, -1
    #dbg_declare(ptr %0, !21, !DIExpression(), !23)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %12 = load ptr, ptr %8, align 8, !align !24
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %12, !25, !DIExpression(), !26)
    #dbg_declare(ptr %10, !27, !DIExpression(), !28)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr)), !dbg !29
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %12, ptr addrspace(5) %gep_, align 8
  %13 = getelementptr inbounds [1 x ptr], ptr %6, i64 0, i64 0, !dbg !29
  store ptr %structArg.ascast, ptr %13, align 8, !dbg !29
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @5 to ptr), i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.2, ptr null, ptr %6, i64 1, i32 0), !dbg !29
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %14 = getelementptr i8, ptr %12, i64 252, !dbg !30
  %15 = load i32, ptr %14, align 4, !dbg !30
  store i32 %15, ptr %12, align 4, !dbg !30
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @7 to ptr)), !dbg !31
  br label %omp_parallel50

omp_parallel50:                                   ; preds = %omp.par.exit
  %gep_49 = getelementptr { ptr }, ptr addrspace(5) %structArg47, i32 0, i32 0
  store ptr %12, ptr addrspace(5) %gep_49, align 8
  %16 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0, !dbg !31
  store ptr %structArg.ascast48, ptr %16, align 8, !dbg !31
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @7 to ptr), i32 %omp_global_thread_num7, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4, ptr null, ptr %4, i64 1, i32 0), !dbg !31
  br label %omp.par.exit15

omp.par.exit15:                                   ; preds = %omp_parallel50
  br label %omp.region.cont, !dbg !32

omp.region.cont:                                  ; preds = %omp.par.exit15
  call void @__kmpc_target_deinit(), !dbg !31
  ret void, !dbg !31

worker.exit:                                      ; preds = %entry
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4(ptr noalias noundef %tid.addr.ascast10, ptr noalias noundef %zero.addr.ascast11, ptr %0) #1 !dbg !33 {
omp.par.entry12:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %structArg43 = alloca { ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast44 = addrspacecast ptr addrspace(5) %structArg43 to ptr
  %tid.addr.local16 = alloca i32, align 4, addrspace(5)
  %1 = load i32, ptr %tid.addr.ascast10, align 4
  store i32 %1, ptr addrspace(5) %tid.addr.local16, align 4
  %tid17 = load i32, ptr addrspace(5) %tid.addr.local16, align 4
  %omp.private.alloc24 = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %omp.private.alloc24 to ptr
    #dbg_declare(ptr %loadgep_, !36, !DIExpression(), !37)
  br label %omp.region.after_alloca23

omp.region.after_alloca23:                        ; preds = %omp.par.entry12
  br label %omp.region.after_alloca20

omp.region.after_alloca20:                        ; preds = %omp.region.after_alloca23
  br label %omp.par.region13

omp.par.region13:                                 ; preds = %omp.region.after_alloca20
  br label %omp.par.region22

omp.par.region22:                                 ; preds = %omp.par.region13
  br label %omp.private.init25, !dbg !38

omp.private.init25:                               ; preds = %omp.par.region22
  br label %omp.wsloop.region27, !dbg !38

omp.wsloop.region27:                              ; preds = %omp.private.init25
  br label %omp_loop.preheader28, !dbg !38

omp_loop.preheader28:                             ; preds = %omp.wsloop.region27
  %gep_45 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg43, i32 0, i32 0
  store ptr %2, ptr addrspace(5) %gep_45, align 8
  %gep_46 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg43, i32 0, i32 1
  store ptr %loadgep_, ptr addrspace(5) %gep_46, align 8
  %3 = call i32 @omp_get_num_threads(), !dbg !38
  call void @__kmpc_for_static_loop_4u(ptr addrspacecast (ptr addrspace(1) @7 to ptr), ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.3, ptr %structArg.ascast44, i32 64, i32 %3, i32 0, i8 0), !dbg !38
  br label %omp_loop.exit33, !dbg !38

omp_loop.exit33:                                  ; preds = %omp_loop.preheader28
  br label %omp_loop.after34, !dbg !38

omp_loop.after34:                                 ; preds = %omp_loop.exit33
  br label %omp.region.cont26, !dbg !38

omp.region.cont26:                                ; preds = %omp_loop.after34
  br label %omp.region.cont21, !dbg !38

omp.region.cont21:                                ; preds = %omp.region.cont26
  br label %omp.par.pre_finalize14

omp.par.pre_finalize14:                           ; preds = %omp.region.cont21
  br label %.fini41

.fini41:                                          ; preds = %omp.par.pre_finalize14
  br label %omp.par.exit15.exitStub, !dbg !38

omp.par.exit15.exitStub:                          ; preds = %.fini41
  ret void
}

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.3(i32 %0, ptr %1) #2 !dbg !39 {
omp_loop.body31:
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !24
  %2 = mul i32 %0, 1, !dbg !40
  %3 = add i32 %2, 1, !dbg !40
    #dbg_declare(ptr %loadgep_2, !41, !DIExpression(), !42)
  br label %omp.loop_nest.region39, !dbg !40

omp.loop_nest.region39:                           ; preds = %omp_loop.body31
    #dbg_declare(ptr %loadgep_, !43, !DIExpression(), !44)
  store i32 %3, ptr %loadgep_, align 4, !dbg !40
  %4 = load i32, ptr %loadgep_, align 4, !dbg !45
  %5 = sext i32 %4 to i64, !dbg !45
  %6 = sub nsw i64 %5, 1, !dbg !45
  %7 = mul nsw i64 %6, 1, !dbg !45
  %8 = mul nsw i64 %7, 1, !dbg !45
  %9 = add nsw i64 %8, 0, !dbg !45
  %10 = getelementptr i32, ptr %loadgep_2, i64 %9, !dbg !45
  %11 = load i32, ptr %10, align 4, !dbg !45
  %12 = mul i32 %11, 2, !dbg !45
  store i32 %12, ptr %10, align 4, !dbg !45
  br label %omp.region.cont38, !dbg !40

omp.region.cont38:                                ; preds = %omp.loop_nest.region39
  br label %omp.prelatch40.exitStub, !dbg !40

omp.prelatch40.exitStub:                          ; preds = %omp.region.cont38
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.2(ptr noalias noundef %tid.addr.ascast, ptr noalias noundef %zero.addr.ascast, ptr %0) #1 !dbg !46 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %structArg = alloca { ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %tid.addr.local = alloca i32, align 4, addrspace(5)
  %1 = load i32, ptr %tid.addr.ascast, align 4
  store i32 %1, ptr addrspace(5) %tid.addr.local, align 4
  %tid = load i32, ptr addrspace(5) %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %omp.private.alloc to ptr
    #dbg_declare(ptr %loadgep_, !47, !DIExpression(), !48)
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  br label %omp.private.init, !dbg !49

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.wsloop.region, !dbg !49

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader, !dbg !49

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_1 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %2, ptr addrspace(5) %gep_1, align 8
  %gep_42 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr addrspace(5) %gep_42, align 8
  %3 = call i32 @omp_get_num_threads(), !dbg !49
  call void @__kmpc_for_static_loop_4u(ptr addrspacecast (ptr addrspace(1) @5 to ptr), ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par, ptr %structArg.ascast, i32 64, i32 %3, i32 0, i8 0), !dbg !49
  br label %omp_loop.exit, !dbg !49

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after, !dbg !49

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5, !dbg !49

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2, !dbg !49

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !49

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par(i32 %0, ptr %1) #2 !dbg !50 {
omp_loop.body:
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !24
  %2 = mul i32 %0, 1, !dbg !51
  %3 = add i32 %2, 1, !dbg !51
    #dbg_declare(ptr %loadgep_2, !52, !DIExpression(), !53)
  br label %omp.loop_nest.region, !dbg !51

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %loadgep_, !54, !DIExpression(), !55)
  store i32 %3, ptr %loadgep_, align 4, !dbg !51
  %4 = load i32, ptr %loadgep_, align 4, !dbg !56
  %5 = sext i32 %4 to i64, !dbg !56
  %6 = sub nsw i64 %5, 1, !dbg !56
  %7 = mul nsw i64 %6, 1, !dbg !56
  %8 = mul nsw i64 %7, 1, !dbg !56
  %9 = add nsw i64 %8, 0, !dbg !56
  %10 = getelementptr i32, ptr %loadgep_2, i64 %9, !dbg !56
  store i32 %4, ptr %10, align 4, !dbg !56
  br label %omp.region.cont6, !dbg !51

omp.region.cont6:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub, !dbg !51

omp.prelatch.exitStub:                            ; preds = %omp.region.cont6
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

declare void @__kmpc_target_deinit()

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16(ptr %0, ptr %1, ptr %2) #0 !dbg !57 {
entry:
  %structArg = alloca { ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  store ptr %1, ptr %4, align 8
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %2, ptr %6, align 8
  %gid.addr = alloca i32, align 4, addrspace(5)
  %tid.addr10 = alloca i32, align 4, addrspace(5)
  %7 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_d0a84a02__QQmain_l16_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %7, -1
    #dbg_declare(ptr %0, !58, !DIExpression(), !59)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %8 = load ptr, ptr %4, align 8, !align !24
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %8, !60, !DIExpression(), !61)
    #dbg_declare(ptr %6, !62, !DIExpression(), !63)
  br label %codeRepl, !dbg !64

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %8, ptr addrspace(5) %gep_, align 8
  call void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.7(ptr addrspace(5) %gid.addr, ptr addrspace(5) %tid.addr10, ptr %structArg.ascast), !dbg !64
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !64

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit(), !dbg !64
  ret void, !dbg !64

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.7(ptr addrspace(5) %gid.addr, ptr addrspace(5) %tid.addr10, ptr %0) #2 !dbg !65 {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %1 = alloca [1 x ptr], align 8, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %1 to ptr
  %structArg = alloca { ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %gid.use = load i32, ptr addrspace(5) %gid.addr, align 4, !dbg !66
  %tid.use = load i32, ptr addrspace(5) %tid.addr10, align 4, !dbg !66
    #dbg_declare(ptr %loadgep_, !67, !DIExpression(), !68)
  br label %teams.body, !dbg !66

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !66

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @10 to ptr)), !dbg !66
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr addrspace(5) %gep_1, align 8
  %3 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0, !dbg !66
  store ptr %structArg.ascast, ptr %3, align 8, !dbg !66
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.6, ptr null, ptr %2, i64 1, i32 0), !dbg !66
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1, !dbg !66

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub, !dbg !66

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.6(ptr noalias noundef %tid.addr.ascast, ptr noalias noundef %zero.addr.ascast, ptr %0) #1 !dbg !69 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %structArg = alloca { ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %tid.addr.local = alloca i32, align 4, addrspace(5)
  %1 = load i32, ptr %tid.addr.ascast, align 4
  store i32 %1, ptr addrspace(5) %tid.addr.local, align 4
  %tid = load i32, ptr addrspace(5) %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %omp.private.alloc to ptr
    #dbg_declare(ptr %loadgep_, !70, !DIExpression(), !71)
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region4

omp.par.region4:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %2, !72, !DIExpression(), !73)
  br label %codeRepl, !dbg !74

codeRepl:                                         ; preds = %omp.par.region4
  %gep_1 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %2, ptr addrspace(5) %gep_1, align 8
  %gep_12 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr addrspace(5) %gep_12, align 8
  call void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5(ptr %structArg.ascast), !dbg !74
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  br label %omp.region.cont3, !dbg !74

omp.region.cont3:                                 ; preds = %distribute.exit
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont3
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !74

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5(ptr %0) #2 !dbg !75 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !24
  %structArg = alloca { ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
    #dbg_declare(ptr %loadgep_, !76, !DIExpression(), !77)
    #dbg_declare(ptr %loadgep_2, !78, !DIExpression(), !79)
  br label %omp.region.after_alloca7, !dbg !80

omp.region.after_alloca7:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca5, !dbg !80

omp.region.after_alloca5:                         ; preds = %omp.region.after_alloca7
  br label %distribute.body, !dbg !80

distribute.body:                                  ; preds = %omp.region.after_alloca5
  br label %omp.distribute.region, !dbg !80

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.wsloop.region, !dbg !80

omp.wsloop.region:                                ; preds = %omp.distribute.region
  br label %omp_loop.preheader, !dbg !80

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_3 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr addrspace(5) %gep_3, align 8
  %gep_11 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr addrspace(5) %gep_11, align 8
  %1 = call i32 @omp_get_num_threads(), !dbg !80
  call void @__kmpc_distribute_for_static_loop_4u(ptr addrspacecast (ptr addrspace(1) @10 to ptr), ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par, ptr %structArg.ascast, i32 64, i32 %1, i32 0, i32 0, i8 0), !dbg !80
  br label %omp_loop.exit, !dbg !80

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after, !dbg !80

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont8, !dbg !80

omp.region.cont8:                                 ; preds = %omp_loop.after
  br label %omp.region.cont6, !dbg !80

omp.region.cont6:                                 ; preds = %omp.region.cont8
  br label %distribute.exit.exitStub, !dbg !80

distribute.exit.exitStub:                         ; preds = %omp.region.cont6
  ret void
}

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par(i32 %0, ptr %1) #2 !dbg !81 {
omp_loop.body:
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !24
  %2 = mul i32 %0, 1, !dbg !82
  %3 = add i32 %2, 1, !dbg !82
    #dbg_declare(ptr %loadgep_, !83, !DIExpression(), !84)
    #dbg_declare(ptr %loadgep_2, !85, !DIExpression(), !86)
  br label %omp.loop_nest.region, !dbg !82

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_, align 4, !dbg !82
  %4 = load i32, ptr %loadgep_, align 4, !dbg !87
  %5 = sext i32 %4 to i64, !dbg !87
  %6 = sub nsw i64 %5, 1, !dbg !87
  %7 = mul nsw i64 %6, 1, !dbg !87
  %8 = mul nsw i64 %7, 1, !dbg !87
  %9 = add nsw i64 %8, 0, !dbg !87
  %10 = getelementptr i32, ptr %loadgep_2, i64 %9, !dbg !87
  %11 = load i32, ptr %10, align 4, !dbg !87
  %12 = add i32 %11, 1, !dbg !87
  store i32 %12, ptr %10, align 4, !dbg !87
  br label %omp.region.cont9, !dbg !82

omp.region.cont9:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub, !dbg !82

omp.prelatch.exitStub:                            ; preds = %omp.region.cont9
  ret void
}

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #4

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #4

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8) #4

attributes #0 = { mustprogress "amdgpu-flat-work-group-size"="1,256" "kernel" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { nounwind "amdgpu-flat-work-group-size"="1,256" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #2 = { "amdgpu-flat-work-group-size"="1,256" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }

!llvm.module.flags = !{!12, !13, !14}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!15}
!omp_offload.info = !{!16, !17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", linkageName: "_QFEa", scope: !2, file: !3, line: 4, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "TWO_MODES", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "kernels.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0}
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !10)
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !{!11}
!11 = !DISubrange(count: 64)
!12 = !{i32 7, !"openmp-device", i32 52}
!13 = !{i32 7, !"openmp", i32 52}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = !{!"flang version 22.1.8"}
!16 = !{i32 0, i32 -559025794, i32 -794277374, !"_QQmain", i32 5, i32 0, i32 0}
!17 = !{i32 0, i32 -559025794, i32 -794277374, !"_QQmain", i32 16, i32 0, i32 1}
!18 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", linkageName: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", scope: !3, file: !3, line: 5, type: !19, scopeLine: 5, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!19 = !DISubroutineType(cc: DW_CC_normal, types: !20)
!20 = !{null, !8, !9}
!21 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !18, file: !3, type: !22, flags: DIFlagArtificial)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null)
!23 = !DILocation(line: 0, scope: !18)
!24 = !{i64 4}
!25 = !DILocalVariable(name: "a", arg: 2, scope: !18, file: !3, line: 4, type: !8)
!26 = !DILocation(line: 4, column: 17, scope: !18)
!27 = !DILocalVariable(name: "i", arg: 3, scope: !18, file: !3, line: 4, type: !9)
!28 = !DILocation(line: 4, column: 14, scope: !18)
!29 = !DILocation(line: 6, column: 9, scope: !18)
!30 = !DILocation(line: 10, column: 3, scope: !18)
!31 = !DILocation(line: 11, column: 9, scope: !18)
!32 = !DILocation(line: 5, column: 9, scope: !18)
!33 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!34 = !DISubroutineType(types: !35)
!35 = !{}
!36 = !DILocalVariable(name: "a", scope: !33, file: !3, line: 4, type: !8)
!37 = !DILocation(line: 4, column: 17, scope: !33)
!38 = !DILocation(line: 11, column: 9, scope: !33)
!39 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.3", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.3", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!40 = !DILocation(line: 11, column: 9, scope: !39)
!41 = !DILocalVariable(name: "a", scope: !39, file: !3, line: 4, type: !8)
!42 = !DILocation(line: 4, column: 17, scope: !39)
!43 = !DILocalVariable(name: "i", scope: !39, file: !3, line: 4, type: !9)
!44 = !DILocation(line: 4, column: 14, scope: !39)
!45 = !DILocation(line: 13, column: 5, scope: !39)
!46 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.2", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.2", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!47 = !DILocalVariable(name: "a", scope: !46, file: !3, line: 4, type: !8)
!48 = !DILocation(line: 4, column: 17, scope: !46)
!49 = !DILocation(line: 6, column: 9, scope: !46)
!50 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!51 = !DILocation(line: 6, column: 9, scope: !50)
!52 = !DILocalVariable(name: "a", scope: !50, file: !3, line: 4, type: !8)
!53 = !DILocation(line: 4, column: 17, scope: !50)
!54 = !DILocalVariable(name: "i", scope: !50, file: !3, line: 4, type: !9)
!55 = !DILocation(line: 4, column: 14, scope: !50)
!56 = !DILocation(line: 8, column: 5, scope: !50)
!57 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", linkageName: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", scope: !3, file: !3, line: 16, type: !19, scopeLine: 16, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!58 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !57, file: !3, type: !22, flags: DIFlagArtificial)
!59 = !DILocation(line: 0, scope: !57)
!60 = !DILocalVariable(name: "a", arg: 2, scope: !57, file: !3, line: 4, type: !8)
!61 = !DILocation(line: 4, column: 17, scope: !57)
!62 = !DILocalVariable(name: "i", arg: 3, scope: !57, file: !3, line: 4, type: !9)
!63 = !DILocation(line: 4, column: 14, scope: !57)
!64 = !DILocation(line: 16, column: 9, scope: !57)
!65 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.7", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.7", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!66 = !DILocation(line: 16, column: 9, scope: !65)
!67 = !DILocalVariable(name: "a", scope: !65, file: !3, line: 4, type: !8)
!68 = !DILocation(line: 4, column: 17, scope: !65)
!69 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.6", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.6", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!70 = !DILocalVariable(name: "a", scope: !69, file: !3, line: 4, type: !8)
!71 = !DILocation(line: 4, column: 17, scope: !69)
!72 = !DILocalVariable(name: "i", scope: !69, file: !3, line: 4, type: !9)
!73 = !DILocation(line: 4, column: 14, scope: !69)
!74 = !DILocation(line: 16, column: 9, scope: !69)
!75 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!76 = !DILocalVariable(name: "i", scope: !75, file: !3, line: 4, type: !9)
!77 = !DILocation(line: 4, column: 14, scope: !75)
!78 = !DILocalVariable(name: "a", scope: !75, file: !3, line: 4, type: !8)
!79 = !DILocation(line: 4, column: 17, scope: !75)
!80 = !DILocation(line: 16, column: 9, scope: !75)
!81 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par", scope: null, file: !3, type: !34, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !35)
!82 = !DILocation(line: 16, column: 9, scope: !81)
!83 = !DILocalVariable(name: "i", scope: !81, file: !3, line: 4, type: !9)
!84 = !DILocation(line: 4, column: 14, scope: !81)
!85 = !DILocalVariable(name: "a", scope: !81, file: !3, line: 4, type: !8)
!86 = !DILocation(line: 4, column: 17, scope: !81)
!87 = !DILocation(line: 18, column: 5, scope: !81)
