; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX2F6F6D7073636F70652F6E65737465642E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F6E65737465642E66393000 = linkonce addrspace(1) constant [21 x i8] c"/ompscope/nested.f90\00", comdat
@0 = private unnamed_addr addrspace(1) constant [31 x i8] c";/ompscope/nested.f90;a;4;17;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant [36 x i8] c";/ompscope/nested.f90;unknown;5;3;;\00", align 1
@__omp_offloading_deadf17e_612985da__QQmain_l7_exec_mode = weak protected addrspace(1) constant i8 2
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_612985da__QQmain_l7_exec_mode to ptr)], section "llvm.metadata"
@2 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@__omp_offloading_deadf17e_612985da__QQmain_l7_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_612985da__QQmain_l7_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @3 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_612985da__QQmain_l7_dynamic_environment to ptr) }
@4 = private unnamed_addr addrspace(1) constant [79 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_f59596fb612985da__QQmain_l7;8;9;;\00", align 1
@5 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 78, ptr addrspacecast (ptr addrspace(1) @4 to ptr) }, align 8

declare !dbg !7 void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_612985da__QQmain_l7(ptr %0, ptr %1, ptr %2) #2 !dbg !13 {
entry:
  %3 = alloca [1 x ptr], align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  %structArg = alloca { ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %1, ptr %6, align 8
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr %2, ptr %8, align 8
  %9 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_612985da__QQmain_l7_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %9, -1
    #dbg_declare(ptr %0, !19, !DIExpression(), !21)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %10 = load ptr, ptr %6, align 8, !align !22
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %10, !23, !DIExpression(), !24)
    #dbg_declare(ptr %8, !25, !DIExpression(), !26)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @5 to ptr)), !dbg !27
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %10, ptr addrspace(5) %gep_, align 8
  %11 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0, !dbg !27
  store ptr %structArg.ascast, ptr %11, align 8, !dbg !27
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @5 to ptr), i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par.1, ptr null, ptr %4, i64 1, i32 0), !dbg !27
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont, !dbg !28

omp.region.cont:                                  ; preds = %omp.par.exit
  call void @__kmpc_target_deinit(), !dbg !27
  ret void, !dbg !27

worker.exit:                                      ; preds = %entry
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par.1(ptr noalias noundef %tid.addr.ascast, ptr noalias noundef %zero.addr.ascast, ptr %0) #3 !dbg !29 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !22
  %structArg = alloca { ptr, ptr }, align 8, addrspace(5)
  %structArg.ascast = addrspacecast ptr addrspace(5) %structArg to ptr
  %tid.addr.local = alloca i32, align 4, addrspace(5)
  %1 = load i32, ptr %tid.addr.ascast, align 4
  store i32 %1, ptr addrspace(5) %tid.addr.local, align 4
  %tid = load i32, ptr addrspace(5) %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %omp.private.alloc to ptr
    #dbg_declare(ptr %loadgep_, !32, !DIExpression(), !33)
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  br label %omp.private.init, !dbg !34

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.wsloop.region, !dbg !34

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader, !dbg !34

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_1 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 0
  store ptr %2, ptr addrspace(5) %gep_1, align 8
  %gep_7 = getelementptr { ptr, ptr }, ptr addrspace(5) %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr addrspace(5) %gep_7, align 8
  %3 = call i32 @omp_get_num_threads(), !dbg !34
  call void @__kmpc_for_static_loop_4u(ptr addrspacecast (ptr addrspace(1) @5 to ptr), ptr @__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par, ptr %structArg.ascast, i32 8, i32 %3, i32 0, i8 0), !dbg !34
  br label %omp_loop.exit, !dbg !34

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after, !dbg !34

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5, !dbg !34

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2, !dbg !34

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !34

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par(i32 %0, ptr %1) #4 !dbg !35 {
omp_loop.body:
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !22
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !22
  %2 = mul i32 %0, 1, !dbg !36
  %3 = add i32 %2, 1, !dbg !36
    #dbg_declare(ptr %loadgep_2, !37, !DIExpression(), !38)
  br label %omp.loop_nest.region, !dbg !36

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %loadgep_, !39, !DIExpression(), !40)
  store i32 %3, ptr %loadgep_, align 4, !dbg !36
  %4 = load i32, ptr %loadgep_, align 4, !dbg !41
  %5 = mul i32 %4, %4, !dbg !41
  %6 = sext i32 %4 to i64, !dbg !41
  %7 = sub nsw i64 %6, 1, !dbg !41
  %8 = mul nsw i64 %7, 1, !dbg !41
  %9 = mul nsw i64 %8, 1, !dbg !41
  %10 = add nsw i64 %9, 0, !dbg !41
  %11 = getelementptr i32, ptr %loadgep_2, i64 %10, !dbg !41
  store i32 %5, ptr %11, align 4, !dbg !41
  br label %omp.region.cont6, !dbg !36

