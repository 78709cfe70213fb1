program moving
  use omp_lib, only: omp_set_default_device
  integer :: x
  x = 1
  !$omp target data map(tofrom: x)
  !$omp target map(tofrom: x)
  x = 2
  !$omp end target
  call omp_set_default_device(1)
  !$omp end target data
  print *, x ! 2
end
