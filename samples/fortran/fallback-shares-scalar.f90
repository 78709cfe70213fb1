program countdown
  integer :: n, total
  n = 3
  total = 0
  !$omp target map(tofrom: total)
  do while (n > 0)
    total = total + n
    n = n - 1
  end do
  !$omp end target
  print *, total, n ! 6 3
end
