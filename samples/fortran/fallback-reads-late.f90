program late
  integer :: n, got, gate
  logical :: changed, seen
  n = 1
  changed = .false.
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task depend(out: gate) private(seen)
  do
    !$omp atomic read acquire
    seen = changed
    if (seen) exit
  end do
  !$omp end task
  !$omp target nowait depend(in: gate) map(from: got)
  got = n
  !$omp end target
  n = 2
  !$omp atomic write release
  changed = .true.
  !$omp end single
  !$omp end parallel
  print *, got ! 1
end
