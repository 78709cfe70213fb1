program swapped
  complex :: current, previous
  current = (1, 2)
  !$omp atomic capture
  previous = current
  current = (3, 4)
  !$omp end atomic
  print *, nint(real(previous)), nint(real(current)) ! should be 1 3
end program
