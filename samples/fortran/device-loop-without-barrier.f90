program mirror
  integer :: i, a(64), b(64)
  !$omp target parallel map(from: a, b)
  !$omp do
  do i = 1, 64
    a(i) = i
  end do
  !$omp do
  do i = 1, 64
    b(i) = a(65 - i)
  end do
  !$omp end target parallel
  print *, sum(b) ! 2080
end
