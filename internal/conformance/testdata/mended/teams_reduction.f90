! Each team of a host league has a copy of its own.
program teams_reduction
  use omp_lib
  implicit none
  integer :: total, teams, i
  total = 0
  !$omp teams num_teams(2) reduction(+: total)
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  do i = 1, 3000000
    total = total + 1
  end do
  !$omp end teams
  print *, total, teams
  if (total /= 3000000 * teams) error stop
end program
