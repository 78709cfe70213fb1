! The last values of linear variables and simd indices, in loops that are divided or empty.
! flags: -fopenmp-version=45
module counters
  integer :: in_module
end module

program linear_ends
  use counters
  implicit none
  integer :: n, threads
  do threads = 1, 3
    do n = 0, 40, 5
      call shared_out(n)
      call indices(n)
    end do
  end do
contains
  subroutine shared_out(n)
    integer :: n, i, pos, seen(40)
    integer(8) :: long
    integer(2) :: short
    pos = 7
    long = 5
    short = 3
    in_module = 1
    !$omp parallel num_threads(threads)
    !$omp do simd linear(pos: 2) linear(long: -3) schedule(static, 2)
    do i = 1, n
      pos = pos + 2
      long = long - 3
      seen(i) = pos
    end do
    !$omp do simd linear(pos) schedule(dynamic)
    do i = n, 1, -1
      pos = pos + 1
    end do
    !$omp do linear(short) schedule(static, 3)
    do i = 1, n
      short = short + 1_2
    end do
    !$omp do linear(in_module)
    do i = 1, n
      in_module = in_module + 1
    end do
    !$omp end parallel
    !$omp simd linear(long: n)
    do i = 1, n
      long = long + n
    end do
    if (pos /= 7 + 3 * n .or. long /= 5 - 3 * n + n * n .or. short /= 3 + n .or. in_module /= 1 + n) error stop 1
    if (any(seen(:n) /= [(7 + 2 * i, i = 1, n)])) error stop 2
  end subroutine

  subroutine indices(n)
    integer :: n, i, a(0:40)
    !$omp simd
    do i = 1, n
      a(i) = i
    end do
    if (i /= n + 1) error stop 3
    !$omp simd
    do i = n, 0, -5
      a(i) = 0
    end do
    if (i /= -5) error stop 4
    !$omp parallel do simd num_threads(threads) schedule(dynamic, 2)
    do i = 0, n, 5
      a(i) = i
    end do
    if (i /= n + 5) error stop 6
    !$omp teams distribute parallel do simd num_teams(2)
    do i = 0, n
      a(i) = i
    end do
    if (i /= n + 1) error stop 7
  end subroutine
end program
