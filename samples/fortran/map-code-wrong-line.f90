! The map arrays and the runtime call belong to line 7, the directive's.
program wrong_line
  implicit none
  integer :: a(4)
  a(1) = 1
  a(2) = 2
  !$omp target enter data map(to: a)
  !$omp target exit data map(delete: a)
  print *, a(1) + a(2) ! 3
end program
