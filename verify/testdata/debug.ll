; What a part "with debug info" ends in: two procedures, at lines 1 to 8 and 10 to 17.
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!2 = !DIFile(filename: "two.f90", directory: "")
!3 = !DISubroutineType(types: !{null})
!10 = distinct !DISubprogram(name: "first", scope: !2, file: !2, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !1)
!11 = !DILocation(line: 8, scope: !10)
!20 = distinct !DISubprogram(name: "second", scope: !2, file: !2, line: 10, type: !3, spFlags: DISPFlagDefinition, unit: !1)
!21 = !DILocation(line: 17, scope: !20)
