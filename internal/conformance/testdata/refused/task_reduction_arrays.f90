! Task reductions of arrays and allocatables, joined through the descriptors of other procedures.
program task_reduction_arrays
  implicit none
  integer :: threads, k, i, total(3), wide(6)
  real(8), allocatable :: grid(:, :), scalar
  do threads = 1, 3
    total = 0
    wide = 0
    grid = reshape([(1d0, i = 1, 6)], [2, 3])
    scalar = 0
    !$omp parallel num_threads(threads)
    !$omp single
    !$omp taskgroup task_reduction(+: total, grid, scalar)
    do k = 1, 10
      call from_zero(total, k)
      call assumed(grid)
      call plain(scalar)
    end do
    !$omp end taskgroup
    call strided(wide(::2))
    !$omp end single
    !$omp end parallel
    if (any(total /= [110, 0, 55]) .or. any(grid(1, :) /= 1) .or. any(grid(2, :) /= 11)) error stop 1
    if (scalar /= 10 .or. any(wide /= [0, 0, 10, 0, 0, 0])) error stop 2
  end do
contains
  subroutine from_zero(sums, amount)
    integer :: sums(0:2)
    integer, value :: amount
    !$omp task in_reduction(+: sums) firstprivate(amount)
    sums(2) = sums(2) + amount
    call nested(sums, 2 * amount)
    !$omp end task
  end subroutine

  subroutine nested(sums, amount)
    integer :: sums(3)
    integer, value :: amount
    !$omp task in_reduction(+: sums) firstprivate(amount)
    sums(1) = sums(1) + amount
    !$omp end task
  end subroutine

  subroutine assumed(cells)
    real(8) :: cells(:, :)
    !$omp task in_reduction(+: cells)
    cells(2, :) = cells(2, :) + 1
    !$omp end task
  end subroutine

  subroutine plain(x)
    real(8) :: x
    !$omp task in_reduction(+: x)
    x = x + 1
    !$omp end task
  end subroutine

  subroutine strided(sums)
    integer :: sums(:), j
    !$omp taskloop reduction(+: sums) num_tasks(3)
    do j = 1, 4
      sums(2) = sums(2) + j
    end do
  end subroutine
end program
