! Only the thread that runs the last iteration may write pos back. This prints 200.
program positions
  integer :: i, pos
  pos = 0
  !$omp parallel do simd linear(pos: 2) num_threads(2)
  do i = 1, 100
    pos = pos + 2
  end do
  print *, pos
end program
