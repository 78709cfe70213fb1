! One thread makes two tasks; the second must wait for the first.
program two_tasks
  implicit none
  integer :: seed, x, y
  seed = 20
  !$omp parallel
  !$omp single
  !$omp task firstprivate(seed) depend(out: x)
  x = seed + 1
  !$omp end task
  !$omp task depend(in: x)
  y = 2 * x
  !$omp end task
  !$omp taskwait
  !$omp end single
  !$omp end parallel
  print *, y ! 42
end program
