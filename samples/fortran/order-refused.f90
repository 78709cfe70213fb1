! The iterations may run in any order. This prints 1275.
program any_order
  integer :: i, a(50)
  !$omp parallel do order(concurrent)
  do i = 1, 50
    a(i) = i
  end do
  print *, sum(a)
end program
