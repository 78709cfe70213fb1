; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define i32 @main(i32 %0) !dbg !3 {
  %2 = freeze i32 %0
  %3 = freeze i32 %0
  %4 = freeze i32 %0, !dbg !4
  %5 = freeze i32 %0, !dbg !5
  %6 = freeze i32 %0, !dbg !6
  %7 = freeze i32 %0, !dbg !7
  %8 = freeze i32 %0
  %9 = freeze i32 %0, !dbg !8
  %10 = freeze i32 %0, !dbg !10
  %11 = freeze i32 %0, !dbg !10
  %12 = freeze i32 %0, !dbg !11
  %13 = freeze i32 %0, !dbg !13
  %14 = freeze i32 %0
  %15 = freeze i32 %0, !dbg !14
  %16 = freeze i32 %0, !dbg !16
  %17 = freeze i32 %0, !dbg !17
  %18 = freeze i32 %0, !dbg !18
  %19 = freeze i32 %0, !dbg !13
  %20 = freeze i32 %0, !dbg !7
    #dbg_value(i32 %0, !20, !DIExpression(), !11)
  br label %21, !dbg !21

21:                                               ; preds = %1
  %22 = phi i32 [ %0, %1 ], !dbg !22
  %23 = phi i32 [ %0, %1 ]
  ret i32 %22, !dbg !23
}

define void @undescribed(i32 %0) {
  %2 = freeze i32 %0
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "main.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocation(line: 3, column: 4, scope: !3)
!6 = !DILocation(line: 3, scope: !3)
!7 = !DILocation(line: 0, scope: !3)
!8 = !DILocation(line: 7, column: 1, scope: !9)
!9 = distinct !DILexicalBlock(scope: !3, file: !1, line: 5, column: 1)
!10 = !DILocation(line: 5, column: 1, scope: !9)
!11 = !DILocation(line: 41, column: 3, scope: !12, inlinedAt: !13)
!12 = distinct !DISubprogram(name: "helper", scope: !1, file: !1, line: 40, spFlags: DISPFlagDefinition, unit: !0)
!13 = !DILocation(line: 10, column: 5, scope: !3)
!14 = !DILocation(line: 51, column: 3, scope: !15, inlinedAt: !11)
!15 = distinct !DISubprogram(name: "leaf", scope: !1, file: !1, line: 50, spFlags: DISPFlagDefinition, unit: !0)
!16 = !DILocation(line: 51, column: 3, scope: !15, inlinedAt: !13)
!17 = !DILocation(line: 41, scope: !12, inlinedAt: !13)
!18 = !DILocation(line: 41, scope: !12, inlinedAt: !19)
!19 = !DILocation(line: 10, scope: !3)
!20 = !DILocalVariable(name: "x", scope: !12)
!21 = !DILocation(line: 20, column: 1, scope: !3)
!22 = !DILocation(line: 21, column: 2, scope: !3)
!23 = !DILocation(line: 22, column: 1, scope: !3)
