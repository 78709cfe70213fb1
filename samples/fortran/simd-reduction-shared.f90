program histogram
  implicit none
  integer :: counts(50000), round, i
  counts = 0
  do round = 1, 500
    !$omp parallel do simd reduction(+ : counts)
    do i = 1, 50000
      counts(i) = counts(i) + 1
    end do
  end do
  print *, minval(counts) ! should be 500
end program
