! A deferred launch with both a mapper and a size that is known only at run time.
program deferred
  implicit none
  type pair
    integer :: first, second
  end type
  !$omp declare mapper(only_first: pair :: p) map(p%first)
  type(pair) :: x
  integer :: a(4), n
  x%first = 1
  n = 2
  !$omp target map(mapper(only_first), to: x) map(from: a(1:n)) nowait
  a(2) = x%first + 1
  !$omp end target
  !$omp taskwait
  print *, a(2) ! 2
end program
