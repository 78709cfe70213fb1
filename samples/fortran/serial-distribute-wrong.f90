! Every iteration runs once, so this prints 100.
program serial
  integer :: i, n, hits(100)
  n = 100
  hits = 0
  !$omp teams distribute parallel do num_teams(2) if(n > 1000)
  do i = 1, n
    hits(i) = hits(i) + 1
  end do
  print *, sum(hits)
end program
