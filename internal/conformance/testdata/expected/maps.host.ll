; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2F6F6D7073636F70652F6D6170732E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F6D6170732E66393000 = linkonce constant [19 x i8] c"/ompscope/maps.f90\00", comdat
@0 = private unnamed_addr constant [29 x i8] c";/ompscope/maps.f90;x;4;14;;\00", align 1
@1 = private unnamed_addr constant [29 x i8] c";/ompscope/maps.f90;y;4;17;;\00", align 1
@.__omp_offloading_deadf17e_b180abf7__QQmain_l6.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [2 x i64] [i64 4, i64 4]
@.offload_maptypes = private unnamed_addr constant [2 x i64] [i64 33, i64 34]
@.offload_mapnames = private constant [2 x ptr] [ptr @0, ptr @1]
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@.offloading.entry_name = internal unnamed_addr constant [46 x i8] c"__omp_offloading_deadf17e_b180abf7__QQmain_l6\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_b180abf7__QQmain_l6 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_b180abf7__QQmain_l6.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() #0 !dbg !7 {
  %.offload_baseptrs = alloca [2 x ptr], align 8, !dbg !10
  %.offload_ptrs = alloca [2 x ptr], align 8, !dbg !10
  %.offload_mappers = alloca [2 x ptr], align 8, !dbg !10
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !10
  %1 = alloca i32, i64 1, align 4, !dbg !10
  %2 = alloca i32, i64 1, align 4, !dbg !11
    #dbg_declare(ptr %2, !12, !DIExpression(), !11)
    #dbg_declare(ptr %1, !14, !DIExpression(), !10)
  store i32 1, ptr %2, align 4, !dbg !15
  br label %entry, !dbg !16

entry:                                            ; preds = %0
  %3 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !10
  store ptr %2, ptr %3, align 8, !dbg !10
  %4 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !10
  store ptr %2, ptr %4, align 8, !dbg !10
  %5 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 0, !dbg !10
  store ptr null, ptr %5, align 8, !dbg !10
  %6 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 1, !dbg !10
  store ptr %1, ptr %6, align 8, !dbg !10
  %7 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 1, !dbg !10
  store ptr %1, ptr %7, align 8, !dbg !10
  %8 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 1, !dbg !10
  store ptr null, ptr %8, align 8, !dbg !10
  %9 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !10
  %10 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !10
  %11 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0, !dbg !10
  store i32 3, ptr %11, align 4, !dbg !10
  %12 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1, !dbg !10
  store i32 2, ptr %12, align 4, !dbg !10
  %13 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2, !dbg !10
  store ptr %9, ptr %13, align 8, !dbg !10
  %14 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3, !dbg !10
  store ptr %10, ptr %14, align 8, !dbg !10
  %15 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4, !dbg !10
  store ptr @.offload_sizes, ptr %15, align 8, !dbg !10
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5, !dbg !10
  store ptr @.offload_maptypes, ptr %16, align 8, !dbg !10
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6, !dbg !10
  store ptr @.offload_mapnames, ptr %17, align 8, !dbg !10
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7, !dbg !10
  store ptr null, ptr %18, align 8, !dbg !10
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8, !dbg !10
  store i64 0, ptr %19, align 8, !dbg !10
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9, !dbg !10
  store i64 0, ptr %20, align 8, !dbg !10
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10, !dbg !10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %21, align 4, !dbg !10
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11, !dbg !10
  store [3 x i32] zeroinitializer, ptr %22, align 4, !dbg !10
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12, !dbg !10
  store i32 0, ptr %23, align 4, !dbg !10
  %24 = call i32 @__tgt_target_kernel(ptr @3, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_deadf17e_b180abf7__QQmain_l6.region_id, ptr %kernel_args), !dbg !10
  %25 = icmp ne i32 %24, 0, !dbg !10
  br i1 %25, label %omp_offload.failed, label %omp_offload.cont, !dbg !10

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_deadf17e_b180abf7__QQmain_l6(ptr %2, ptr %1), !dbg !10
  br label %omp_offload.cont, !dbg !10

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %26 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F6D6170732E66393000, i32 10), !dbg !17
  %27 = load i32, ptr %2, align 4, !dbg !18
  %28 = call i1 @_FortranAioOutputInteger32(ptr %26, i32 %27), !dbg !18
  %29 = load i32, ptr %1, align 4, !dbg !19
  %30 = call i1 @_FortranAioOutputInteger32(ptr %26, i32 %29), !dbg !19
  %31 = call i32 @_FortranAioEndIoStatement(ptr %26), !dbg !17
  ret void, !dbg !20
}

