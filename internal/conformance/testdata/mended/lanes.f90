! Arrays that belong to one thread, in loops that the optimizer may vectorize.
! flags: -O2
program lanes
  implicit none
  integer, parameter :: n = 4096
  integer :: i, keys(n), picked(n), rows(4, 0:1)
  real :: bins(4)
  keys = [(1 + mod(i / 16, 4), i = 0, n - 1)]
  bins = 0
  call in_chunks(n, keys, bins)
  call in_lanes(n, keys, bins)
  if (any(bins /= n / 2)) error stop 1
  rows = 0
  call by_thread(n, keys, rows)
  if (any(sum(rows, 2) /= n / 4)) error stop 2
  call from_table(n, keys, picked)
  if (any(picked /= keys * [(i, i = 1, n)])) error stop 3
end program

subroutine in_chunks(n, keys, bins)
  integer :: n, i, keys(n)
  real :: bins(4)
  !$omp parallel do schedule(static, 256) reduction(+:bins)
  do i = 1, n
    bins(keys(i)) = bins(keys(i)) + 1
  end do
end subroutine

subroutine in_lanes(n, keys, bins)
  integer :: n, i, keys(n)
  real :: bins(4)
  !$omp simd reduction(+:bins)
  do i = 1, n
    bins(keys(i)) = bins(keys(i)) + 1
  end do
end subroutine

subroutine by_thread(n, keys, rows)
  use omp_lib
  integer :: n, i, me, keys(n), rows(4, 0:1)
  !$omp parallel num_threads(2) private(me)
  me = omp_get_thread_num()
  !$omp do schedule(static, 256)
  do i = 1, n
    rows(keys(i), me) = rows(keys(i), me) + 1
  end do
  !$omp end parallel
end subroutine

subroutine from_table(n, keys, picked)
  integer :: n, i, keys(n), picked(n), table(4)
  !$omp simd private(table)
  do i = 1, n
    table(1) = i
    table(2) = 2 * i
    table(3) = 3 * i
    table(4) = 4 * i
    picked(i) = table(keys(i))
  end do
end subroutine
