! A reduction on sections inside a parallel region, on a local variable.
program sections_in_region
  implicit none
  integer :: bits
  bits = 1
  !$omp parallel num_threads(2)
  !$omp sections reduction(ior: bits)
  !$omp section
  bits = ior(bits, 2)
  !$omp section
  bits = ior(bits, 4)
  !$omp end sections
  !$omp end parallel
  print *, bits
  if (bits /= 7) error stop
end program
