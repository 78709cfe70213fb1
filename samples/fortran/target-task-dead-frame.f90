! The launch outlives the call that made it. This prints 9.
program later
  integer :: x
  x = 0
  call fire(x)
  !$omp taskwait
  print *, x
contains
  subroutine fire(x)
    integer :: x
    !$omp target map(from: x) nowait
    x = 9
    !$omp end target
  end subroutine
end program
