; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000 = comdat any

@_QFEx = internal addrspace(1) global [100 x i32] zeroinitializer, !dbg !0
@_QFEy = internal addrspace(1) global [100 x i32] zeroinitializer, !dbg !8
@_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000 = linkonce addrspace(1) constant [24 x i8] c"/ompscope/wrong-map.f90\00", comdat
@0 = private unnamed_addr addrspace(1) constant [34 x i8] c";/ompscope/wrong-map.f90;x;4;17;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant [34 x i8] c";/ompscope/wrong-map.f90;y;4;25;;\00", align 1
@2 = private unnamed_addr addrspace(1) constant [39 x i8] c";/ompscope/wrong-map.f90;unknown;6;3;;\00", align 1
@__omp_offloading_deadf17e_3066840c__QQmain_l7_exec_mode = weak protected addrspace(1) constant i8 1
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3066840c__QQmain_l7_exec_mode to ptr)], section "llvm.metadata"
@3 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @3 to ptr) }, align 8
@__omp_offloading_deadf17e_3066840c__QQmain_l7_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_3066840c__QQmain_l7_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @4 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3066840c__QQmain_l7_dynamic_environment to ptr) }

declare !dbg !19 void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_3066840c__QQmain_l7(ptr %0, ptr %1, ptr %2, ptr %3) #2 !dbg !24 {
entry:
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = addrspacecast ptr addrspace(5) %4 to ptr
  store ptr %1, ptr %5, align 8
  %6 = alloca ptr, align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr %2, ptr %7, align 8
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = addrspacecast ptr addrspace(5) %8 to ptr
  store ptr %3, ptr %9, align 8
  %10 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3066840c__QQmain_l7_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %10, -1
    #dbg_declare(ptr %0, !27, !DIExpression(), !29)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %11 = load ptr, ptr %5, align 8, !align !30
  %12 = load ptr, ptr %7, align 8, !align !30
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target3:                                      ; preds = %omp.target1
  store i32 %30, ptr %9, align 4, !dbg !31
  br label %omp.region.cont, !dbg !32

omp.target2:                                      ; preds = %omp.target1
  store i32 %30, ptr %9, align 4, !dbg !33
  %13 = load i32, ptr %9, align 4, !dbg !31
  %14 = sext i32 %13 to i64, !dbg !31
  %15 = sub nsw i64 %14, 1, !dbg !31
  %16 = mul nsw i64 %15, 1, !dbg !31
  %17 = mul nsw i64 %16, 1, !dbg !31
  %18 = add nsw i64 %17, 0, !dbg !31
  %19 = getelementptr i32, ptr %11, i64 %18, !dbg !31
  %20 = load i32, ptr %19, align 4, !dbg !31
  %21 = mul i32 %20, 2, !dbg !31
  %22 = sub nsw i64 %14, 1, !dbg !31
  %23 = mul nsw i64 %22, 1, !dbg !31
  %24 = mul nsw i64 %23, 1, !dbg !31
  %25 = add nsw i64 %24, 0, !dbg !31
  %26 = getelementptr i32, ptr %12, i64 %25, !dbg !31
  store i32 %21, ptr %26, align 4, !dbg !31
  %27 = load i32, ptr %9, align 4, !dbg !31
  %28 = add nsw i32 %27, 1, !dbg !31
  %29 = sub i64 %31, 1, !dbg !33
  br label %omp.target1, !dbg !33

omp.target1:                                      ; preds = %omp.target2, %omp.target
  %30 = phi i32 [ %28, %omp.target2 ], [ 1, %omp.target ], !dbg !33
  %31 = phi i64 [ %29, %omp.target2 ], [ 100, %omp.target ], !dbg !33
  %32 = icmp sgt i64 %31, 0, !dbg !33
  br i1 %32, label %omp.target2, label %omp.target3, !dbg !33

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %11, !34, !DIExpression(), !35)
    #dbg_declare(ptr %12, !36, !DIExpression(), !37)
    #dbg_declare(ptr %9, !38, !DIExpression(), !39)
  br label %omp.target1, !dbg !33

omp.region.cont:                                  ; preds = %omp.target3
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

attributes #0 = { "frame-pointer"="all" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress "amdgpu-flat-work-group-size"="1,256" "kernel" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" "uniform-work-group-size"="true" }

!llvm.module.flags = !{!14, !15, !16}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!17}
!omp_offload.info = !{!18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "x", linkageName: "_QFEx", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "WRONG_WAY", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "wrong-map.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0, !8}
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "y", linkageName: "_QFEy", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !12)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DISubrange(count: 100)
!14 = !{i32 7, !"openmp-device", i32 52}
!15 = !{i32 7, !"openmp", i32 52}
!16 = !{i32 2, !"Debug Info Version", i32 3}
!17 = !{!"flang version 22.1.8"}
!18 = !{i32 0, i32 -559025794, i32 812024844, !"_QQmain", i32 7, i32 0, i32 0}
!19 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !20, scopeLine: 5, spFlags: 0)
!20 = !DISubroutineType(cc: DW_CC_normal, types: !21)
!21 = !{null, !22, !22, !23, !11}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!23 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!24 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_6cd0fe43066840c__QQmain_l7", linkageName: "__omp_offloading_deadf17e_6cd0fe43066840c__QQmain_l7", scope: !3, file: !3, line: 7, type: !25, scopeLine: 7, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!25 = !DISubroutineType(cc: DW_CC_normal, types: !26)
!26 = !{null, !10, !10, !11}
!27 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !24, file: !3, type: !28, flags: DIFlagArtificial)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null)
!29 = !DILocation(line: 0, scope: !24)
!30 = !{i64 4}
!31 = !DILocation(line: 9, column: 5, scope: !24)
!32 = !DILocation(line: 7, column: 9, scope: !24)
!33 = !DILocation(line: 8, column: 3, scope: !24)
!34 = !DILocalVariable(name: "x", arg: 2, scope: !24, file: !3, line: 4, type: !10)
!35 = !DILocation(line: 4, column: 17, scope: !24)
!36 = !DILocalVariable(name: "y", arg: 3, scope: !24, file: !3, line: 4, type: !10)
!37 = !DILocation(line: 4, column: 25, scope: !24)
!38 = !DILocalVariable(name: "i", arg: 4, scope: !24, file: !3, line: 4, type: !11)
!39 = !DILocation(line: 4, column: 14, scope: !24)
