! The second task must wait for the first one's event, which comes after x is set. This prints 2.
program undeferred
  use omp_lib
  integer(omp_event_handle_kind) :: event
  integer :: x, seen
  x = 1
  !$omp parallel num_threads(1)
  !$omp task detach(event) if(.false.) depend(out: x)
  !$omp end task
  !$omp task depend(in: x)
  seen = x
  !$omp end task
  x = 2
  call omp_fulfill_event(event)
  !$omp end parallel
  print *, seen
end program
