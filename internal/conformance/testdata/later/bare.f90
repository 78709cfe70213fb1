! Every thread of every team runs a bare kernel, once.
program bare
  use omp_lib
  implicit none
  integer :: runs(0:3, 0:2)
  runs = 0
  !$omp target teams ompx_bare num_teams(3) thread_limit(4) map(runs)
  runs(omp_get_thread_num(), omp_get_team_num()) = runs(omp_get_thread_num(), omp_get_team_num()) + 1
  !$omp end target teams
  if (any(runs /= 1)) error stop 'a thread did not run once'
end program
