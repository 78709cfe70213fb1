! Each element gets the sum so far, so this prints 1 3 6 10 15 21.
program running
  integer :: sums(6), s, i
  s = 0
  !$omp parallel do reduction(inscan, +: s)
  do i = 1, 6
    s = s + i
    !$omp scan inclusive(s)
    sums(i) = s
  end do
  print *, sums
end program
