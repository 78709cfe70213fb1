; The bitcode beside this file is made by: llvm-as host.ll
%pair = type { i32, ptr }

@table = global %pair { i32 7, ptr @main }
@other = alias i32, ptr @table
@chosen = ifunc void (), ptr @choose

define ptr @choose() {
  ret ptr null
}

define i32 @main() !dbg !7 {
  ret i32 12345, !dbg !DILocation(line: 1, scope: !7)
}

!llvm.module.flags = !{!4}
!llvm.dbg.cu = !{!5}
!omp_offload.info = !{!0, !1}
!numbers = !{!2}
!nested = !{!3}

!0 = !{i32 0, i32 -559025794, i32 64768, !"_QQmain", i32 12, i32 0, i32 1}
!1 = !{i32 1, !"_QMdataEtable\FF", i32 1, i32 0}
!2 = distinct !{i64 -9223372036854775808, i64 9223372036854775807, i1 true, null, !""}
!3 = !{!0}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !6)
!6 = !DIFile(filename: "host.f90", directory: "")
!7 = distinct !DISubprogram(name: "main", type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !5)
