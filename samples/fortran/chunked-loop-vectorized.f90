! Neighbouring iterations add to the same bin, so they cannot run side by side.
subroutine histogram(n, keys, bins)
  integer :: n, i, keys(n)
  real :: bins(4)
  !$omp parallel do schedule(static, 256) reduction(+: bins)
  do i = 1, n
    bins(keys(i)) = bins(keys(i)) + 1
  end do
end subroutine

program chunks
  real :: bins(4)
  bins = 0
  call histogram(1024, spread(2, 1, 1024), bins)
  print *, int(bins)
end program