omp.region.cont6:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub, !dbg !36

omp.prelatch.exitStub:                            ; preds = %omp.region.cont6
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #5

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #6

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #5

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #6

attributes #0 = { "frame-pointer"="all" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress "amdgpu-flat-work-group-size"="1,256" "kernel" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #3 = { nounwind "amdgpu-flat-work-group-size"="1,256" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #4 = { "amdgpu-flat-work-group-size"="1,256" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #5 = { nounwind }
attributes #6 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.dbg.cu = !{!3}
!llvm.ident = !{!5}
!omp_offload.info = !{!6}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !4, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!4 = !DIFile(filename: "nested.f90", directory: "/ompscope")
!5 = !{!"flang version 22.1.8"}
!6 = !{i32 0, i32 -559025794, i32 1630111194, !"_QQmain", i32 7, i32 0, i32 0}
!7 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !4, file: !4, line: 5, type: !8, scopeLine: 5, spFlags: 0)
!8 = !DISubroutineType(cc: DW_CC_normal, types: !9)
!9 = !{null, !10, !10, !11, !12}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!11 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!13 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_f59596fb612985da__QQmain_l7", linkageName: "__omp_offloading_deadf17e_f59596fb612985da__QQmain_l7", scope: !4, file: !4, line: 7, type: !14, scopeLine: 7, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !3)
!14 = !DISubroutineType(cc: DW_CC_normal, types: !15)
!15 = !{null, !16, !12}
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, elements: !17)
!17 = !{!18}
!18 = !DISubrange(count: 8)
!19 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !13, file: !4, type: !20, flags: DIFlagArtificial)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null)
!21 = !DILocation(line: 0, scope: !13)
!22 = !{i64 4}
!23 = !DILocalVariable(name: "a", arg: 2, scope: !13, file: !4, line: 4, type: !16)
!24 = !DILocation(line: 4, column: 17, scope: !13)
!25 = !DILocalVariable(name: "i", arg: 3, scope: !13, file: !4, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 14, scope: !13)
!27 = !DILocation(line: 8, column: 9, scope: !13)
!28 = !DILocation(line: 7, column: 9, scope: !13)
!29 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par.1", linkageName: "__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par.1", scope: null, file: !4, type: !30, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !31)
!30 = !DISubroutineType(types: !31)
!31 = !{}
!32 = !DILocalVariable(name: "a", scope: !29, file: !4, line: 4, type: !16)
!33 = !DILocation(line: 4, column: 17, scope: !29)
!34 = !DILocation(line: 8, column: 9, scope: !29)
!35 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par", linkageName: "__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par", scope: null, file: !4, type: !30, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !31)
!36 = !DILocation(line: 8, column: 9, scope: !35)
!37 = !DILocalVariable(name: "a", scope: !35, file: !4, line: 4, type: !16)
!38 = !DILocation(line: 4, column: 17, scope: !35)
!39 = !DILocalVariable(name: "i", scope: !35, file: !4, line: 4, type: !12)
!40 = !DILocation(line: 4, column: 14, scope: !35)
!41 = !DILocation(line: 10, column: 5, scope: !35)
