; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct._globalized_locals_ty = type { i32 }

$_QQclX2F6F6D7073636F70652F7465616D732E66393000 = comdat any

@_QFEx = internal addrspace(1) global [256 x i32] zeroinitializer, !dbg !0
@_QFEy = internal addrspace(1) global [256 x i32] zeroinitializer, !dbg !8
@_QQclX2F6F6D7073636F70652F7465616D732E66393000 = linkonce addrspace(1) constant [20 x i8] c"/ompscope/teams.f90\00", comdat
@0 = private unnamed_addr addrspace(1) constant [30 x i8] c";/ompscope/teams.f90;x;4;24;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant [30 x i8] c";/ompscope/teams.f90;y;4;32;;\00", align 1
@2 = private unnamed_addr addrspace(1) constant [34 x i8] c";/ompscope/teams.f90;total;4;17;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant [35 x i8] c";/ompscope/teams.f90;unknown;7;3;;\00", align 1
@__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_exec_mode = weak protected addrspace(1) constant i8 2
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_exec_mode to ptr)], section "llvm.metadata"
@4 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @4 to ptr) }, align 8
@__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 256, i32 4, i32 4, i32 4, i32 1024 }, ptr addrspacecast (ptr addrspace(1) @5 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_dynamic_environment to ptr) }
@6 = private unnamed_addr addrspace(1) constant [79 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_5bc3f8721b6b8c1e__QQmain_l8;8;9;;\00", align 1
@7 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 78, ptr addrspacecast (ptr addrspace(1) @6 to ptr) }, align 8
@__openmp_nvptx_data_transfer_temporary_storage = weak addrspace(3) global [64 x i32] undef
@8 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @4 to ptr) }, align 8
@llvm.compiler.used.7 = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage to ptr)], section "llvm.metadata"

declare !dbg !19 void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #2 !dbg !24 {
entry:
  %structArg = alloca { ptr, ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %1, ptr %6, align 8
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr %2, ptr %8, align 8
  %9 = alloca ptr, align 8, addrspace(5)
  %10 = addrspacecast ptr addrspace(5) %9 to ptr
  store ptr %3, ptr %10, align 8
  %11 = alloca ptr, align 8, addrspace(5)
  %12 = addrspacecast ptr addrspace(5) %11 to ptr
  store ptr %4, ptr %12, align 8
  %gid.addr = alloca i32, align 4, addrspace(5)
  %tid.addr20 = alloca i32, align 4, addrspace(5)
  %13 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %13, -1
    #dbg_declare(ptr %0, !27, !DIExpression(), !29)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %14 = load ptr, ptr %6, align 8, !align !30
  %15 = load ptr, ptr %8, align 8, !align !30
  %16 = load ptr, ptr %10, align 8, !align !30
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %14, !31, !DIExpression(), !32)
    #dbg_declare(ptr %15, !33, !DIExpression(), !34)
    #dbg_declare(ptr %16, !35, !DIExpression(), !36)
    #dbg_declare(ptr %12, !37, !DIExpression(), !38)
  br label %codeRepl, !dbg !39

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %16, ptr addrspace(5) %gep_, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %14, ptr addrspace(5) %gep_29, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 2
  store ptr %15, ptr addrspace(5) %gep_30, align 8
  call void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.6(ptr addrspace(5) %gid.addr, ptr addrspace(5) %tid.addr20, ptr %structArg.ascast), !dbg !39
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !39

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit(), !dbg !39
  ret void, !dbg !39

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.6(ptr addrspace(5) %gid.addr, ptr addrspace(5) %tid.addr20, ptr %0) #3 !dbg !40 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !30
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !30
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !30
  %1 = alloca [1 x ptr], align 8, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %1 to ptr
  %structArg = alloca { ptr, ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %gid.use = load i32, ptr addrspace(5) %gid.addr, align 4, !dbg !43
  %tid.use = load i32, ptr addrspace(5) %tid.addr20, align 4, !dbg !43
    #dbg_declare(ptr %loadgep_, !44, !DIExpression(), !45)
    #dbg_declare(ptr %loadgep_2, !46, !DIExpression(), !47)
    #dbg_declare(ptr %loadgep_4, !48, !DIExpression(), !49)
  br label %teams.body, !dbg !43

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !43

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @7 to ptr)), !dbg !43
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_5 = getelementptr { ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr addrspace(5) %gep_5, align 8
  %gep_27 = getelementptr { ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr addrspace(5) %gep_27, align 8
  %gep_28 = getelementptr { ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 2
  store ptr %loadgep_4, ptr addrspace(5) %gep_28, align 8
  %3 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0, !dbg !43
  store ptr %structArg.ascast, ptr %3, align 8, !dbg !43
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @7 to ptr), i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.5, ptr null, ptr %2, i64 1, i32 0), !dbg !43
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1, !dbg !43

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub, !dbg !43

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.5(ptr noalias noundef %tid.addr.ascast, ptr noalias noundef %zero.addr.ascast, ptr %0) #4 !dbg !50 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !30
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !30
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !30
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %tid.addr.local = alloca i32, align 4, addrspace(5)
  %1 = load i32, ptr %tid.addr.ascast, align 4
  store i32 %1, ptr addrspace(5) %tid.addr.local, align 4
  %tid = load i32, ptr addrspace(5) %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %omp.private.alloc to ptr
  %3 = alloca i32, align 4, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  %.omp.reduction.red_list14 = alloca [1 x ptr], align 8, addrspace(5)
  %.omp.reduction.red_list14.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.red_list14 to ptr
    #dbg_declare(ptr %loadgep_, !51, !DIExpression(), !52)
    #dbg_declare(ptr %loadgep_2, !53, !DIExpression(), !54)
    #dbg_declare(ptr %loadgep_4, !55, !DIExpression(), !56)
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region4

omp.par.region4:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %2, !57, !DIExpression(), !58)
  br label %omp.reduction.init, !dbg !59

