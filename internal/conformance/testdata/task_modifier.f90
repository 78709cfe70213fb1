! Tasks that join the reduction of parallel, do and sections, once it has the task modifier.
program task_modifier
  implicit none
  integer :: i, p, d, s, v(2)
  p = 0
  d = 0
  s = 1
  v = 0
  !$omp parallel reduction(+: p, v) num_threads(3)
  p = p + 1
  call add(p, 10)
  !$omp task in_reduction(+: v)
  v = v + [1, 2]
  !$omp end task
  !$omp end parallel
  !$omp parallel num_threads(3)
  !$omp do reduction(+: d)
  do i = 1, 10
    d = d + i
    call add(d, 100)
  end do
  !$omp sections reduction(*: s)
  !$omp section
  s = s * 2
  !$omp section
  !$omp task in_reduction(*: s)
  s = s * 3
  !$omp end task
  !$omp end sections
  !$omp end parallel
  print *, p, v, d, s
  if (p /= 33 .or. any(v /= [3, 6]) .or. d /= 1055 .or. s /= 6) error stop
contains
  subroutine add(total, n)
    integer :: total
    integer, value :: n
    !$omp task in_reduction(+: total) firstprivate(n)
    total = total + n
    !$omp end task
  end subroutine
end program
