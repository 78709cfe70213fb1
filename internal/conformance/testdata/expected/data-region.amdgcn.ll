; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000 = comdat any

@_QFEa = internal addrspace(1) global [1000 x i32] zeroinitializer, !dbg !0
@_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000 = linkonce addrspace(1) constant [26 x i8] c"/ompscope/data-region.f90\00", comdat
@0 = private unnamed_addr addrspace(1) constant [36 x i8] c";/ompscope/data-region.f90;a;4;14;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant [41 x i8] c";/ompscope/data-region.f90;unknown;5;3;;\00", align 1
@__omp_offloading_deadf17e_3f9dc246__QQmain_l7_exec_mode = weak protected addrspace(1) constant i8 1
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3f9dc246__QQmain_l7_exec_mode to ptr)], section "llvm.metadata"
@2 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@__omp_offloading_deadf17e_3f9dc246__QQmain_l7_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_3f9dc246__QQmain_l7_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @3 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3f9dc246__QQmain_l7_dynamic_environment to ptr) }
@4 = private unnamed_addr addrspace(1) constant [41 x i8] c";/ompscope/data-region.f90;unknown;8;3;;\00", align 1
@__omp_offloading_deadf17e_3f9dc246__QQmain_l10_exec_mode = weak protected addrspace(1) constant i8 1
@llvm.compiler.used.1 = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3f9dc246__QQmain_l10_exec_mode to ptr)], section "llvm.metadata"
@__omp_offloading_deadf17e_3f9dc246__QQmain_l10_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_3f9dc246__QQmain_l10_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @3 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3f9dc246__QQmain_l10_dynamic_environment to ptr) }

declare !dbg !18 void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_3f9dc246__QQmain_l7(ptr %0, ptr %1) #2 !dbg !23 {
entry:
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %1, ptr %3, align 8
  %4 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3f9dc246__QQmain_l7_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %4, -1
    #dbg_declare(ptr %0, !26, !DIExpression(), !28)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %5 = load ptr, ptr %3, align 8, !align !29
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %5, !30, !DIExpression(), !31)
  %6 = load i32, ptr %5, align 4, !dbg !32
  %7 = add i32 %6, 1, !dbg !32
  store i32 %7, ptr %5, align 4, !dbg !32
  br label %omp.region.cont, !dbg !33

omp.region.cont:                                  ; preds = %omp.target
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_3f9dc246__QQmain_l10(ptr %0, ptr %1) #2 !dbg !34 {
entry:
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %1, ptr %3, align 8
  %4 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_3f9dc246__QQmain_l10_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %4, -1
    #dbg_declare(ptr %0, !35, !DIExpression(), !36)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %5 = load ptr, ptr %3, align 8, !align !29
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %5, !37, !DIExpression(), !38)
  %6 = load i32, ptr %5, align 4, !dbg !39
  %7 = mul i32 %6, 10, !dbg !39
  store i32 %7, ptr %5, align 4, !dbg !39
  br label %omp.region.cont, !dbg !40

omp.region.cont:                                  ; preds = %omp.target
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

attributes #0 = { "frame-pointer"="all" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress "amdgpu-flat-work-group-size"="1,256" "kernel" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" "uniform-work-group-size"="true" }

!llvm.module.flags = !{!12, !13, !14}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!15}
!omp_offload.info = !{!16, !17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", linkageName: "_QFEa", scope: !2, file: !3, line: 4, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "STAY_ON_DEVICE", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "data-region.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0}
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !10)
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !{!11}
!11 = !DISubrange(count: 1000)
!12 = !{i32 7, !"openmp-device", i32 52}
!13 = !{i32 7, !"openmp", i32 52}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = !{!"flang version 22.1.8"}
!16 = !{i32 0, i32 -559025794, i32 1067303494, !"_QQmain", i32 7, i32 0, i32 0}
!17 = !{i32 0, i32 -559025794, i32 1067303494, !"_QQmain", i32 10, i32 0, i32 1}
!18 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !19, scopeLine: 5, spFlags: 0)
!19 = !DISubroutineType(cc: DW_CC_normal, types: !20)
!20 = !{null, !21, !21, !22, !9}
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!22 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!23 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l7", linkageName: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l7", scope: !3, file: !3, line: 7, type: !24, scopeLine: 7, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!24 = !DISubroutineType(cc: DW_CC_normal, types: !25)
!25 = !{null, !8}
!26 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !23, file: !3, type: !27, flags: DIFlagArtificial)
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null)
!28 = !DILocation(line: 0, scope: !23)
!29 = !{i64 4}
!30 = !DILocalVariable(name: "a", arg: 2, scope: !23, file: !3, line: 4, type: !8)
!31 = !DILocation(line: 4, column: 14, scope: !23)
!32 = !DILocation(line: 8, column: 3, scope: !23)
!33 = !DILocation(line: 7, column: 9, scope: !23)
!34 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l10", linkageName: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l10", scope: !3, file: !3, line: 10, type: !24, scopeLine: 10, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!35 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !34, file: !3, type: !27, flags: DIFlagArtificial)
!36 = !DILocation(line: 0, scope: !34)
!37 = !DILocalVariable(name: "a", arg: 2, scope: !34, file: !3, line: 4, type: !8)
!38 = !DILocation(line: 4, column: 14, scope: !34)
!39 = !DILocation(line: 11, column: 3, scope: !34)
!40 = !DILocation(line: 10, column: 9, scope: !34)
