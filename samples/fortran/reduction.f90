! Each thread adds up its own share, and the runtime combines the shares.
program add_up
  implicit none
  integer :: i, total
  total = 0
  !$omp parallel do reduction(+: total)
  do i = 1, 100
    total = total + i
  end do
  print *, total ! 5050
end program
