! Under the defect, every round allocates k's two copies anew, until the stack runs out.
program rounds
  integer :: round, i, k, a(4)
  do round = 1, 2000000
    k = 0
    !$omp simd linear(k:2)
    do i = 1, 4
      a(i) = k
    end do
  end do
  print *, a
end program