omp.reduction.init:                               ; preds = %omp.par.region4
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %4, align 4, !dbg !59
  br label %codeRepl, !dbg !59

codeRepl:                                         ; preds = %omp.reduction.init
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %4, ptr addrspace(5) %gep_5, align 8
  %gep_24 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %2, ptr addrspace(5) %gep_24, align 8
  %gep_25 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 2
  store ptr %loadgep_2, ptr addrspace(5) %gep_25, align 8
  %gep_26 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 3
  store ptr %loadgep_4, ptr addrspace(5) %gep_26, align 8
  call void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.4(ptr %structArg.ascast), !dbg !59
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  %5 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list14.ascast, i64 0, i64 0
  store ptr %4, ptr %5, align 8
  %"_openmp_teams_reductions_buffer_$_$ptr" = call ptr @__kmpc_reduction_get_fixed_buffer()
  %6 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr addrspacecast (ptr addrspace(1) @5 to ptr), ptr %"_openmp_teams_reductions_buffer_$_$ptr", i32 1024, i64 4, ptr %.omp.reduction.red_list14.ascast, ptr @_omp_reduction_shuffle_and_reduce_func.2, ptr @_omp_reduction_inter_warp_copy_func.3, ptr @_omp_reduction_list_to_global_copy_func, ptr @_omp_reduction_list_to_global_reduce_func, ptr @_omp_reduction_global_to_list_copy_func, ptr @_omp_reduction_global_to_list_reduce_func)
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %.omp.reduction.then15, label %.omp.reduction.done18

.omp.reduction.done18:                            ; preds = %.omp.reduction.then15, %distribute.exit
  br label %reduce.finalize13

reduce.finalize13:                                ; preds = %.omp.reduction.done18
  %omp_global_thread_num19 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr))
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %omp_global_thread_num19)
  br label %omp.region.cont3, !dbg !59

omp.region.cont3:                                 ; preds = %reduce.finalize13
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont3
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

.omp.reduction.then15:                            ; preds = %distribute.exit
  %red.value.016 = load i32, ptr %loadgep_, align 4
  %red.private.value017 = load i32, ptr %4, align 4
  %8 = add i32 %red.value.016, %red.private.value017, !dbg !59
  store i32 %8, ptr %loadgep_, align 4
  br label %.omp.reduction.done18

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.4(ptr %0) #3 !dbg !60 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !30
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !30
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !30
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !30
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %1 = alloca i32, align 4, addrspace(5), !dbg !61
  %2 = addrspacecast ptr addrspace(5) %1 to ptr, !dbg !61
    #dbg_declare(ptr %loadgep_2, !62, !DIExpression(), !63)
    #dbg_declare(ptr %loadgep_4, !64, !DIExpression(), !65)
    #dbg_declare(ptr %loadgep_6, !66, !DIExpression(), !67)
  br label %omp.region.after_alloca7, !dbg !61

omp.region.after_alloca7:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca5, !dbg !61

omp.region.after_alloca5:                         ; preds = %omp.region.after_alloca7
  %.omp.reduction.red_list = alloca [1 x ptr], align 8, addrspace(5), !dbg !61
  %.omp.reduction.red_list.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.red_list to ptr, !dbg !61
  br label %distribute.body, !dbg !61

