! Reductions over teams and threads, and launches from several host threads at once.
program device_reductions
  implicit none
  integer :: i, j, s, top, counts(8)
  real(8) :: v(3)
  s = 0; top = 0; v = 0; counts = 0
  !$omp target teams distribute reduction(+: s) num_teams(3)
  do j = 1, 5
    !$omp parallel do reduction(+: s)
    do i = 1, 4
      s = s + i
    end do
  end do
  !$omp target teams distribute parallel do simd reduction(max: top) reduction(+: v)
  do i = 1, 100
    top = max(top, i)
    v = v + i
  end do
  !$omp parallel do num_threads(4)
  do i = 1, 8
    !$omp target teams map(counts(i:i)) num_teams(3)
    counts(i) = counts(i) + 1
    !$omp end target teams
  end do
  if (s /= 50 .or. top /= 100 .or. any(v /= 5050) .or. any(counts /= 3)) error stop
end program
