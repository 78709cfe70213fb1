! Every schedule of a device's loop runs each iteration once, on the thread and the team that it names.
program schedules
  use omp_lib
  implicit none
  integer, parameter :: n = 23
  integer :: i, j, chunk, last, slot, next, runs(n), thread(n), team(n), queue(n)
  integer(8) :: wide
  runs = 0
  do chunk = 1, 30, 7
    !$omp target parallel do num_threads(3) schedule(static, chunk) map(tofrom: runs) map(from: thread)
    do i = n, 1, -1
      runs(i) = runs(i) + 1
      thread(i) = omp_get_thread_num()
    end do
    if (any(thread /= [(mod((n - i) / chunk, 3), i = 1, n)])) error stop 'static, with a chunk'
  end do

  !$omp target teams distribute parallel do num_teams(2) num_threads(2) dist_schedule(static, 5) schedule(static, 2) &
  !$omp map(tofrom: runs) map(from: thread, team)
  do wide = 1, n
    runs(wide) = runs(wide) + 1
    thread(wide) = omp_get_thread_num()
    team(wide) = omp_get_team_num()
  end do
  if (any(team /= [(mod(i / 5, 2), i = 0, n - 1)])) error stop 'dist_schedule, with threads'
  if (any(thread /= [(mod(mod(i, 5) / 2, 2), i = 0, n - 1)])) error stop 'schedule, within teams'

  !$omp target teams distribute num_teams(3) dist_schedule(static) map(tofrom: runs) map(from: team)
  do i = 1, n
    runs(i) = runs(i) + 1
    team(i) = omp_get_team_num()
  end do
  if (any(team(2:) < team(:n - 1)) .or. team(n) /= 2) error stop 'dist_schedule, with no chunk'

  !$omp target teams distribute parallel do num_teams(2) dist_schedule(static, 4) schedule(dynamic, 2) collapse(2) &
  !$omp map(tofrom: runs) map(from: thread)
  do j = 0, 1
    do i = 1, 10
      runs(10 * j + i) = runs(10 * j + i) + 1
      thread(10 * j + i) = omp_get_thread_num()
    end do
  end do
  runs(21:) = runs(21:) + 1
  if (any(thread(1:19:2) /= thread(2:20:2))) error stop 'dynamic, with a chunk'

  slot = 0
  next = 0
  !$omp target map(tofrom: runs, slot, next) map(from: thread, queue, last)
  call omp_set_schedule(omp_sched_static, 4)
  !$omp parallel num_threads(3)
  !$omp do schedule(runtime) lastprivate(last)
  do i = 1, n
    runs(i) = runs(i) + 1
    thread(i) = omp_get_thread_num()
    last = i
  end do
  !$omp do schedule(simd: guided, 2) linear(slot: 2)
  do i = 1, n
    runs(i) = runs(i) + 1
    slot = slot + 2
  end do
  !$omp end do nowait
  !$omp do schedule(dynamic)
  do i = n, next
    runs(1) = -100
  end do
  !$omp do ordered
  do i = 1, n
    !$omp ordered
    next = next + 1
    queue(next) = i
    !$omp end ordered
  end do
  !$omp do ordered schedule(dynamic, 2)
  do i = 1, n
    !$omp ordered
    if (queue(i) == next - n + 1) next = next + 1
    !$omp end ordered
  end do
  !$omp end parallel
  !$omp end target
  if (any(thread /= [(mod(i / 4, 3), i = 0, n - 1)])) error stop 'runtime'
  if (last /= n .or. slot /= 2 * n) error stop 'the last iteration'
  if (next /= 2 * n) error stop 'ordered'
  if (any(runs /= 10)) error stop 'an iteration was lost or repeated'
  print *, 'ok'
end program
