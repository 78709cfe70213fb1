! Each call needs a temporary for i + 1, and one is enough for a whole task. This prints 2000001.
program long_task
  integer :: i, last
  !$omp taskloop num_tasks(1) shared(last)
  do i = 1, 2000000
    call put(i + 1, last)
  end do
  print *, last
end program

subroutine put(value, to)
  integer :: value, to
  to = value
end subroutine
