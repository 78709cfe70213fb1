program unlinked
  integer :: total
  complex(8) :: z
  total = 0
  z = 0
  !$omp target map(tofrom: total, z)
  !$omp parallel num_threads(2)
  !$omp critical (adding)
  total = total + 5
  !$omp end critical (adding)
  !$omp atomic
  z = z + (1, 0)
  !$omp end parallel
  !$omp end target
  print *, total, int(z) ! 10 2
end
