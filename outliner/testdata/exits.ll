; Three exits, one of them a return, and a phi outside that takes two values from inside.
define i32 @f(i32 %a) {
entry:
  br label %in.choose
in.choose:
  switch i32 %a, label %in.leave [
    i32 0, label %join
    i32 1, label %in.other
  ]
in.other:
  %small = icmp slt i32 %a, 9
  br i1 %small, label %join, label %side
in.leave:
  ret i32 %a
side:
  br label %join
join:
  %r = phi i32 [ 1, %in.choose ], [ 2, %in.other ], [ 3, %side ]
  ret i32 %r
}
