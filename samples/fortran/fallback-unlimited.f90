program limited
  integer :: threads
  threads = 0
  !$omp target thread_limit(2) map(tofrom: threads)
  !$omp parallel num_threads(4)
  !$omp atomic
  threads = threads + 1
  !$omp end parallel
  !$omp end target
  print *, threads ! 2
end