distribute.body:                                  ; preds = %omp.region.after_alloca5
  br label %omp.distribute.region, !dbg !61

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init8, !dbg !61

omp.reduction.init8:                              ; preds = %omp.distribute.region
  %omp_orig9 = load i32, ptr %loadgep_, align 4, !dbg !61
  store i32 0, ptr %2, align 4, !dbg !61
  br label %omp.wsloop.region, !dbg !61

omp.wsloop.region:                                ; preds = %omp.reduction.init8
  br label %omp_loop.preheader, !dbg !61

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %loadgep_2, ptr addrspace(5) %gep_7, align 8
  %gep_21 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %2, ptr addrspace(5) %gep_21, align 8
  %gep_22 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 2
  store ptr %loadgep_4, ptr addrspace(5) %gep_22, align 8
  %gep_23 = getelementptr { ptr, ptr, ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 3
  store ptr %loadgep_6, ptr addrspace(5) %gep_23, align 8
  %3 = call i32 @omp_get_num_threads(), !dbg !61
  call void @__kmpc_distribute_for_static_loop_4u(ptr addrspacecast (ptr addrspace(1) @7 to ptr), ptr @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par, ptr %structArg.ascast, i32 256, i32 %3, i32 0, i32 0, i8 0), !dbg !61
  br label %omp_loop.exit, !dbg !61

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after, !dbg !61

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont10, !dbg !61

omp.region.cont10:                                ; preds = %omp_loop.after
  %4 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list.ascast, i64 0, i64 0, !dbg !61
  store ptr %2, ptr %4, align 8, !dbg !61
  %5 = call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr addrspacecast (ptr addrspace(1) @5 to ptr), i64 4, ptr %.omp.reduction.red_list.ascast, ptr @_omp_reduction_shuffle_and_reduce_func, ptr @_omp_reduction_inter_warp_copy_func)
  %6 = icmp eq i32 %5, 1
  br i1 %6, label %.omp.reduction.then, label %.omp.reduction.done

.omp.reduction.done:                              ; preds = %.omp.reduction.then, %omp.region.cont10
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %.omp.reduction.done
  %omp_global_thread_num12 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr))
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %omp_global_thread_num12)
  br label %omp.region.cont6, !dbg !61

omp.region.cont6:                                 ; preds = %reduce.finalize
  br label %distribute.exit.exitStub, !dbg !61

.omp.reduction.then:                              ; preds = %omp.region.cont10
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value0 = load i32, ptr %2, align 4
  %7 = add i32 %red.value.0, %red.private.value0, !dbg !61
  store i32 %7, ptr %loadgep_, align 4
  br label %.omp.reduction.done

distribute.exit.exitStub:                         ; preds = %omp.region.cont6
  ret void
}

define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par(i32 %0, ptr %1) #3 !dbg !68 {
omp_loop.body:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !30
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !30
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !30
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !30
  %2 = mul i32 %0, 1, !dbg !69
  %3 = add i32 %2, 1, !dbg !69
    #dbg_declare(ptr %loadgep_, !70, !DIExpression(), !71)
    #dbg_declare(ptr %loadgep_4, !72, !DIExpression(), !73)
    #dbg_declare(ptr %loadgep_6, !74, !DIExpression(), !75)
  br label %omp.loop_nest.region, !dbg !69

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %loadgep_2, !76, !DIExpression(), !77)
  store i32 %3, ptr %loadgep_, align 4, !dbg !69
  %4 = load i32, ptr %loadgep_2, align 4, !dbg !78
  %5 = load i32, ptr %loadgep_, align 4, !dbg !78
  %6 = sext i32 %5 to i64, !dbg !78
  %7 = sub nsw i64 %6, 1, !dbg !78
  %8 = mul nsw i64 %7, 1, !dbg !78
  %9 = mul nsw i64 %8, 1, !dbg !78
  %10 = add nsw i64 %9, 0, !dbg !78
  %11 = getelementptr i32, ptr %loadgep_4, i64 %10, !dbg !78
  %12 = load i32, ptr %11, align 4, !dbg !78
  %13 = sub nsw i64 %6, 1, !dbg !78
  %14 = mul nsw i64 %13, 1, !dbg !78
  %15 = mul nsw i64 %14, 1, !dbg !78
  %16 = add nsw i64 %15, 0, !dbg !78
  %17 = getelementptr i32, ptr %loadgep_6, i64 %16, !dbg !78
  %18 = load i32, ptr %17, align 4, !dbg !78
  %19 = mul i32 %12, %18, !dbg !78
  %20 = add i32 %4, %19, !dbg !78
  store i32 %20, ptr %loadgep_2, align 4, !dbg !78
  br label %omp.region.cont11, !dbg !69

