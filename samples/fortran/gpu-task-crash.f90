! The task has a capture, so it needs a struct on the GPU's stack.
subroutine in_a_task(x)
  integer :: x
  !$omp target map(tofrom: x)
  !$omp task shared(x)
  x = x + 1
  !$omp end task
  !$omp taskwait
  !$omp end target
end subroutine
