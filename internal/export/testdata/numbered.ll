%0 = type { i32, ptr }

@0 = private constant %0 { i32 1, ptr @1 }

define internal void @1(i32 %0, ptr %named, i32 %1) #0 {
  %3 = add i32 %0, %1
  br label %4

4:
  %5 = phi i32 [ %3, %2 ], [ %5, %4 ]
  br label %4, !llvm.loop !0
}

attributes #0 = { nounwind }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