omp.region.cont11:                                ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub, !dbg !69

omp.prelatch.exitStub:                            ; preds = %omp.region.cont11
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #5

define internal void @"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_omp$reduction$reduction_func"(ptr noundef %0, ptr noundef %1) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5), !dbg !39
  %.addr1 = alloca ptr, align 8, addrspace(5), !dbg !39
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr, !dbg !39
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr, !dbg !39
  store ptr %0, ptr %.addr.ascast, align 8, !dbg !39
  store ptr %1, ptr %.addr1.ascast, align 8, !dbg !39
  %2 = load ptr, ptr %.addr.ascast, align 8, !dbg !39
  %3 = load ptr, ptr %.addr1.ascast, align 8, !dbg !39
  %4 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0, !dbg !39
  %5 = load ptr, ptr %4, align 8, !dbg !39
  %6 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0, !dbg !39
  %7 = load ptr, ptr %6, align 8, !dbg !39
  %8 = load i32, ptr %7, align 4, !dbg !39
  %9 = load i32, ptr %5, align 4, !dbg !39
  %10 = add i32 %8, %9
  store i32 %10, ptr %7, align 4, !dbg !39
  ret void, !dbg !39
}

define internal void @_omp_reduction_shuffle_and_reduce_func(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5), !dbg !39
  %.addr1 = alloca i16, align 2, addrspace(5), !dbg !39
  %.addr2 = alloca i16, align 2, addrspace(5), !dbg !39
  %.addr3 = alloca i16, align 2, addrspace(5), !dbg !39
  %.omp.reduction.remote_reduce_list = alloca [1 x ptr], align 8, addrspace(5), !dbg !39
  %.omp.reduction.element = alloca i32, align 4, addrspace(5), !dbg !39
  %.omp.reduction.element.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.element to ptr, !dbg !39
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr, !dbg !39
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr, !dbg !39
  %.addr2.ascast = addrspacecast ptr addrspace(5) %.addr2 to ptr, !dbg !39
  %.addr3.ascast = addrspacecast ptr addrspace(5) %.addr3 to ptr, !dbg !39
  %.omp.reduction.remote_reduce_list.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.remote_reduce_list to ptr, !dbg !39
  store ptr %0, ptr %.addr.ascast, align 8, !dbg !39
  store i16 %1, ptr %.addr1.ascast, align 2, !dbg !39
  store i16 %2, ptr %.addr2.ascast, align 2, !dbg !39
  store i16 %3, ptr %.addr3.ascast, align 2, !dbg !39
  %4 = load ptr, ptr %.addr.ascast, align 8, !dbg !39
  %5 = load i16, ptr %.addr1.ascast, align 2, !dbg !39
  %6 = load i16, ptr %.addr2.ascast, align 2, !dbg !39
  %7 = load i16, ptr %.addr3.ascast, align 2, !dbg !39
  %8 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0, !dbg !39
  %9 = load ptr, ptr %8, align 8, !dbg !39
  %10 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list.ascast, i64 0, i64 0, !dbg !39
  %11 = getelementptr i32, ptr %9, i64 1, !dbg !39
  %12 = load i32, ptr %9, align 4, !dbg !39
  %13 = call i32 @__kmpc_get_warp_size(), !dbg !39
  %14 = trunc i32 %13 to i16, !dbg !39
  %15 = call i32 @__kmpc_shuffle_int32(i32 %12, i16 %6, i16 %14), !dbg !39
  store i32 %15, ptr %.omp.reduction.element.ascast, align 4, !dbg !39
  %16 = getelementptr i32, ptr %9, i64 1, !dbg !39
  %17 = getelementptr i32, ptr %.omp.reduction.element.ascast, i64 1, !dbg !39
  store ptr %.omp.reduction.element.ascast, ptr %10, align 8, !dbg !39
  %18 = icmp eq i16 %7, 0, !dbg !39
  %19 = icmp eq i16 %7, 1, !dbg !39
  %20 = icmp ult i16 %5, %6, !dbg !39
  %21 = and i1 %19, %20, !dbg !39
  %22 = icmp eq i16 %7, 2, !dbg !39
  %23 = and i16 %5, 1, !dbg !39
  %24 = icmp eq i16 %23, 0, !dbg !39
  %25 = and i1 %22, %24, !dbg !39
  %26 = icmp sgt i16 %6, 0, !dbg !39
  %27 = and i1 %25, %26, !dbg !39
  %28 = or i1 %18, %21, !dbg !39
  %29 = or i1 %28, %27, !dbg !39
  br i1 %29, label %then, label %else, !dbg !39

