program wide
  integer(8) :: wanted
  integer :: teams
  wanted = 1
  teams = 0
  !$omp teams num_teams(wanted)
  !$omp parallel num_threads(1)
  !$omp atomic
  teams = teams + 1
  !$omp end parallel
  !$omp end teams
  print *, teams ! should be 1
end program
