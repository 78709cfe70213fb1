! No task is final, so this prints 0.
program finals
  use omp_lib
  integer :: i, seen(8), depth
  depth = 1
  !$omp parallel
  !$omp single
  !$omp taskloop final(depth > 5) shared(seen)
  do i = 1, 8
    seen(i) = merge(1, 0, omp_in_final())
  end do
  !$omp end single
  !$omp end parallel
  print *, sum(seen)
end program
