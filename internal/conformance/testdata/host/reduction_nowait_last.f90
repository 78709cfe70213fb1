! A nowait reduction ends a region, whose own barrier completes it.
program reduction_nowait_last
  implicit none
  integer :: i, total
  total = 0
  !$omp parallel
  !$omp do reduction(+: total)
  do i = 1, 100
    total = total + i
  end do
  !$omp end do nowait
  !$omp end parallel
  print *, total
  if (total /= 5050) error stop
end program
