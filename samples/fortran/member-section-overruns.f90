program parts
  type pair
    integer :: u(10), v(10)
  end type
  type(pair) :: x
  !$omp target data map(from: x)
  !$omp target map(x%u(3:4), x%v(8:9))
  x%u(3) = 5
  x%v(9) = 6
  !$omp end target
  !$omp end target data
  print *, x%u(3), x%v(9) ! 5 6
end
