! A task that offloads a parallel loop.
program nested
  implicit none
  integer :: i, a(8)
  a = 0
  !$omp task default(shared)
  !$omp target map(tofrom: a)
  !$omp parallel do
  do i = 1, 8
    a(i) = i * i
  end do
  !$omp end target
  !$omp end task
  !$omp taskwait
  print *, sum(a) ! 204
end program
