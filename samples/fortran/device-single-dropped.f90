program broadcast
  implicit none
  integer :: seen, k
  seen = 0
  !$omp target map(tofrom : seen)
  !$omp parallel private(k)
  k = 0
  !$omp single
  k = 3
  !$omp end single copyprivate(k)
  !$omp atomic write
  seen = k
  !$omp end parallel
  !$omp end target
  print *, seen ! should be 3
end program
