program implied
  implicit none
  character(6) :: line
  integer :: i
  i = 77
  !$omp parallel private(line)
  write (line, '(3i2)') (i, i = 1, 3)
  !$omp end parallel
  print *, i ! should be 77
end program
