program outer_task_loses_index
  implicit none
  integer :: visits(21), i
  visits = 0
  !$omp parallel num_threads(2)
  !$omp single
  do i = 1, 20
    !$omp task
    !$omp task
    !$omp atomic
    visits(i) = visits(i) + 1
    !$omp end task
    !$omp end task
  end do
  !$omp end single
  !$omp end parallel
  if (any(visits(1:20) /= 1)) then
    print '(a, *(i3))', 'visits:', visits
    error stop
  end if
  print *, 'ok'
end program
