; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@resume_at = internal constant ptr blockaddress(@jump, %2)
@type_info = external constant ptr

declare i32 @personality(...)

declare i32 @may_throw(i32)

declare i32 @print(ptr, ...)

define i32 @out_of_order(i1 %0, i32 %1) {
  br label %8

3:                                                ; preds = %8
  %4 = phi i32 [ %9, %8 ]
  %5 = add i32 %4, %10
  ret i32 %5

6:                                                ; No predecessors!
  %7 = phi i32 
  br label %8

8:                                                ; preds = %6, %8, %2
  %9 = phi i32 [ %10, %8 ], [ %7, %6 ], [ %1, %2 ]
  %10 = add i32 %9, %1
  br i1 %0, label %3, label %8, !prof !1
}

define i32 @same_successor(i1 %0, i32 %1, i32 %2) {
  br i1 %0, label %4, label %10

4:                                                ; preds = %10, %3
  %5 = phi i32 [ %11, %10 ], [ %1, %3 ]
  switch i32 %5, label %8 [
    i32 -1, label %12
    i32 4, label %6
    i32 5, label %6
    i32 9, label %14
  ], !prof !2

6:                                                ; preds = %4, %4
  switch i32 %5, label %7 [
  ]

7:                                                ; preds = %6
  unreachable

8:                                                ; preds = %12, %14, %4
  %9 = phi i32 [ %15, %14 ], [ %13, %12 ], [ %1, %4 ]
  ret i32 %9

10:                                               ; preds = %3
  %11 = phi i32 [ %2, %3 ]
  br label %4

12:                                               ; preds = %4
  %13 = phi i32 [ %2, %4 ]
  br label %8

14:                                               ; preds = %4
  %15 = phi i32 [ %5, %4 ]
  br label %8
}

define i32 @jump(i32 %0) {
  indirectbr ptr blockaddress(@jump, %4), [label %2, label %4]

2:                                                ; preds = %4, %1
  %3 = phi i32 [ %0, %4 ], [ %0, %1 ]
  ret i32 %3

4:                                                ; preds = %1
  br label %2
}

define i32 @guarded(i32 %0, ptr %1) personality ptr @personality {
  %3 = invoke fastcc noundef i32 @may_throw(i32 signext %0) [ "deopt"(i32 %0) ]
          to label %4 unwind label %6, !prof !3

4:                                                ; preds = %2
  %5 = invoke i32 (ptr, ...) %1(ptr %1, i32 %3)
          to label %8 unwind label %6

6:                                                ; preds = %4, %2
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @type_info
          filter [1 x ptr] zeroinitializer
  resume { ptr, i32 } %7

8:                                                ; preds = %4
  %9 = phi i32 [ %3, %4 ]
  ret i32 %9
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!"branch_weights", i32 3, i32 97}
!2 = !{!"branch_weights", i32 1, i32 2, i32 3, i32 4, i32 5}
!3 = !{!"branch_weights", i32 9, i32 1}
