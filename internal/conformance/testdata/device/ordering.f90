! lastprivate, ordered and task dependences, in a kernel.
program device_ordering
  implicit none
  integer :: i, last, digits, s
  last = 0; digits = 0; s = 0
  !$omp target map(last, digits, s)
  !$omp parallel do lastprivate(last) schedule(dynamic, 3)
  do i = 1, 20
    last = 2 * i
  end do
  !$omp parallel do ordered
  do i = 1, 5
    !$omp ordered
    digits = 10 * digits + i
    !$omp end ordered
  end do
  !$omp task depend(out: s) shared(s)
  s = 3
  !$omp end task
  !$omp task depend(inout: s) shared(s) if(.false.)
  s = 2 * s
  !$omp end task
  !$omp end target
  if (last /= 40 .or. digits /= 12345 .or. s /= 6) error stop
end program
