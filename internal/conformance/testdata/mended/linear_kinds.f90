! Linear variables of several widths, in several loops of one procedure.
program linear_kinds
  implicit none
  integer :: i, j, step, a(40)
  integer(8) :: k, long
  integer(2) :: h
  a = 0
  j = 0
  k = 0
  h = 0
  step = 3
  !$omp simd linear(j: 2)
  do i = 1, 10
    j = j + 2
    a(j) = a(j) + 1
  end do
  !$omp simd linear(j: 1)
  do long = 1, 10
    j = j + 1
    a(j) = a(j) + 1
  end do
  !$omp parallel
  !$omp do linear(k: step)
  do i = 1, 10
    k = k + step
    a(k) = a(k) + 1
  end do
  !$omp do linear(h) schedule(dynamic)
  do i = 20, 2, -2
    h = h + 1_2
    a(30 + h) = a(30 + h) + 1
  end do
  !$omp end parallel
  print *, j, k, h, sum(a), sum(a * [(i, i = 1, 40)])
  if (j /= 30 .or. k /= 30 .or. h /= 10 .or. sum(a * [(i, i = 1, 40)]) /= 885) error stop
end program
