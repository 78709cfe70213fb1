program stepped
  integer, allocatable :: cursor
  integer :: k
  cursor = 5
  !$omp simd linear(cursor)
  do k = 1, 3
    cursor = cursor + 1
  end do
  print *, cursor ! should be 8
end program
