program each_own
  integer :: i, total
  total = 0
  !$omp parallel num_threads(2)
  !$omp target map(tofrom: total)
  !$omp do
  do i = 1, 8
    !$omp atomic
    total = total + 1
  end do
  !$omp end target
  !$omp end parallel
  print *, total ! 16
end
