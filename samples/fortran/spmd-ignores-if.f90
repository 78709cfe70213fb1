program small
  integer :: i, n, a(8)
  n = 8
  a = 0
  !$omp target parallel do if(parallel: n > 100) map(tofrom: a)
  do i = 1, n
    a(i) = a(i) + 1
  end do
  print *, sum(a) ! 8
end
