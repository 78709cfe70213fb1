! A user-defined mapper becomes a function that has no subprogram.
program mapper
  implicit none
  type pair
    integer :: first, second
  end type
  !$omp declare mapper(only_first: pair :: p) map(p%first)
  type(pair) :: x
  x%first = 1
  !$omp target map(mapper(only_first), tofrom: x)
  x%first = x%first + 1
  !$omp end target
  print *, x%first ! 2
end program
