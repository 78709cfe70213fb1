program twice
  integer :: x
  x = 1
  !$omp target map(to: x) map(from: x)
  x = x + 1
  !$omp end target
  print *, x ! 2
end
