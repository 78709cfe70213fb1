! use_device_addr gives the device's data for each kind of variable that has a descriptor.
program device_addresses
  use iso_c_binding
  use omp_lib
  implicit none
  real(8), allocatable, target :: grid(:, :)
  integer, allocatable :: one
  integer, target :: fixed(8)
  integer, pointer :: view(:)
  allocate(grid(2:4, 3), source=1d0)
  allocate(one, source=1)
  fixed = 1
  view => fixed(3:6)
  !$omp target data map(tofrom: grid, fixed)
  !$omp target data map(tofrom: one) use_device_addr(grid, view, one)
  if (any(lbound(grid) /= [2, 1]) .or. size(view) /= 4) error stop 'the bounds'
  !$omp target has_device_addr(grid, view, one)
  grid(3, 2) = 7
  view(2) = 8
  one = 9
  !$omp end target
  !$omp end target data
  call assumed_shape(fixed)
  call dummy(grid, .true.)
  if (any(fixed /= 1) .or. any(grid /= 1)) error stop 'the kernel wrote to the host''s data'
  !$omp end target data
  if (grid(3, 2) /= 7 .or. grid(4, 3) /= 5 .or. sum(grid) /= 19) error stop 'an allocatable'
  if (any(fixed /= [6, 1, 1, 8, 1, 1, 1, 1]) .or. one /= 9) error stop 'a pointer, a dummy or a scalar'
  call dummy(grid, .false.)
  print *, 'ok'
contains
  subroutine assumed_shape(a)
    integer, target :: a(:)
    !$omp target data use_device_addr(a)
    !$omp target has_device_addr(a)
    a(1) = size(a) - 2
    !$omp end target
    !$omp end target data
  end subroutine

  subroutine dummy(a, offloading)
    real(8), allocatable, target :: a(:, :)
    logical :: offloading
    type(c_ptr) :: host
    host = c_loc(a)
    !$omp target data use_device_addr(a) if(offloading)
    if (c_associated(c_loc(a), host) .eqv. offloading) error stop 'the address'
    !$omp target has_device_addr(a) if(offloading)
    a(4, 3) = 5
    !$omp end target
    !$omp end target data
  end subroutine
end program
