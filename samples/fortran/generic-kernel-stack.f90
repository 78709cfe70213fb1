program counter
  integer :: row, col, hits, totals(4)
  !$omp target teams distribute private(hits) map(from: totals)
  do row = 1, 4
    hits = 0
    !$omp parallel do shared(hits)
    do col = 1, 64
      !$omp atomic
      hits = hits + row
    end do
    !$omp parallel shared(hits)
    !$omp masked
    totals(row) = hits
    !$omp end masked
    !$omp end parallel
  end do
  print *, totals ! 64 128 192 256
end
