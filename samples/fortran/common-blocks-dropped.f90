program blocks
  implicit none
  integer :: width, height, area
  common /across/ width
  common /down/ height
  !$omp threadprivate(/across/, /down/)
  width = 6
  height = 7
  area = 100
  !$omp parallel num_threads(2) copyin(/across/, /down/) reduction(min : area)
  area = width * height
  !$omp end parallel
  print *, area ! should be 42
end program
