! The second task waits for the first, so this prints 6.
program ordered_tasks
  integer :: x
  x = 1
  !$omp target map(tofrom: x)
  !$omp task depend(out: x) shared(x)
  x = x + 2
  !$omp end task
  !$omp task depend(inout: x) shared(x)
  x = x * 2
  !$omp end task
  !$omp taskwait
  !$omp end target
  print *, x
end program
