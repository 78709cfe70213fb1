! Four threads each add 1 to a counter, and three of the updates are lost.
program lost_updates
  implicit none
  integer :: counter, seen
  counter = 0
  !$omp parallel num_threads(4) private(seen)
  seen = counter
  !$omp barrier
  counter = seen + 1
  !$omp end parallel
  print *, counter ! 1 and not 4
end program
