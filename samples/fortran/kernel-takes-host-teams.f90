program inner
  integer :: threads
  threads = 0
  !$omp teams num_teams(1)
  !$omp parallel num_threads(1)
  !$omp target parallel num_threads(2) map(tofrom: threads)
  !$omp atomic
  threads = threads + 1
  !$omp end target parallel
  !$omp end parallel
  !$omp end teams
  print *, threads ! 2
end
