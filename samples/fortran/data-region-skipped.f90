! With its if clause false, a data region maps nothing but still runs its body.
program skipped
  implicit none
  integer :: x, runs
  runs = 0
  !$omp target data map(to: x) use_device_addr(x) if(command_argument_count() > 9)
  runs = runs + 1
  !$omp end target data
  print *, runs ! 1
end program
