! This prints 5050.
program one_team
  integer :: i, total
  total = 0
  !$omp teams distribute num_teams(1) thread_limit(2) reduction(+: total)
  do i = 1, 100
    total = total + i
  end do
  print *, total
end program
