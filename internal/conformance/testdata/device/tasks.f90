! The CPU device's tasks honour detach, depend, final and a taskloop's grain.
program tasks
  use omp_lib
  implicit none
  integer(omp_event_handle_kind) :: event
  integer :: i, gate, seen, first, starts(10), strict(10), counted(10)
  logical :: inside, outside
  gate = 0
  !$omp target map(tofrom: gate) map(from: event, seen, inside, outside, starts, strict, counted)
  !$omp task detach(event) depend(out: gate) shared(gate)
  gate = 1
  !$omp end task
  !$omp task depend(in: gate) shared(gate, seen)
  seen = gate
  !$omp end task
  gate = 2
  call omp_fulfill_event(event)
  !$omp taskwait

  !$omp task final(.true.) shared(inside)
  inside = omp_in_final()
  !$omp end task
  outside = omp_in_final()

  first = 0
  !$omp taskloop grainsize(4) firstprivate(first) shared(starts)
  do i = 1, 10
    if (first == 0) first = i
    starts(i) = first
  end do
  !$omp taskloop grainsize(strict: 4) firstprivate(first) shared(strict)
  do i = 1, 10
    if (first == 0) first = i
    strict(i) = first
  end do
  !$omp taskloop num_tasks(3) firstprivate(first) shared(counted)
  do i = 10, 1, -1
    if (first == 0) first = i
    counted(i) = first
  end do
  !$omp end target
  if (seen /= 2) error stop 'a task ran before the event that it depends on'
  if (.not. inside .or. outside) error stop 'final'
  if (any(starts /= [1, 1, 1, 1, 1, 6, 6, 6, 6, 6])) error stop 'grainsize'
  if (any(strict /= [1, 1, 1, 1, 5, 5, 5, 5, 9, 9])) error stop 'strict grainsize'
  if (any(counted /= [3, 3, 3, 6, 6, 6, 10, 10, 10, 10])) error stop 'num_tasks'
  print *, 'ok'
end program
