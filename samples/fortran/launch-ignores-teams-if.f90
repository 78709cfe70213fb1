program league
  integer :: n, teams
  n = 8
  teams = 0
  !$omp target map(tofrom: teams)
  !$omp teams num_teams(3) if(n > 100) reduction(+: teams)
  teams = teams + 1
  !$omp end teams
  !$omp end target
  print *, teams ! 1
end
