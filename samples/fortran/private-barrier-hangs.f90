! Only the primary thread meets the taskloop. This prints 5.
program both_ways
  integer :: i, x
  x = 3
  !$omp parallel num_threads(2)
  !$omp masked
  !$omp taskloop firstprivate(x) lastprivate(x) num_tasks(2)
  do i = 1, 4
    x = x + 1
  end do
  !$omp end masked
  !$omp end parallel
  print *, x
end program
