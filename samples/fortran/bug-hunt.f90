! This program is right, and yet it prints 0. What did the compiler do?
program bug_hunt
  implicit none
  complex(8) :: z
  integer :: k
  z = 0
  do k = 1, 5
    !$omp atomic update
    z = z + (0d0, 2d0)
  end do
  print *, nint(aimag(z)) ! should be 10
end program
