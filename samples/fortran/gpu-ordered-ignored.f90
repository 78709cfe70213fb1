program in_order
  integer :: i, next, queue(6)
  next = 0
  !$omp target parallel do ordered map(tofrom: next) map(from: queue)
  do i = 1, 6
    !$omp ordered
    next = next + 1
    queue(next) = i
    !$omp end ordered
  end do
  print *, queue ! 1 2 3 4 5 6
end
