! Each task has its own pointer, and its own copy of the array. This prints 5.
program two_kinds
  integer, pointer :: p
  integer, allocatable :: a(:)
  integer :: i, last
  allocate (p, source=2)
  a = [3]
  !$omp taskloop firstprivate(p, a) lastprivate(last)
  do i = 1, 4
    last = p + a(1)
  end do
  print *, last
end program
