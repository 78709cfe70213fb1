! The second call's loop has no iterations, and must leave next alone. This prints 12345.
program empty
  integer :: next
  next = 0
  call advance(next, 8)
  next = 12345
  call advance(next, 0)
  print *, next
end program

subroutine advance(next, n)
  integer :: next, n, i
  !$omp simd linear(next)
  do i = 1, n
    next = next + 1
  end do
end subroutine
