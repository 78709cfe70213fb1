! There are more threads than iterations. This prints 2.
program few
  integer :: i, j
  j = 0
  !$omp parallel do linear(j) schedule(dynamic) num_threads(8)
  do i = 1, 2
    j = j + 1
  end do
  print *, j
end program
