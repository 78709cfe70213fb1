program rows
  integer :: row, col, total, sums(4)
  !$omp target teams distribute private(total) map(from: sums)
  do row = 1, 4
    total = 0
    !$omp parallel do
    do col = 1, 64
      !$omp atomic
      total = total + row
    end do
    sums(row) = total
  end do
  print *, sums ! 64 128 192 256
end
