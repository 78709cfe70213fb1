! Each thread gets its own scratch and offset, and a share of the iterations.
program own_copies
  implicit none
  integer :: i, scratch, offset, a(12)
  offset = 100
  !$omp parallel private(scratch) firstprivate(offset)
  !$omp do
  do i = 1, 12
    scratch = 2 * i
    a(i) = scratch + offset
  end do
  !$omp end parallel
  print *, sum(a) ! 1356
end program
