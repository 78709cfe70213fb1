! An update of a section with gaps copies that section and nothing else, in each direction.
module shelves
  real(8) :: shelf(4, 3)
  !$omp declare target(shelf)
end module

program update_gaps
  use shelves
  implicit none
  type box
    integer :: id
    integer(2) :: cells(3, 4)
  end type
  integer, target :: a(4, 5, 3), want(4, 5, 3)
  complex, allocatable :: z(:, :)
  integer, pointer :: row(:)
  type(box) :: x
  integer :: i

  call begin
  !$omp target update to(a(2:3, 2:4, 1:2))
  want(2:3, 2:4, 1:2) = a(2:3, 2:4, 1:2)
  call finish('a block')
  call begin
  !$omp target update to(a(:, 2, :), a(4, 5, 2:3)) nowait
  !$omp taskwait
  want(:, 2, :) = a(:, 2, :)
  want(4, 5, 2:3) = a(4, 5, 2:3)
  call finish('two sections, with nowait')
  call begin
  call explicit_shape(a, 4, 15, 3, 2)
  call finish('an empty section')
  call begin
  call explicit_shape(a, 4, 15, 3, 4)
  want(3:4, :, :) = a(3:4, :, :)
  call finish('bounds known at run time')
  call begin
  call assumed_shape(a(::3, 2, :))
  want(::3, 2, 2:) = a(::3, 2, 2:)
  call finish('an assumed-shape section')
  call begin
  row => a(2, 5:1:-2, 3)
  !$omp target update to(row)
  want(2, ::2, 3) = a(2, ::2, 3)
  call finish('a pointer that steps backwards')

  allocate(z(0:2, -1:2), source=(1., 1.))
  x%cells = 1
  shelf = 1
  !$omp target update to(shelf)
  !$omp target data map(to: z, x)
  z = 0
  x%cells = 0
  shelf = 0
  !$omp target update from(z(1, 0:2), x%cells(2:3, :), shelf(3, 2:3))
  !$omp end target data
  if (count(z /= 0) /= 3 .or. any(z(1, 0:2) /= (1., 1.))) error stop 'an allocatable'
  if (any(x%cells(1, :) /= 0) .or. any(x%cells(2:, :) /= 1)) error stop 'a member'
  if (sum(shelf) /= 2 .or. any(shelf(3, 2:) /= 1)) error stop 'a declare target array'
  print *, 'ok'
contains
  subroutine begin
    a = 0
    want = 0
    !$omp target enter data map(to: a)
    a = reshape([(i, i = 1, size(a))], shape(a))
  end subroutine

  subroutine finish(what)
    character(*) :: what
    !$omp target exit data map(from: a)
    if (any(a /= want)) error stop what
  end subroutine

  subroutine explicit_shape(c, m, n, first, last)
    integer :: m, n, c(m, n), first, last
    !$omp target update to(c(first:last, 1:n))
  end subroutine

  subroutine assumed_shape(c)
    integer :: c(:, :)
    !$omp target update to(c(:, 2:))
  end subroutine
end program
