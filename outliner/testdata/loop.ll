; The region's entry merges two edges from outside and one from inside.
define i32 @f(i1 %c, i32 %n) {
entry:
  br i1 %c, label %side, label %in.head
side:
  br label %in.head
in.head:
  %i = phi i32 [ 0, %entry ], [ 1, %side ], [ %next, %in.latch ]
  br label %in.latch
in.latch:
  %next = add i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %in.head, label %after
after:
  ret i32 %next
}
