! Constructs for which a GPU's runtime lacks the function that the host calls.
program substitutes
  implicit none
  integer :: i, total, tasks, looped
  complex(8) :: z, seen, old
  total = 0
  tasks = 0
  looped = 0
  !$omp target map(tofrom: total, tasks, looped) map(from: z, seen, old)
  !$omp atomic write
  z = (1, 2)
  !$omp parallel num_threads(4)
  !$omp do
  do i = 1, 400
    !$omp critical (outer)
    !$omp critical
    total = total + 5
    !$omp end critical
    !$omp end critical (outer)
    !$omp atomic
    z = z + (1, -1)
  end do
  !$omp end parallel
  !$omp atomic read
  seen = z
  !$omp atomic capture
  old = z
  z = (0, 0)
  !$omp end atomic

  !$omp taskgroup task_reduction(+: tasks)
  do i = 1, 4
    !$omp task in_reduction(+: tasks) firstprivate(i)
    tasks = tasks + i
    !$omp end task
  end do
  !$omp end taskgroup
  !$omp taskloop grainsize(strict: 4) reduction(+: looped)
  do i = 1, 10
    looped = looped + i
  end do
  !$omp end target
  if (total /= 2000) error stop 'critical'
  if (seen /= (401, -398) .or. old /= seen .or. z /= 0) error stop 'atomic'
  if (tasks /= 10 .or. looped /= 55) error stop 'a task reduction'
  print *, 'ok'
end program
