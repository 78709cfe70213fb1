! The test spells each map of a descriptor as later releases do, with an attach map.
program attach
  implicit none
  real, allocatable :: a(:), none(:)
  integer, pointer :: p(:), q
  integer, target :: first(6), second(6)
  logical :: there
  allocate(a(-2:7), source=1.0)
  allocate(q, source=3)
  !$omp target map(tofrom: a, q, none) map(from: there)
  a = a + lbound(a, 1)
  q = q + 1
  there = allocated(none)
  !$omp end target
  if (any(a /= -1) .or. q /= 4 .or. there) error stop 'whole'

  !$omp target map(tofrom: a(3:5))
  a(4) = 9
  !$omp end target
  if (a(4) /= 9 .or. a(3) /= -1) error stop 'section'

  ! The descriptor is copied again by each target, and must keep the device's pointer.
  a = 0
  !$omp target enter data map(to: a)
  a = 100
  !$omp target
  a = a + 1
  !$omp end target
  !$omp target
  a = a + 1
  !$omp end target
  if (any(a /= 100)) error stop 'the kernel wrote to the host'
  !$omp target update from(a)
  if (any(a /= 2)) error stop 'update'
  !$omp target
  a = a + 1
  !$omp end target
  !$omp target exit data map(from: a)
  if (any(a /= 3)) error stop 'enter and exit'

  first = 1
  second = 2
  p => first
  !$omp target data map(tofrom: p)
  !$omp target
  p = p + 10
  !$omp end target
  if (any(first /= 1)) error stop 'the kernel wrote through the host pointer'
  !$omp end target data
  if (.not. associated(p, first)) error stop 'the host pointer changed'
  p => second
  !$omp target map(tofrom: p)
  p = p + 10
  !$omp end target
  if (any(first /= 11) .or. any(second /= 12)) error stop 'pointer'
end program
