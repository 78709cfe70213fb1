program few
  integer :: row, col, a(8, 2)
  !$omp target teams distribute thread_limit(4) map(from: a)
  do row = 1, 2
    !$omp parallel do
    do col = 1, 8
      a(col, row) = 1
    end do
    !$omp parallel do
    do col = 1, 8
      a(col, row) = a(col, row) + 1
    end do
  end do
  print *, sum(a) ! 32
end
