subroutine tally(bins)
  integer(2) :: bins(3)
  !$omp target parallel reduction(+: bins)
  bins(3) = bins(3) + 1_2
  !$omp end target parallel
end