then:                                             ; preds = %entry
  call void @"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_omp$reduction$reduction_func"(ptr %4, ptr %.omp.reduction.remote_reduce_list.ascast) #5, !dbg !39
  br label %ifcont, !dbg !39

else:                                             ; preds = %entry
  br label %ifcont, !dbg !39

ifcont:                                           ; preds = %else, %then
  %30 = icmp eq i16 %7, 1, !dbg !39
  %31 = icmp uge i16 %5, %6, !dbg !39
  %32 = and i1 %30, %31, !dbg !39
  br i1 %32, label %then4, label %else5, !dbg !39

then4:                                            ; preds = %ifcont
  %33 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list.ascast, i64 0, i64 0, !dbg !39
  %34 = load ptr, ptr %33, align 8, !dbg !39
  %35 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0, !dbg !39
  %36 = load ptr, ptr %35, align 8, !dbg !39
  %37 = load i32, ptr %34, align 4, !dbg !39
  store i32 %37, ptr %36, align 4, !dbg !39
  br label %ifcont6, !dbg !39

else5:                                            ; preds = %ifcont
  br label %ifcont6, !dbg !39

ifcont6:                                          ; preds = %else5, %then4
  ret void, !dbg !39
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_warp_size() #5

declare i32 @__kmpc_shuffle_int32(i32, i16, i16)

define internal void @_omp_reduction_inter_warp_copy_func(ptr noundef %0, i32 noundef %1) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5), !dbg !39
  %.addr1 = alloca i32, align 4, addrspace(5), !dbg !39
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr, !dbg !39
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr, !dbg !39
  store ptr %0, ptr %.addr.ascast, align 8, !dbg !39
  store i32 %1, ptr %.addr1.ascast, align 4, !dbg !39
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block(), !dbg !39
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block(), !dbg !39
  %nvptx_lane_id = and i32 %3, 63, !dbg !39
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block(), !dbg !39
  %nvptx_warp_id = ashr i32 %4, 6, !dbg !39
  %5 = load ptr, ptr %.addr.ascast, align 8, !dbg !39
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr))
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %omp_global_thread_num)
  %warp_master = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master, label %then, label %else

then:                                             ; preds = %entry
  %6 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %9 = load i32, ptr %7, align 4
  store volatile i32 %9, ptr addrspace(3) %8, align 4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr))
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %omp_global_thread_num2)
  %10 = load i32, ptr %.addr1.ascast, align 4
  %is_active_thread = icmp ult i32 %2, %10
  br i1 %is_active_thread, label %then3, label %else4

then3:                                            ; preds = %ifcont
  %11 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %12 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %13 = load ptr, ptr %12, align 8
  %14 = load volatile i32, ptr addrspace(3) %11, align 4
  store i32 %14, ptr %13, align 4
  br label %ifcont5

else4:                                            ; preds = %ifcont
  br label %ifcont5

ifcont5:                                          ; preds = %else4, %then3
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() #5

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #6

declare i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr, i64, ptr, ptr, ptr)

define internal void @"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_omp$reduction$reduction_func.1"(ptr noundef %0, ptr noundef %1) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca ptr, align 8, addrspace(5)
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store ptr %1, ptr %.addr1.ascast, align 8
  %2 = load ptr, ptr %.addr.ascast, align 8
  %3 = load ptr, ptr %.addr1.ascast, align 8
  %4 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr %7, align 4
  %9 = load i32, ptr %5, align 4
  %10 = add i32 %8, %9
  store i32 %10, ptr %7, align 4
  ret void
}

