program one_row
  integer :: j, a(3, 4)
  a = 0
  !$omp target enter data map(to: a)
  do j = 1, 4
    a(2, j) = j
  end do
  !$omp target update to(a(2, 1:4))
  !$omp target exit data map(from: a)
  print *, (a(2, j), j = 1, 4) ! 1 2 3 4
end
