; Variables of the parent and of a lexical block, an inlined location and a loop.
define void @f(ptr %p, i1 %c) !dbg !4 {
entry:
    #dbg_declare(ptr %p, !7, !DIExpression(), !9)
  br label %in.body, !dbg !9
in.body:
  %local = getelementptr i32, ptr %p, i64 1
    #dbg_declare(ptr %local, !8, !DIExpression(), !10)
  store i32 1, ptr %p, align 4, !dbg !10
  store i32 2, ptr %local, align 4, !dbg !12
  br i1 %c, label %in.body, label %after, !dbg !10, !llvm.loop !14
after:
  ret void, !dbg !9
}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!2 = !DIFile(filename: "f.f90", directory: "")
!3 = !DISubroutineType(types: !13)
!4 = distinct !DISubprogram(name: "f", scope: !2, file: !2, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !1)
!5 = distinct !DILexicalBlock(scope: !4, file: !2, line: 3, column: 1)
!6 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!7 = !DILocalVariable(name: "p", arg: 1, scope: !4, file: !2, line: 1, type: !6)
!8 = !DILocalVariable(name: "local", scope: !5, file: !2, line: 4, type: !6)
!9 = !DILocation(line: 2, column: 1, scope: !4)
!10 = !DILocation(line: 5, column: 3, scope: !5)
!11 = distinct !DISubprogram(name: "inlined", scope: !2, file: !2, line: 20, type: !3, spFlags: DISPFlagDefinition, unit: !1)
!12 = !DILocation(line: 21, column: 3, scope: !11, inlinedAt: !10)
!13 = !{null}
!14 = distinct !{!14, !10}
