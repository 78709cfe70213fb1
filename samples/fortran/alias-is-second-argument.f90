! x and its alias are both used in the region. This prints 4.
program aliased
  integer :: x
  x = 1
  associate (alias => x)
    !$omp target
    alias = x + 3
    !$omp end target
  end associate
  print *, x
end program
