! What tasks and taskloops copy in and free, and the handles of detached tasks.
program task_copies
  use omp_lib
  implicit none
  integer :: threads
  do threads = 1, 3
    !$omp parallel num_threads(threads)
    !$omp masked
    call both_ways()
    call many_tasks('plum')
    call own_events()
    call undeferred(threads > 5)
    !$omp end masked
    !$omp end parallel
  end do
contains
  subroutine both_ways()
    integer :: i, x
    x = 3
    !$omp taskloop firstprivate(x) lastprivate(x) num_tasks(2) mergeable priority(1_1)
    do i = 1, 4
      x = x + 1
    end do
    if (x /= 5) error stop 1
  end subroutine

  ! So many that the runtime divides them in stages, each with a pattern of its own.
  subroutine many_tasks(text)
    character(*) :: text
    integer :: i, hits(500)
    integer, allocatable :: table(:)
    table = [1, 2, 3]
    hits = 0
    !$omp taskloop firstprivate(table, text) shared(hits) grainsize(1)
    do i = 1, 500
      if (text == 'plum') hits(i) = sum(table)
    end do
    if (any(hits /= 6)) error stop 2
  end subroutine

  subroutine own_events()
    integer(omp_event_handle_kind) :: local
    integer(omp_event_handle_kind), save :: saved
    integer :: k, done
    done = 0
    do k = 1, 20
      !$omp task detach(local) shared(done)
      !$omp atomic update
      done = done + 1
      call omp_fulfill_event(local)
      !$omp end task
      !$omp task detach(saved) shared(done)
      !$omp atomic update
      done = done + 1
      call omp_fulfill_event(saved)
      !$omp end task
    end do
    !$omp taskwait
    if (done /= 40) error stop 3
  end subroutine

  subroutine undeferred(later)
    logical :: later
    integer(omp_event_handle_kind) :: event
    integer :: stage, seen
    stage = 0
    !$omp task depend(out: stage) shared(stage)
    stage = 1
    !$omp end task
    !$omp task detach(event) if(later) depend(inout: stage) shared(stage)
    stage = stage + 1
    !$omp end task
    if (stage /= 2) error stop 4
    !$omp task depend(in: stage) shared(stage, seen)
    seen = stage
    !$omp end task
    !$omp taskyield
    stage = 3
    call omp_fulfill_event(event)
    !$omp taskwait
    if (seen /= 3) error stop 5
  end subroutine
end program
