! Each pairing of a teams schedule with a threads schedule runs every iteration once.
program dist_schedules
  implicit none
  integer :: i, n, hits(53, 6)
  do n = 0, 53, 53
    hits = 0
    !$omp teams distribute parallel do num_teams(2) dist_schedule(static, 5)
    do i = 1, n
      call hit(i, 1)
    end do
    !$omp teams distribute parallel do num_teams(2) dist_schedule(static)
    do i = n, 1, -1
      call hit(i, 2)
    end do
    !$omp teams distribute parallel do num_teams(2) schedule(static, 3)
    do i = 1, n
      call hit(i, 3)
    end do
    !$omp teams distribute parallel do num_teams(2) schedule(dynamic, 2)
    do i = 1, n
      call hit(i, 4)
    end do
    !$omp teams distribute parallel do num_teams(2) dist_schedule(static, 7) schedule(guided)
    do i = 1, n
      call hit(i, 5)
    end do
    !$omp teams distribute parallel do simd num_teams(2) dist_schedule(static, 7) schedule(static, 2)
    do i = 1, n
      call hit(i, 6)
    end do
    print *, sum(hits, 1)
    if (any(hits /= min(n, 1))) error stop
  end do
contains
  subroutine hit(i, loop)
    integer, intent(in) :: i, loop
    !$omp atomic
    hits(i, loop) = hits(i, loop) + 1
  end subroutine
end program
