subroutine tally(bins)
  integer :: bins(4), i
  !$omp target teams distribute reduction(+: bins)
  do i = 1, 100
    bins(1 + mod(i, 4)) = bins(1 + mod(i, 4)) + 1
  end do
end
