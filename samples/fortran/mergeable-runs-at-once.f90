! The other thread is kept busy, so deferred tasks wait until the taskwait. This prints 0.
program merged
  use omp_lib
  integer :: k, ran, free, seen
  ran = 0
  free = 0
  !$omp parallel num_threads(2) private(seen)
  if (omp_get_thread_num() == 0) then
    do k = 1, 4
      !$omp task mergeable
      !$omp atomic update
      ran = ran + 1
      !$omp end task
    end do
    print *, ran
    !$omp atomic write
    free = 1
  else
    seen = 0
    do while (seen == 0)
      !$omp atomic read
      seen = free
    end do
  end if
  !$omp end parallel
end program
