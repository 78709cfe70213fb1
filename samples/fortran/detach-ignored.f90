! The second task must wait for the event, which comes after x is set. This prints 2.
program detached
  use omp_lib
  integer(omp_event_handle_kind) :: event
  integer :: x, seen
  double precision :: start
  x = 1
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task detach(event) depend(out: x)
  !$omp end task
  !$omp task depend(in: x)
  seen = x
  !$omp end task
  start = omp_get_wtime()
  do while (omp_get_wtime() < start + 0.2)
  end do
  x = 2
  call omp_fulfill_event(event)
  !$omp end single
  !$omp end parallel
  print *, seen
end program
