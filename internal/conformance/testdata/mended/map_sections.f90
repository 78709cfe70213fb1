! Sections with single subscripts, of each kind of array, land on the right elements.
program map_sections
  implicit none
  integer, allocatable, target :: a(:, :, :)
  integer, pointer :: p(:, :, :)
  integer :: fixed(0:4, 5, 6), i, j
  allocate(a(0:4, 5, 6), source=0)
  p => a
  fixed = 0
  i = 3
  j = 4
  !$omp target map(tofrom: a(1:3, i, j), fixed(1:3, i, j))
  a(1:3, i, j) = 1
  fixed(1:3, i, j) = 1
  !$omp end target
  !$omp target map(tofrom: p(2, 2, 5:5), fixed(2, 2, 5:5))
  p(2, 2, 5) = 2
  fixed(2, 2, 5) = 2
  !$omp end target
  call assumed(a)
  call explicit(a, 5, 5)
  fixed(:, 1, 2) = 3
  fixed(:, 5, 6) = 4
  print *, sum(a), sum(fixed)
  if (any(a /= fixed) .or. sum(a) /= 40) error stop
contains
  subroutine assumed(x)
    integer :: x(:, :, :)
    !$omp target map(tofrom: x(:, 1, 2))
    x(:, 1, 2) = 3
    !$omp end target
  end subroutine

  subroutine explicit(x, m, n)
    integer :: m, n, x(m, n, 6)
    !$omp target map(tofrom: x(:, n, 6))
    x(:, n, 6) = 4
    !$omp end target
  end subroutine
end program
