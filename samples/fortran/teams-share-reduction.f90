! Each team counts to three million, so this prints T.
program league
  use omp_lib
  integer :: total, teams, i
  total = 0
  !$omp teams num_teams(2) reduction(+: total)
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  do i = 1, 3000000
    total = total + 1
  end do
  !$omp end teams
  print *, total == 3000000 * teams
end program
