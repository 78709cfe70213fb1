! The first kernel has serial code between two loops, so it is generic; the second is one loop, so it is SPMD.
program two_modes
  implicit none
  integer :: i, a(64)
  !$omp target map(from: a)
  !$omp parallel do
  do i = 1, 64
    a(i) = i
  end do
  a(1) = a(64)
  !$omp parallel do
  do i = 1, 64
    a(i) = 2 * a(i)
  end do
  !$omp end target
  !$omp target teams distribute parallel do map(tofrom: a)
  do i = 1, 64
    a(i) = a(i) + 1
  end do
  print *, sum(a) ! 4350
end program
