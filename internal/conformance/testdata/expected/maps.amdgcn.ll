; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX2F6F6D7073636F70652F6D6170732E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F6D6170732E66393000 = linkonce addrspace(1) constant [19 x i8] c"/ompscope/maps.f90\00", comdat
@0 = private unnamed_addr addrspace(1) constant [29 x i8] c";/ompscope/maps.f90;x;4;14;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant [29 x i8] c";/ompscope/maps.f90;y;4;17;;\00", align 1
@__omp_offloading_deadf17e_b180abf7__QQmain_l6_exec_mode = weak protected addrspace(1) constant i8 1
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_b180abf7__QQmain_l6_exec_mode to ptr)], section "llvm.metadata"
@2 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@__omp_offloading_deadf17e_b180abf7__QQmain_l6_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_deadf17e_b180abf7__QQmain_l6_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @3 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_b180abf7__QQmain_l6_dynamic_environment to ptr) }

; Function Attrs: mustprogress
define weak_odr protected amdgpu_kernel void @__omp_offloading_deadf17e_b180abf7__QQmain_l6(ptr %0, ptr %1, ptr %2) #0 !dbg !7 {
entry:
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  store ptr %1, ptr %4, align 8
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %2, ptr %6, align 8
  %7 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_deadf17e_b180abf7__QQmain_l6_kernel_environment to ptr), ptr %0)
  %exec_user_code = icmp eq i32 %7, -1
    #dbg_declare(ptr %0, !11, !DIExpression(), !13)
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %8 = load ptr, ptr %4, align 8, !align !14
  %9 = load ptr, ptr %6, align 8, !align !14
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %8, !15, !DIExpression(), !16)
    #dbg_declare(ptr %9, !17, !DIExpression(), !18)
  %10 = load i32, ptr %8, align 4, !dbg !19
  %11 = add i32 %10, 10, !dbg !19
  store i32 %11, ptr %9, align 4, !dbg !19
  store i32 2, ptr %8, align 4, !dbg !20
  br label %omp.region.cont, !dbg !21

omp.region.cont:                                  ; preds = %omp.target
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

attributes #0 = { mustprogress "amdgpu-flat-work-group-size"="1,256" "kernel" "omp_target_thread_limit"="256" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gws,+image-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+vmem-to-lds-load-insts,+wavefrontsize64" "uniform-work-group-size"="true" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.dbg.cu = !{!3}
!llvm.ident = !{!5}
!omp_offload.info = !{!6}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !4, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!4 = !DIFile(filename: "maps.f90", directory: "/ompscope")
!5 = !{!"flang version 22.1.8"}
!6 = !{i32 0, i32 -559025794, i32 -1316967433, !"_QQmain", i32 6, i32 0, i32 0}
!7 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_b861e3b3b180abf7__QQmain_l6", linkageName: "__omp_offloading_deadf17e_b861e3b3b180abf7__QQmain_l6", scope: !4, file: !4, line: 6, type: !8, scopeLine: 6, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !3)
!8 = !DISubroutineType(cc: DW_CC_normal, types: !9)
!9 = !{null, !10, !10}
!10 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!11 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !7, file: !4, type: !12, flags: DIFlagArtificial)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null)
!13 = !DILocation(line: 0, scope: !7)
!14 = !{i64 4}
!15 = !DILocalVariable(name: "x", arg: 2, scope: !7, file: !4, line: 4, type: !10)
!16 = !DILocation(line: 4, column: 14, scope: !7)
!17 = !DILocalVariable(name: "y", arg: 3, scope: !7, file: !4, line: 4, type: !10)
!18 = !DILocation(line: 4, column: 17, scope: !7)
!19 = !DILocation(line: 7, column: 3, scope: !7)
!20 = !DILocation(line: 8, column: 3, scope: !7)
!21 = !DILocation(line: 6, column: 9, scope: !7)
