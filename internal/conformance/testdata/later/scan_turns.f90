! Scans whose phases cannot run apart, so that the threads take turns.
program scan_turns
  implicit none
  integer, parameter :: n = 103
  integer :: b(n), w(2, n), v(2), i, s, t

  v = [1, 2]
  !$omp parallel do reduction(inscan, +: v)
  do i = 1, n
    v = v + [1, i]
    !$omp scan inclusive(v)
    w(:, i) = v
  end do
  if (any(w(1, :) /= [(1 + i, i = 1, n)]) .or. any(w(2, :) /= [(2 + i * (i + 1) / 2, i = 1, n)])) error stop 'array'
  if (any(v /= w(:, n))) error stop 'total of an array'

  v = 0
  !$omp parallel do reduction(inscan, +: v)
  do i = 1, n
    w(:, i) = v
    !$omp scan exclusive(v)
    v = v + 1
  end do
  if (any(v /= n) .or. any(w(2, :) /= [(i - 1, i = 1, n)])) error stop 'exclusive array'

  s = 0
  !$omp parallel do reduction(inscan, +: s) lastprivate(t)
  do i = 1, n
    t = s
    b(i) = t
    !$omp scan exclusive(s)
    s = s + 2
  end do
  if (t /= 2 * (n - 1) .or. any(b /= [(2 * (i - 1), i = 1, n)])) error stop 'lastprivate'

  s = 0
  !$omp parallel do reduction(inscan, +: s) private(t)
  do i = 1, n
    t = 3 * i
    s = s + 1
    !$omp scan inclusive(s)
    b(i) = s + t
  end do
  if (any(b /= [(4 * i, i = 1, n)])) error stop 'a variable of both phases'
end program
