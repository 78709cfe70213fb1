! The threads of a generic kernel share their team's variables, of every kind.
module work
contains
  subroutine fill(a, n)
    !$omp declare target
    integer :: n, a(n), i, scratch(n)
    !$omp parallel do
    do i = 1, n
      scratch(i) = i
    end do
    !$omp parallel do
    do i = 1, n
      a(i) = scratch(n + 1 - i)
    end do
  end subroutine
end module

program sharing
  use work
  implicit none
  integer :: row, i, n, hits, bump, sums(4), once(8)
  integer, target :: line(6)
  integer, pointer :: view(:)
  logical :: wide
  nullify(view)
  n = 6
  bump = 10
  sums = 0
  !$omp target teams distribute private(hits, line, view) map(tofrom: sums)
  do row = 1, 4
    call fill(line, n)
    view => line(2:3)
    hits = 0
    !$omp parallel do
    do i = 1, 2
      !$omp atomic
      hits = hits + view(i) * row
    end do
    sums(row) = sums(row) + hits
  end do
  if (any(sums /= [9, 18, 27, 36])) error stop 'the variables of a team'

  !$omp target map(from: hits)
  !$omp parallel num_threads(3)
  !$omp atomic
  bump = bump + 1
  !$omp end parallel
  !$omp parallel
  !$omp end parallel
  hits = bump
  !$omp end target
  if (hits /= 13) error stop 'a scalar that is passed by value'

  !$omp target map(tofrom: sums)
  hits = 0
  !$omp parallel do
  do i = 1, 10
    !$omp atomic
    hits = hits + i
  end do
  sums(1) = sums(1) + hits
  !$omp end target
  if (sums(1) /= 64) error stop 'the code around one parallel loop'

  once = 0
  do i = 0, 1
    wide = i == 1
    !$omp target teams distribute parallel do if(parallel: wide) map(tofrom: once)
    do row = 1, 8
      once(row) = once(row) + 1
    end do
  end do
  if (any(once /= 2)) error stop 'a parallel loop with an if clause'
  print *, 'ok'
end program
