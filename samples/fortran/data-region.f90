! Two kernels work on one device copy of a, which crosses over once each way.
program stay_on_device
  implicit none
  integer :: a(1000)
  a = 1
  !$omp target data map(tofrom: a)
  !$omp target
  a(1) = a(1) + 1
  !$omp end target
  !$omp target
  a(1) = a(1) * 10
  !$omp end target
  !$omp end target data
  print *, a(1) ! 20
end program
