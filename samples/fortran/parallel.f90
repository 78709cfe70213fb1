! Every thread of a team runs the region; it shares two variables with its parent.
program first_region
  implicit none
  integer :: visits, bonus
  visits = 0
  bonus = 10
  !$omp parallel num_threads(4)
  !$omp atomic
  visits = visits + bonus
  !$omp end parallel
  print *, visits ! 40
end program
