! The task fulfils its own event, through its firstprivate copy of the handle. This prints 1.
program own_event
  use omp_lib
  integer(omp_event_handle_kind) :: event
  integer :: done
  done = 0
  event = 0
  !$omp task detach(event) shared(done)
  done = 1
  call omp_fulfill_event(event)
  !$omp end task
  !$omp taskwait
  print *, done
end program
