! The map arrays and the runtime call belong to line 8, the directive's.
program wrong_line
  implicit none
  integer, save :: n
  !$omp declare target enter(n)
  n = 1
  n = n + 2
  !$omp target update to(n)
  print *, n ! 3
end program
