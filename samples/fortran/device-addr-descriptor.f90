program by_address
  integer, allocatable :: a(:)
  allocate(a(4), source=1)
  !$omp target data map(tofrom: a)
  !$omp target data use_device_addr(a)
  !$omp target has_device_addr(a)
  a(3) = 7
  !$omp end target
  !$omp end target data
  !$omp end target data
  print *, a ! 1 1 7 1
end
