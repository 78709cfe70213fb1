! With OMP_CANCELLATION=true, the loop is cancelled twenty times. This prints 20.
program searches
  integer :: round, i, found
  found = 0
  !$omp parallel num_threads(2) private(round)
  do round = 1, 20
    !$omp do schedule(dynamic)
    do i = 1, 1000
      if (i == 1) then
        found = found + 1
        !$omp cancel do
      end if
    end do
  end do
  !$omp end parallel
  print *, found
end program
