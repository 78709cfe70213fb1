! Each construct here meets a defect. The comment above it says what it suffers:
! an impact, "risk" for harm that has a condition, or "nothing".

subroutine dependences(a, x)
  integer :: a(8), x, i
  !$omp parallel
  !$omp single
  do i = 1, 8
    ! shared-depend-array: nothing
    !$omp task depend(out: a(i))
    !$omp end task
  end do
  !$omp end single
  ! shared-depend-array: nothing
  !$omp task depend(out: x)
  !$omp end task
  !$omp do
  do i = 1, 8
    ! shared-depend-array: result
    !$omp task depend(out: a(i))
    !$omp end task
  end do
  !$omp single
  do i = 1, 8
    !$omp task
    ! shared-depend-array: result
    !$omp task depend(out: a(i))
    !$omp end task
    !$omp end task
  end do
  !$omp end single
  !$omp end parallel
end

subroutine taskloops(a, n)
  integer :: a(-9:99), n, i, m
  m = 20
  ! taskloop-bounds: nothing
  !$omp taskloop shared(a)
  do i = -5, m
    a(i) = 1
  end do
  ! taskloop-bounds: risk
  !$omp taskloop shared(a)
  do i = 1, n
    a(i) = 1
  end do
  ! taskloop-bounds: result
  !$omp taskloop shared(a)
  do i = 1, 0, 3
    a(i) = 1
  end do
  ! taskloop-bounds: result
  !$omp taskloop shared(a)
  do i = n, 1, -1
    a(i) = 1
  end do
  ! taskloop-always-final: nothing
  !$omp taskloop shared(a) final(n > 1)
  do i = 1, 8
    a(i) = 1
  end do
  ! taskloop-always-final: cost
  !$omp taskloop shared(a) final(n > 1)
  do i = 1, 8
    !$omp task shared(a)
    a(i) = 1
    !$omp end task
  end do
  ! strict-ignored: nothing
  !$omp taskloop shared(a) grainsize(strict: 4)
  do i = 1, 12
    a(i) = 1
  end do
  ! strict-ignored: nothing
  !$omp taskloop shared(a) num_tasks(strict: 4)
  do i = 1, 10
    a(i) = 1
  end do
  ! strict-ignored: result
  !$omp taskloop shared(a) grainsize(strict: 4)
  do i = 1, 10
    a(i) = 1
  end do
end

subroutine leagues(a, t)
  integer :: a(99), t, i
  ! teams-reduction-hangs: nothing
  !$omp teams distribute parallel do reduction(+: t)
  do i = 1, 99
    t = t + 1
  end do
  ! teams-reduction-hangs: nothing
  !$omp teams distribute thread_limit(1) reduction(+: t)
  do i = 1, 99
    t = t + 1
  end do
  ! teams-reduction-hangs: result
  !$omp teams distribute reduction(+: t)
  do i = 1, 99
    t = t + 1
  end do
  ! teams-share-reduction: risk
  !$omp teams reduction(+: t)
  t = t + 1
  !$omp end teams
  ! teams-reduction-hangs: nothing
  !$omp teams num_teams(2) reduction(+: t)
  t = t + 1
  !$omp end teams
  ! dist-schedule-overlap: risk
  !$omp teams distribute parallel do schedule(dynamic)
  do i = 1, 99
    a(i) = a(i) + 1
  end do
  ! dist-schedule-overlap: result
  !$omp teams distribute parallel do schedule(dynamic) num_teams(2)
  do i = 1, 99
    a(i) = a(i) + 1
  end do
  ! dist-schedule-overlap: nothing
  !$omp teams distribute parallel do schedule(dynamic) num_teams(1)
  do i = 1, 99
    a(i) = a(i) + 1
  end do
end

subroutine few_rounds(a)
  integer :: a(4), round, i, k
  do round = 1, 10
    ! alloca-in-loop: cost
    !$omp simd linear(k:2)
    do i = 1, 4
      a(i) = k
    end do
  end do
end

subroutine unknown_rounds(a, n)
  integer :: a(4), n, round, i, k
  do round = 1, n
    ! alloca-in-loop: risk
    !$omp simd linear(k:2)
    do i = 1, 4
      a(i) = k
    end do
  end do
end

subroutine nested_rounds(a)
  integer :: a(4), outer, inner, i, k
  do outer = 1, 1000
    do inner = 1, 1000
      ! alloca-in-loop: result
      !$omp simd linear(k:2)
      do i = 1, 4
        a(i) = k
      end do
    end do
  end do
end

subroutine orders(z)
  complex :: z
  ! atomic-libcall-order: nothing
  !$omp atomic update
  z = z * (0.0, 1.0)
end

subroutine events(x)
  use omp_lib
  integer(omp_event_handle_kind) :: event
  integer :: x
  ! detach-ignored: risk
  !$omp task detach(event) shared(x)
  x = 1
  !$omp end task
  call omp_fulfill_event(event)
  ! detach-ignored: result
  !$omp task detach(event) shared(x)
  call start_reading(x, event)
  !$omp end task
  !$omp taskwait
  call omp_fulfill_event(event)
end

subroutine cancelled(found)
  use omp_lib
  integer :: found
  !$omp parallel
  !$omp cancel parallel if(found > 0)
  ! cancel-missed-at-barrier: risk
  !$omp barrier
  !$omp end parallel
  !$omp parallel
  !$omp cancel parallel if(found == omp_get_thread_num())
  ! cancel-missed-at-barrier: result
  !$omp barrier
  !$omp end parallel
end
