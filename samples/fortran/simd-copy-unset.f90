program carried
  integer :: i, last
  last = 4
  !$omp parallel do simd firstprivate(last) lastprivate(last)
  do i = 1, 16
    if (i == 16) last = last + 1
  end do
  print *, last ! should be 5
end program
