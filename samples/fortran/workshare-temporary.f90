program bounds
  implicit none
  real :: grid(12)
  call measure(grid, 2, 3)
contains
  subroutine measure(field, m, n)
    integer, intent(in) :: m, n
    real, intent(in) :: field(0:m, 0:n)
    integer :: last(2)
    !$omp parallel workshare num_threads(2)
    last = ubound(field)
    !$omp end parallel workshare
    print *, last(1), last(2) ! should be 2 3
  end subroutine
end program
