! Each task gets a copy of the array, which must not cost its creator any stack. This prints 600000.
program many_tasks
  integer :: round, total
  integer, allocatable :: table(:)
  table = [1, 2]
  total = 0
  do round = 1, 300000
    !$omp task firstprivate(table) shared(total)
    total = total + table(2)
    !$omp end task
    !$omp taskwait
  end do
  print *, total
end program
