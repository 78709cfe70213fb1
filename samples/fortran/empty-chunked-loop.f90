! The loop has no iterations, so this prints 0.
program none
  integer :: k, last, hits
  last = 0
  hits = 0
  !$omp parallel do schedule(static, 3) reduction(+: hits)
  do k = 1, last
    hits = hits + 1
  end do
  print *, hits
end program
