! Every thread's copy starts unallocated, as the original is, however late the thread comes. This prints 3.
program shapes
  integer :: i
  integer, allocatable :: a(:)
  !$omp parallel do lastprivate(a) num_threads(2)
  do i = 1, 2
    allocate (a(i + 1), source=0)
  end do
  print *, size(a)
end program
