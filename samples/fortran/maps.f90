! x goes to the device and never comes back; y only comes back.
program one_way
  implicit none
  integer :: x, y
  x = 1
  !$omp target map(to: x) map(from: y)
  y = x + 10
  x = 2
  !$omp end target
  print *, x, y ! 1 11 on a device, but 2 11 on the host
end program
