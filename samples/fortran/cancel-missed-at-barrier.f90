! With OMP_CANCELLATION=true, no thread gets past the loop's barrier. This prints 0.
program cancelled
  use omp_lib
  integer :: a(8), i, passed
  passed = 0
  !$omp parallel num_threads(2)
  !$omp cancel parallel if(omp_get_thread_num() == 0)
  !$omp do
  do i = 1, 8
    a(i) = i
  end do
  !$omp atomic update
  passed = passed + 1
  !$omp end parallel
  print *, passed
end program
