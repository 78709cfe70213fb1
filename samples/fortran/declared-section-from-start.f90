module tables
  integer :: table(5) = 0
  !$omp declare target(table)
end module

program middle
  use tables
  integer :: i
  do i = 1, 5
    table(i) = i
  end do
  !$omp target update to(table(3:4))
  !$omp target update from(table)
  print *, table ! 0 0 3 4 0
end
