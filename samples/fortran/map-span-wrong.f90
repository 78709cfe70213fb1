! x%kid%b is on the heap, so it cannot be where the mapped part of x ends.
program span
  implicit none
  type child
    integer :: a, b
  end type
  type parent
    integer :: n
    type(child), allocatable :: kid
  end type
  type(parent) :: x
  allocate (x%kid)
  x%kid%a = 1
  x%kid%b = 2
  !$omp target map(tofrom: x%n, x%kid%a, x%kid%b)
  x%n = x%kid%a + x%kid%b
  !$omp end target
  print *, x%n ! 3
end program