define internal void @_omp_reduction_shuffle_and_reduce_func.2(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca i16, align 2, addrspace(5)
  %.addr2 = alloca i16, align 2, addrspace(5)
  %.addr3 = alloca i16, align 2, addrspace(5)
  %.omp.reduction.remote_reduce_list = alloca [1 x ptr], align 8, addrspace(5)
  %.omp.reduction.element = alloca i32, align 4, addrspace(5)
  %.omp.reduction.element.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.element to ptr
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  %.addr2.ascast = addrspacecast ptr addrspace(5) %.addr2 to ptr
  %.addr3.ascast = addrspacecast ptr addrspace(5) %.addr3 to ptr
  %.omp.reduction.remote_reduce_list.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.remote_reduce_list to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store i16 %1, ptr %.addr1.ascast, align 2
  store i16 %2, ptr %.addr2.ascast, align 2
  store i16 %3, ptr %.addr3.ascast, align 2
  %4 = load ptr, ptr %.addr.ascast, align 8
  %5 = load i16, ptr %.addr1.ascast, align 2
  %6 = load i16, ptr %.addr2.ascast, align 2
  %7 = load i16, ptr %.addr3.ascast, align 2
  %8 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list.ascast, i64 0, i64 0
  %11 = getelementptr i32, ptr %9, i64 1
  %12 = load i32, ptr %9, align 4
  %13 = call i32 @__kmpc_get_warp_size()
  %14 = trunc i32 %13 to i16
  %15 = call i32 @__kmpc_shuffle_int32(i32 %12, i16 %6, i16 %14)
  store i32 %15, ptr %.omp.reduction.element.ascast, align 4
  %16 = getelementptr i32, ptr %9, i64 1
  %17 = getelementptr i32, ptr %.omp.reduction.element.ascast, i64 1
  store ptr %.omp.reduction.element.ascast, ptr %10, align 8
  %18 = icmp eq i16 %7, 0
  %19 = icmp eq i16 %7, 1
  %20 = icmp ult i16 %5, %6
  %21 = and i1 %19, %20
  %22 = icmp eq i16 %7, 2
  %23 = and i16 %5, 1
  %24 = icmp eq i16 %23, 0
  %25 = and i1 %22, %24
  %26 = icmp sgt i16 %6, 0
  %27 = and i1 %25, %26
  %28 = or i1 %18, %21
  %29 = or i1 %28, %27
  br i1 %29, label %then, label %else

then:                                             ; preds = %entry
  call void @"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_omp$reduction$reduction_func.1"(ptr %4, ptr %.omp.reduction.remote_reduce_list.ascast) #5
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %30 = icmp eq i16 %7, 1
  %31 = icmp uge i16 %5, %6
  %32 = and i1 %30, %31
  br i1 %32, label %then4, label %else5

then4:                                            ; preds = %ifcont
  %33 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list.ascast, i64 0, i64 0
  %34 = load ptr, ptr %33, align 8
  %35 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0
  %36 = load ptr, ptr %35, align 8
  %37 = load i32, ptr %34, align 4
  store i32 %37, ptr %36, align 4
  br label %ifcont6

else5:                                            ; preds = %ifcont
  br label %ifcont6

ifcont6:                                          ; preds = %else5, %then4
  ret void
}

define internal void @_omp_reduction_inter_warp_copy_func.3(ptr noundef %0, i32 noundef %1) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca i32, align 4, addrspace(5)
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store i32 %1, ptr %.addr1.ascast, align 4
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_lane_id = and i32 %3, 63
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_warp_id = ashr i32 %4, 6
  %5 = load ptr, ptr %.addr.ascast, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr))
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %omp_global_thread_num)
  %warp_master = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master, label %then, label %else

then:                                             ; preds = %entry
  %6 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %9 = load i32, ptr %7, align 4
  store volatile i32 %9, ptr addrspace(3) %8, align 4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr))
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %omp_global_thread_num2)
  %10 = load i32, ptr %.addr1.ascast, align 4
  %is_active_thread = icmp ult i32 %2, %10
  br i1 %is_active_thread, label %then3, label %else4

then3:                                            ; preds = %ifcont
  %11 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %12 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %13 = load ptr, ptr %12, align 8
  %14 = load volatile i32, ptr addrspace(3) %11, align 4
  store i32 %14, ptr %13, align 4
  br label %ifcont5

else4:                                            ; preds = %ifcont
  br label %ifcont5

ifcont5:                                          ; preds = %else4, %then3
  ret void
}

; Function Attrs: nounwind
declare ptr @__kmpc_reduction_get_fixed_buffer() #5

define internal void @_omp_reduction_list_to_global_copy_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca i32, align 4, addrspace(5)
  %.addr2 = alloca ptr, align 8, addrspace(5)
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  %.addr2.ascast = addrspacecast ptr addrspace(5) %.addr2 to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store i32 %1, ptr %.addr1.ascast, align 4
  store ptr %2, ptr %.addr2.ascast, align 8
  %3 = load ptr, ptr %.addr2.ascast, align 8
  %4 = load ptr, ptr %.addr.ascast, align 8
  %5 = load i32, ptr %.addr1.ascast, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %8, i32 0, i32 0
  %10 = load i32, ptr %7, align 4
  store i32 %10, ptr %9, align 4
  ret void
}

