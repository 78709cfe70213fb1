! Scans whose phases can run in two passes. No count divides among four threads.
program scan
  implicit none
  integer :: n
  do n = 0, 7
    call sums(n)
  end do
  call sums(1003)
  call orphaned()
  call collapsed()
  call not_commuting()
contains
  subroutine sums(n)
    integer, intent(in) :: n
    integer :: a(n), b(n), c(n), calls(n), i, s, m, t
    real(8) :: r, q(n)
    a = [(mod(7 * i, 13), i = 1, n)]
    calls = 0
    s = 5
    m = -1
    !$omp parallel do reduction(inscan, +: s) reduction(inscan, max: m) private(t)
    do i = 1, n
      t = a(i)
      calls(i) = calls(i) + 1
      if (t > 3) s = s + t
      m = max(m, t)
      !$omp scan inclusive(s, m)
      b(i) = s
      c(i) = m
    end do
    if (any(calls /= 1)) error stop 'an input phase did not run once'
    if (s /= 5 + sum(a, a > 3)) error stop 'inclusive total'
    do i = 1, n
      if (b(i) /= 5 + sum(a(:i), a(:i) > 3) .or. c(i) /= maxval(a(:i))) error stop 'inclusive'
    end do

    r = 0.5d0
    !$omp parallel do reduction(inscan, +: r)
    do i = n, 1, -2
      q(i) = r
      !$omp scan exclusive(r)
      r = r + a(i)
    end do
    if (r /= 0.5d0 + sum(a(n:1:-2))) error stop 'exclusive total'
    do i = n, 1, -2
      if (q(i) /= 0.5d0 + sum(a(n:i + 2:-2))) error stop 'exclusive'
    end do

    s = 0
    !$omp parallel do simd reduction(inscan, +: s)
    do i = 1, n
      s = a(i) ! each iteration has a copy of its own, so it need not add
      !$omp scan inclusive(s)
      b(i) = s
    end do
    if (any(b /= [(sum(a(:i)), i = 1, n)])) error stop 'do simd'

    s = 1
    !$omp simd reduction(inscan, +: s)
    do i = 1, n
      b(i) = s
      !$omp scan exclusive(s)
      s = s + a(i)
    end do
    if (s /= 1 + sum(a) .or. any(b /= [(1 + sum(a(:i - 1)), i = 1, n)])) error stop 'simd'
  end subroutine

  subroutine orphaned()
    integer :: b(50), s, round, i
    s = 0
    !$omp parallel private(round)
    do round = 1, 3
      call count_up(b, s)
    end do
    !$omp end parallel
    if (s /= 150 .or. any(b /= [(100 + i, i = 1, 50)])) error stop 'orphaned'
  end subroutine

  subroutine count_up(b, s)
    integer :: b(50), s, i
    !$omp do reduction(inscan, +: s)
    do i = 1, 50
      s = s + 1
      !$omp scan inclusive(s)
      b(i) = s
    end do
  end subroutine

  subroutine collapsed()
    integer :: b(3, 7), s, i, j
    s = 0
    !$omp parallel do collapse(2) reduction(inscan, +: s)
    do j = 1, 7
      do i = 1, 3
        b(i, j) = s
        !$omp scan exclusive(s)
        s = s + 1
      end do
    end do
    if (any(reshape(b, [21]) /= [(i, i = 0, 20)])) error stop 'collapsed'
  end subroutine

  ! The last value that is not zero: the shares must be combined in their order.
  subroutine not_commuting()
    integer :: b(30), s, i
    !$omp declare reduction(latest: integer: omp_out = merge(omp_in, omp_out, omp_in /= 0)) initializer(omp_priv = 0)
    s = -1
    !$omp parallel do reduction(inscan, latest: s)
    do i = 1, 30
      if (mod(i, 11) == 0) s = i
      !$omp scan inclusive(s)
      b(i) = s
    end do
    if (s /= 22 .or. any(b /= [(merge(i / 11 * 11, -1, i > 10), i = 1, 30)])) error stop 'order'
  end subroutine
end program
