program sections
  implicit none
  integer :: a(4)
  a = 1
  !$omp parallel num_threads(2) reduction(+ : a(1:2)) reduction(* : a(3:4))
  a(1) = a(1) + 1
  a(3) = a(3) * 3
  !$omp end parallel
  print *, a(1), a(3) ! should be 3 9
end program
