program whose
  implicit none
  integer, external :: omp_get_thread_num
  integer, save :: mine
  !$omp threadprivate(mine)
  integer :: seen, answer
  seen = -1
  !$omp parallel num_threads(2) private(answer)
  mine = omp_get_thread_num()
  !$omp master
  !$omp task
  !$omp atomic write
  seen = mine
  !$omp end task
  answer = -1
  do while (answer < 0) ! so that the other thread runs the task
    !$omp atomic read
    answer = seen
  end do
  !$omp end master
  !$omp end parallel
  print *, seen ! should be 1
end program
