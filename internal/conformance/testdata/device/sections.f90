! Sections keep the host's form in a kernel.
program device_sections
  implicit none
  integer :: a(3), s
  a = 0
  s = 0
  !$omp target map(a, s)
  !$omp parallel sections reduction(+: s)
  !$omp section
  a(1) = 1; s = s + 1
  !$omp section
  a(2) = 2; s = s + 1
  !$omp section
  a(3) = 3; s = s + 1
  !$omp end parallel sections
  !$omp end target
  if (sum(a) /= 6 .or. s /= 3) error stop
end program
