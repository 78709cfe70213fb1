! y should become twice x. The two map clauses are each a little wrong.
program wrong_way
  implicit none
  integer :: i, x(100), y(100)
  x = 3
  y = 0
  !$omp target map(tofrom: x) map(to: y)
  do i = 1, 100
    y(i) = 2 * x(i)
  end do
  !$omp end target
  print *, y(100) ! 0 on a device, but 6 on the host
end program
