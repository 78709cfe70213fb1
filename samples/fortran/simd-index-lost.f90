! After the loop, i is what a serial loop would leave. This prints 11.
program last_index
  integer :: i, a(10)
  i = -1
  !$omp simd
  do i = 1, 10
    a(i) = i
  end do
  print *, i
end program