define internal void @_omp_reduction_list_to_global_reduce_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca i32, align 4, addrspace(5)
  %.addr2 = alloca ptr, align 8, addrspace(5)
  %.omp.reduction.red_list = alloca [1 x ptr], align 8, addrspace(5)
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  %.addr2.ascast = addrspacecast ptr addrspace(5) %.addr2 to ptr
  %.omp.reduction.red_list.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.red_list to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store i32 %1, ptr %.addr1.ascast, align 4
  store ptr %2, ptr %.addr2.ascast, align 8
  %3 = load ptr, ptr %.addr.ascast, align 8
  %4 = load i32, ptr %.addr1.ascast, align 4
  %5 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list.ascast, i64 0, i64 0
  %6 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %7 = getelementptr inbounds %struct._globalized_locals_ty, ptr %6, i32 0, i32 0
  store ptr %7, ptr %5, align 8
  %8 = load ptr, ptr %.addr2.ascast, align 8
  call void @"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_omp$reduction$reduction_func.1"(ptr %.omp.reduction.red_list.ascast, ptr %8) #5
  ret void
}

define internal void @_omp_reduction_global_to_list_copy_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca i32, align 4, addrspace(5)
  %.addr2 = alloca ptr, align 8, addrspace(5)
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  %.addr2.ascast = addrspacecast ptr addrspace(5) %.addr2 to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store i32 %1, ptr %.addr1.ascast, align 4
  store ptr %2, ptr %.addr2.ascast, align 8
  %3 = load ptr, ptr %.addr2.ascast, align 8
  %4 = load ptr, ptr %.addr.ascast, align 8
  %5 = load i32, ptr %.addr1.ascast, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %8, i32 0, i32 0
  %10 = load i32, ptr %9, align 4
  store i32 %10, ptr %7, align 4
  ret void
}

define internal void @_omp_reduction_global_to_list_reduce_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #3 {
entry:
  %.addr = alloca ptr, align 8, addrspace(5)
  %.addr1 = alloca i32, align 4, addrspace(5)
  %.addr2 = alloca ptr, align 8, addrspace(5)
  %.omp.reduction.red_list = alloca [1 x ptr], align 8, addrspace(5)
  %.addr.ascast = addrspacecast ptr addrspace(5) %.addr to ptr
  %.addr1.ascast = addrspacecast ptr addrspace(5) %.addr1 to ptr
  %.addr2.ascast = addrspacecast ptr addrspace(5) %.addr2 to ptr
  %.omp.reduction.red_list.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.red_list to ptr
  store ptr %0, ptr %.addr.ascast, align 8
  store i32 %1, ptr %.addr1.ascast, align 4
  store ptr %2, ptr %.addr2.ascast, align 8
  %3 = load ptr, ptr %.addr.ascast, align 8
  %4 = load i32, ptr %.addr1.ascast, align 4
  %5 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list.ascast, i64 0, i64 0
  %6 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %7 = getelementptr inbounds %struct._globalized_locals_ty, ptr %6, i32 0, i32 0
  store ptr %7, ptr %5, align 8
  %8 = load ptr, ptr %.addr2.ascast, align 8
  call void @"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8_omp$reduction$reduction_func.1"(ptr %8, ptr %.omp.reduction.red_list.ascast) #5
  ret void
}

declare i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr, ptr, i32, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr)

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8) #7

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #5

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #7

attributes #0 = { "frame-pointer"="all" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress "amdgpu-flat-work-group-size"="1,256" "amdgpu-max-num-workgroups"="4,1,1" "kernel" "omp_target_num_teams"="4" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #3 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-max-num-workgroups"="4,1,1" "omp_target_num_teams"="4" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #4 = { nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-max-num-workgroups"="4,1,1" "omp_target_num_teams"="4" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #5 = { nounwind }
attributes #6 = { convergent nounwind }
attributes #7 = { alwaysinline }

