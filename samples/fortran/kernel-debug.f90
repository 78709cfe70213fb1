! One target region, with debug info: its lines are in two functions at once.
program kernel_debug
  implicit none
  integer :: width, area
  width = 6
  !$omp target map(to: width) map(from: area)
  area = width * width
  !$omp end target
  print *, area ! 36
end program
