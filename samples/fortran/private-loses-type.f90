program shapes
  type shape
    integer :: sides = 0
  end type
  type, extends(shape) :: square
    real :: edge = 1
  end type
  class(shape), allocatable :: figure
  allocate(square :: figure)
  !$omp parallel num_threads(1) private(figure)
  print *, same_type_as(figure, square()) ! should be T
  !$omp end parallel
end program
