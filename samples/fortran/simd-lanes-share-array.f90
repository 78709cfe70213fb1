! Neighbouring iterations add to the same bin, and the loop has one copy of the bins.
subroutine histogram(n, keys, bins)
  integer :: n, i, keys(n)
  real :: bins(4)
  !$omp simd reduction(+: bins)
  do i = 1, n
    bins(keys(i)) = bins(keys(i)) + 1
  end do
end subroutine

program lanes
  real :: bins(4)
  bins = 0
  call histogram(1024, spread(2, 1, 1024), bins)
  print *, int(bins)
end program
