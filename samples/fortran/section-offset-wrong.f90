! Only one column goes to the device. This prints 35.
program column
  integer, allocatable :: a(:, :, :)
  integer :: i, j, total
  allocate(a(5, 5, 5), source=0)
  i = 3
  j = 4
  a(:, i, j) = 7
  !$omp target map(to: a(:, i, j)) map(from: total)
  total = sum(a(:, i, j))
  !$omp end target
  print *, total
end program
