! The one thread of the one team sets x, so this prints 1.
program bare
  integer :: x
  x = 0
  !$omp target teams ompx_bare num_teams(1) thread_limit(1) map(x)
  x = 1
  !$omp end target teams
  print *, x
end program
