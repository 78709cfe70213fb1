! An x87 real holds 10 bytes, and takes 16 in an array.
program unpadded
  implicit none
  real(10) :: a(4)
  a(4) = 1
  !$omp target map(tofrom: a)
  a(4) = 2
  !$omp end target
  print *, int(a(4)) ! 2
end program