!llvm.module.flags = !{!14, !15, !16}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!17}
!omp_offload.info = !{!18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "x", linkageName: "_QFEx", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "DOT", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "teams.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0, !8}
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "y", linkageName: "_QFEy", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !12)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DISubrange(count: 256)
!14 = !{i32 7, !"openmp-device", i32 52}
!15 = !{i32 7, !"openmp", i32 52}
!16 = !{i32 2, !"Debug Info Version", i32 3}
!17 = !{!"flang version 22.1.8"}
!18 = !{i32 0, i32 -559025794, i32 460033054, !"_QQmain", i32 8, i32 0, i32 0}
!19 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !20, scopeLine: 5, spFlags: 0)
!20 = !DISubroutineType(cc: DW_CC_normal, types: !21)
!21 = !{null, !22, !22, !23, !11}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!23 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!24 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_5bc3f8721b6b8c1e__QQmain_l8", linkageName: "__omp_offloading_deadf17e_5bc3f8721b6b8c1e__QQmain_l8", scope: !3, file: !3, line: 8, type: !25, scopeLine: 8, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!25 = !DISubroutineType(cc: DW_CC_normal, types: !26)
!26 = !{null, !10, !10, !11, !11}
!27 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !24, file: !3, type: !28, flags: DIFlagArtificial)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null)
!29 = !DILocation(line: 0, scope: !24)
!30 = !{i64 4}
!31 = !DILocalVariable(name: "x", arg: 2, scope: !24, file: !3, line: 4, type: !10)
!32 = !DILocation(line: 4, column: 24, scope: !24)
!33 = !DILocalVariable(name: "y", arg: 3, scope: !24, file: !3, line: 4, type: !10)
!34 = !DILocation(line: 4, column: 32, scope: !24)
!35 = !DILocalVariable(name: "total", arg: 4, scope: !24, file: !3, line: 4, type: !11)
!36 = !DILocation(line: 4, column: 17, scope: !24)
!37 = !DILocalVariable(name: "i", arg: 5, scope: !24, file: !3, line: 4, type: !11)
!38 = !DILocation(line: 4, column: 14, scope: !24)
!39 = !DILocation(line: 8, column: 9, scope: !24)
!40 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.6", linkageName: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.6", scope: null, file: !3, type: !41, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !42)
!41 = !DISubroutineType(types: !42)
!42 = !{}
!43 = !DILocation(line: 8, column: 9, scope: !40)
!44 = !DILocalVariable(name: "total", scope: !40, file: !3, line: 4, type: !11)
!45 = !DILocation(line: 4, column: 17, scope: !40)
!46 = !DILocalVariable(name: "x", scope: !40, file: !3, line: 4, type: !10)
!47 = !DILocation(line: 4, column: 24, scope: !40)
!48 = !DILocalVariable(name: "y", scope: !40, file: !3, line: 4, type: !10)
!49 = !DILocation(line: 4, column: 32, scope: !40)
!50 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.5", linkageName: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.5", scope: null, file: !3, type: !41, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !42)
!51 = !DILocalVariable(name: "total", scope: !50, file: !3, line: 4, type: !11)
!52 = !DILocation(line: 4, column: 17, scope: !50)
!53 = !DILocalVariable(name: "x", scope: !50, file: !3, line: 4, type: !10)
!54 = !DILocation(line: 4, column: 24, scope: !50)
!55 = !DILocalVariable(name: "y", scope: !50, file: !3, line: 4, type: !10)
!56 = !DILocation(line: 4, column: 32, scope: !50)
!57 = !DILocalVariable(name: "i", scope: !50, file: !3, line: 4, type: !11)
!58 = !DILocation(line: 4, column: 14, scope: !50)
!59 = !DILocation(line: 8, column: 9, scope: !50)
!60 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.4", linkageName: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.4", scope: null, file: !3, type: !41, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !42)
!61 = !DILocation(line: 8, column: 9, scope: !60)
!62 = !DILocalVariable(name: "i", scope: !60, file: !3, line: 4, type: !11)
!63 = !DILocation(line: 4, column: 14, scope: !60)
!64 = !DILocalVariable(name: "x", scope: !60, file: !3, line: 4, type: !10)
!65 = !DILocation(line: 4, column: 24, scope: !60)
!66 = !DILocalVariable(name: "y", scope: !60, file: !3, line: 4, type: !10)
!67 = !DILocation(line: 4, column: 32, scope: !60)
!68 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par", linkageName: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par", scope: null, file: !3, type: !41, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !42)
!69 = !DILocation(line: 8, column: 9, scope: !68)
!70 = !DILocalVariable(name: "i", scope: !68, file: !3, line: 4, type: !11)
!71 = !DILocation(line: 4, column: 14, scope: !68)
!72 = !DILocalVariable(name: "x", scope: !68, file: !3, line: 4, type: !10)
!73 = !DILocation(line: 4, column: 24, scope: !68)
!74 = !DILocalVariable(name: "y", scope: !68, file: !3, line: 4, type: !10)
!75 = !DILocation(line: 4, column: 32, scope: !68)
!76 = !DILocalVariable(name: "total", scope: !68, file: !3, line: 4, type: !11)
!77 = !DILocation(line: 4, column: 17, scope: !68)
!78 = !DILocation(line: 10, column: 5, scope: !68)
