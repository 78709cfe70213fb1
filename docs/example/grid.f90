! The cells of a rod, and the heat in each.
module grid
  implicit none
  integer, parameter :: cells = 12
  integer :: heat(cells), last_filled
contains
  subroutine fill
    integer :: i
    !$omp parallel do num_threads(2)
    do i = 1, cells
      heat(i) = i
      last_filled = i
    end do
  end subroutine
end module
