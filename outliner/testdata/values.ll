; Inputs from a parameter and an instruction, and an output.
define i32 @f(i32 %a, ptr %p) nounwind willreturn {
entry:
  %twice = add i32 %a, %a
  br label %in.sum
in.sum:
  %old = load i32, ptr %p, align 4
  %sum = add i32 %old, %twice
  br label %after
after:
  ret i32 %sum
}
