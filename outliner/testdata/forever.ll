; A region that never leaves.
define void @f(ptr %p) {
entry:
  br label %in.spin
in.spin:
  store volatile i32 0, ptr %p, align 4
  br label %in.spin
}
