! Warms the cells from the left, and cools every third one from the right.
module sweep
  use grid
  implicit none
contains
  subroutine warm
    integer :: i
    !$omp taskloop
    do i = 1, cells
      heat(i) = heat(i) + 1
    end do
  end subroutine

  subroutine cool
    integer :: i
    !$omp taskloop
    do i = cells, 1, -3
      heat(i) = 0
    end do
  end subroutine
end module
