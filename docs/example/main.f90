program rod
  use sweep
  implicit none
  call fill
  !$omp parallel num_threads(2)
  !$omp single
  call warm
  call cool
  !$omp end single
  !$omp end parallel
  print '(a, i0)', 'heat: ', sum(heat)
  if (sum(heat) /= 56) error stop
end program
