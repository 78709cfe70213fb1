program greatest
  integer(16) :: best
  integer :: i
  best = -100
  !$omp parallel do reduction(max : best)
  do i = 1, 8
    best = max(best, int(-i, 16))
  end do
  print *, best ! should be -1
end program
