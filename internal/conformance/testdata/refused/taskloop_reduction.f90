! A taskloop's own reduction, and one that joins a taskgroup's.
program taskloop_reduction
  implicit none
  integer :: i, j, s, t, v(3)
  real :: most
  s = 5
  t = 0
  v = 0
  most = 0
  !$omp parallel
  !$omp single
  !$omp taskloop reduction(+: s, v) reduction(max: most) grainsize(7)
  do i = 1, 100
    s = s + i
    v = v + [1, 2, 3]
    most = max(most, real(i))
  end do
  !$omp taskgroup task_reduction(+: t)
  !$omp taskloop in_reduction(+: t) collapse(2) nogroup num_tasks(5)
  do i = 10, 1, -3
    do j = -2, 2, 2
      t = t + 10 * i + j + 1
    end do
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  print *, s, v, most, t
  if (s /= 5055 .or. any(v /= [100, 200, 300]) .or. most /= 100 .or. t /= 672) error stop
end program
