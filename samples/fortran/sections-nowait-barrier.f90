program handshake
  implicit none
  integer :: heard, passed, tries
  passed = 0
  !$omp parallel num_threads(2)
  !$omp sections lastprivate(heard)
  do tries = 1, 1000000000
    !$omp atomic read
    heard = passed
    if (heard == 1) exit
  end do
  !$omp end sections nowait
  !$omp atomic write
  passed = 1
  !$omp end parallel
  print *, heard ! should be 1
end program
