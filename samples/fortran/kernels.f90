! The first kernel has serial code, so it is generic; the second is one loop, so it is SPMD.
program two_modes
  implicit none
  integer :: i, a(64)
  !$omp target map(from: a)
  a(1) = 0
  !$omp parallel do
  do i = 2, 64
    a(i) = i
  end do
  !$omp end target
  !$omp target teams distribute parallel do map(tofrom: a)
  do i = 1, 64
    a(i) = a(i) + 1
  end do
  print *, sum(a) ! 2143
end program
