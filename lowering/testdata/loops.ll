; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @hinted(i1 %0, ptr %1) {
  br label %3, !llvm.loop !3

3:                                                ; preds = %3, %2
  %4 = load i8, ptr %1, align 1, !llvm.access.group !42
  br i1 %0, label %3, label %5, !llvm.loop !3

5:                                                ; preds = %5, %3
  br i1 %0, label %5, label %6, !llvm.loop !43

6:                                                ; preds = %6, %5
  br label %6, !llvm.loop !48
}

define void @placed() !dbg !49 {
  br label %1, !dbg !50

1:                                                ; preds = %1, %0
  br label %1, !dbg !51, !llvm.loop !52
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "loops.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !{!3, !4, !5, !6, !7, !8, !9, !10, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.isvectorized", i32 0}
!6 = !{!"llvm.loop.vectorize.enable", i1 true}
!7 = !{!"llvm.loop.vectorize.predicate.enable", i1 true}
!8 = !{!"llvm.loop.vectorize.scalable.enable", i1 false}
!9 = !{!"llvm.loop.vectorize.width", i32 8}
!10 = !{!"llvm.loop.vectorize.followup_vectorized", !11}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.disable_nonforced"}
!13 = !{!"llvm.loop.vectorize.followup_epilogue", !11}
!14 = !{!"llvm.loop.vectorize.followup_all", !11}
!15 = !{!"llvm.loop.interleave.count", i32 2}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!"llvm.loop.unroll.count", i32 4}
!18 = !{!"llvm.loop.unroll.runtime.disable", i1 true}
!19 = !{!"llvm.loop.unroll.full"}
!20 = !{!"llvm.loop.unroll.followup_unrolled", !11}
!21 = !{!"llvm.loop.unroll.followup_remainder", !11}
!22 = !{!"llvm.loop.unroll.followup_all", !11}
!23 = !{!"llvm.loop.unroll_and_jam.enable"}
!24 = !{!"llvm.loop.unroll_and_jam.count", i32 3}
!25 = !{!"llvm.loop.unroll_and_jam.followup_outer", !11}
!26 = !{!"llvm.loop.unroll_and_jam.followup_inner", !11}
!27 = !{!"llvm.loop.unroll_and_jam.followup_remainder_outer", !11}
!28 = !{!"llvm.loop.unroll_and_jam.followup_remainder_inner", !11}
!29 = !{!"llvm.loop.unroll_and_jam.followup_all", !11}
!30 = !{!"llvm.licm.disable"}
!31 = !{!"llvm.loop.licm_versioning.disable"}
!32 = !{!"llvm.loop.distribute.enable", i1 false}
!33 = !{!"llvm.loop.distribute.followup_coincident", !11}
!34 = !{!"llvm.loop.distribute.followup_sequential", !11}
!35 = !{!"llvm.loop.distribute.followup_fallback", !11}
!36 = !{!"llvm.loop.distribute.followup_all", !11}
!37 = !{!"llvm.loop.pipeline.disable", i1 true}
!38 = !{!"llvm.loop.pipeline.initiationinterval", i32 5}
!39 = !{!"llvm.loop.peeled.count", i32 1}
!40 = !{!"llvm.loop.unswitch.partial.disable"}
!41 = !{!"llvm.loop.parallel_accesses", !42}
!42 = distinct !{}
!43 = distinct !{!43, !44, !45, !46, !47}
!44 = !{!"llvm.loop.isvectorized", i32 1}
!45 = !{!"llvm.loop.unroll.enable"}
!46 = !{!"llvm.loop.unroll.runtime.disable", i1 false}
!47 = !{!"llvm.loop.pipeline.disable", i1 false}
!48 = distinct !{!48}
!49 = distinct !DISubprogram(name: "placed", scope: !1, file: !1, spFlags: DISPFlagDefinition, unit: !0)
!50 = !DILocation(line: 3, column: 5, scope: !49)
!51 = !DILocation(line: 6, column: 1, scope: !49)
!52 = distinct !{!52, !50, !51}
