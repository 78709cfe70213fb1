program histogram
  integer :: i, bins(3)
  bins = 0
  !$omp target parallel do num_threads(64) map(tofrom: bins)
  do i = 1, 192
    !$omp critical
    bins(mod(i, 3) + 1) = bins(mod(i, 3) + 1) + 1
    !$omp end critical
  end do
  print *, bins ! 64 64 64
end
