! Taskloops over every kind of range, held against the same loops run serially.
program taskloop_ranges
  implicit none
  integer :: first, last, step
  !$omp parallel private(first, last, step)
  !$omp single
  do first = -7, 7, 7
    do last = -9, 9, 3
      do step = -5, 5
        if (step /= 0) call try(first, last, step)
      end do
    end do
  end do
  call extremes()
  !$omp end single
  !$omp end parallel
contains
  subroutine try(first, last, step)
    integer, intent(in) :: first, last, step
    integer :: i, j, want(-9:9), got(-9:9), wide(-9:9), narrow(-9:9), pairs(-9:9, 3)
    integer(8) :: k
    integer(2) :: h
    want = 0
    want(first:last:step) = 1
    got = 0
    wide = 0
    narrow = 0
    pairs = 0
    !$omp taskloop shared(got) grainsize(2)
    do i = first, last, step
      got(i) = got(i) + 1
    end do
    !$omp taskloop shared(wide) num_tasks(3)
    do k = first, last, step
      wide(k) = wide(k) + 1
    end do
    !$omp taskloop shared(narrow) if(step > 2)
    do h = int(first, 2), int(last, 2), int(step, 2)
      narrow(h) = narrow(h) + 1
    end do
    !$omp taskloop shared(pairs) collapse(2)
    do j = 3, 1, -1
      do i = first, last, step
        pairs(i, j) = pairs(i, j) + 1
      end do
    end do
    if (any(got /= want .or. wide /= want .or. narrow /= want) .or. any(pairs /= spread(want, 2, 3))) then
      print *, first, last, step
      error stop
    end if
  end subroutine

  subroutine extremes()
    integer :: i, count
    integer(8) :: k
    count = 0
    !$omp taskloop shared(count)
    do i = -2000000000, 2000000000, 1000000000
      !$omp atomic
      count = count + 1
    end do
    !$omp taskloop shared(count)
    do k = 50000000000_8, -50000000000_8, -10000000000_8
      !$omp atomic
      count = count + 1
    end do
    if (count /= 16) error stop
  end subroutine
end program
