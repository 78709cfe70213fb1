! The loops have 2^32 iterations between them. The first one ends the program, and prints 1 1.
program large_nest
  integer :: i, j
  !$omp parallel do collapse(2) num_threads(1)
  do i = 1, 65536
    do j = 1, 65536
      print *, i, j
      stop
    end do
  end do
  print *, 'none'
end program
