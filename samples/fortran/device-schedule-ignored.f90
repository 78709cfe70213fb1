program owners
  use omp_lib, only: omp_get_thread_num, omp_get_team_num
  integer :: i, thread(12), team(12)
  !$omp target parallel do num_threads(2) schedule(static, 3) map(from: thread)
  do i = 1, 12
    thread(i) = omp_get_thread_num()
  end do
  !$omp target teams distribute num_teams(2) dist_schedule(static, 2) map(from: team)
  do i = 1, 12
    team(i) = omp_get_team_num()
  end do
  print '(12i1, 1x, 12i1)', thread, team ! 000111000111 001100110011
end
