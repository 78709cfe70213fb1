! With OMP_MAX_TASK_PRIORITY=9, the tasks of the second taskloop should be the first to run.
program urgent
  integer :: i
  !$omp parallel num_threads(2)
  !$omp single
  !$omp taskloop nogroup priority(1)
  do i = 1, 2
    print *, 'ordinary'
  end do
  !$omp taskloop nogroup priority(9)
  do i = 1, 2
    print *, 'urgent'
  end do
  !$omp end single
  !$omp end parallel
end program