declare !dbg !21 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !26 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

declare !dbg !30 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !33 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !36 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !38 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !41
  call void @_QQmain(), !dbg !41
  call void @_FortranAProgramEndStatement(), !dbg !41
  ret i32 0, !dbg !41
}

define internal void @__omp_offloading_deadf17e_b180abf7__QQmain_l6(ptr %0, ptr %1) #2 !dbg !42 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !45, !DIExpression(), !46)
    #dbg_declare(ptr %1, !47, !DIExpression(), !48)
  %2 = load i32, ptr %0, align 4, !dbg !49
  %3 = add i32 %2, 10, !dbg !49
  store i32 %3, ptr %1, align 4, !dbg !49
  store i32 2, ptr %0, align 4, !dbg !50
  br label %omp.region.cont, !dbg !51

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #3

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { "target-cpu"="x86-64" }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}
!llvm.ident = !{!4}
!omp_offload.info = !{!5}
!llvm.offloading.symbols = !{!6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "maps.f90", directory: "/ompscope")
!4 = !{!"flang version 22.1.8"}
!5 = !{i32 0, i32 -559025794, i32 -1316967433, !"_QQmain", i32 6, i32 0, i32 0}
!6 = !{ptr @.offloading.entry_name}
!7 = distinct !DISubprogram(name: "ONE_WAY", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !8, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2)
!8 = !DISubroutineType(cc: DW_CC_program, types: !9)
!9 = !{null}
!10 = !DILocation(line: 4, column: 17, scope: !7)
!11 = !DILocation(line: 4, column: 14, scope: !7)
!12 = !DILocalVariable(name: "x", scope: !7, file: !3, line: 4, type: !13)
!13 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!14 = !DILocalVariable(name: "y", scope: !7, file: !3, line: 4, type: !13)
!15 = !DILocation(line: 5, column: 3, scope: !7)
!16 = !DILocation(line: 6, column: 9, scope: !7)
!17 = !DILocation(line: 10, column: 3, scope: !7)
!18 = !DILocation(line: 10, column: 12, scope: !7)
!19 = !DILocation(line: 10, column: 15, scope: !7)
!20 = !DILocation(line: 11, column: 1, scope: !7)
!21 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 10, type: !22, scopeLine: 10, spFlags: 0)
!22 = !DISubroutineType(cc: DW_CC_normal, types: !23)
!23 = !{!24, !13, !25, !13}
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!26 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 10, type: !27, scopeLine: 10, spFlags: 0)
!27 = !DISubroutineType(cc: DW_CC_normal, types: !28)
!28 = !{!29, !25, !13}
!29 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!30 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 10, type: !31, scopeLine: 10, spFlags: 0)
!31 = !DISubroutineType(cc: DW_CC_normal, types: !32)
!32 = !{!13, !25}
!33 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 11, type: !34, scopeLine: 11, spFlags: 0)
!34 = !DISubroutineType(cc: DW_CC_normal, types: !35)
!35 = !{null, !13, !13, !13, !13}
!36 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 11, type: !37, scopeLine: 11, spFlags: 0)
!37 = !DISubroutineType(cc: DW_CC_normal, types: !9)
!38 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 11, type: !39, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !2)
!39 = !DISubroutineType(cc: DW_CC_normal, types: !40)
!40 = !{!13, !13, !13, !13}
!41 = !DILocation(line: 11, column: 1, scope: !38)
!42 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_b861e3b3b180abf7__QQmain_l6", linkageName: "__omp_offloading_deadf17e_b861e3b3b180abf7__QQmain_l6", scope: !3, file: !3, line: 6, type: !43, scopeLine: 6, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2)
!43 = !DISubroutineType(cc: DW_CC_normal, types: !44)
!44 = !{null, !13, !13}
!45 = !DILocalVariable(name: "x", arg: 1, scope: !42, file: !3, line: 4, type: !13)
!46 = !DILocation(line: 4, column: 14, scope: !42)
!47 = !DILocalVariable(name: "y", arg: 2, scope: !42, file: !3, line: 4, type: !13)
!48 = !DILocation(line: 4, column: 17, scope: !42)
!49 = !DILocation(line: 7, column: 3, scope: !42)
!50 = !DILocation(line: 8, column: 3, scope: !42)
!51 = !DILocation(line: 6, column: 9, scope: !42)
