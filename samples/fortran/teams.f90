! A dot product on a GPU: teams share the loop, and then each team's threads do.
program dot
  implicit none
  integer :: i, total, x(256), y(256)
  x = 2
  y = 3
  total = 0
  !$omp target teams distribute parallel do num_teams(4) map(to: x, y) reduction(+: total)
  do i = 1, 256
    total = total + x(i) * y(i)
  end do
  print *, total ! 1536
end program
