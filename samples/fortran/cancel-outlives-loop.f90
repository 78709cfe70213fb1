! With OMP_CANCELLATION=true, only the first round is cancelled. This prints 10.
program alone
  integer :: round, i, ran
  ran = 0
  !$omp parallel num_threads(1) private(round)
  do round = 1, 2
    !$omp do
    do i = 1, 10
      !$omp cancel do if(round == 1)
      ran = ran + 1
    end do
  end do
  !$omp end parallel
  print *, ran
end program
