! A line that should get a remark says so in a comment, after "want:". No other line may get one.
module kept
  implicit none
  integer :: g(20)
contains
  subroutine touch()
    g(1) = g(1) + 1
  end subroutine

  subroutine bump(v)
    integer :: v(20)
    !$omp target
    v(1) = v(1) + 1
    !$omp end target
  end subroutine

  subroutine stale_on_each_side()
    integer, allocatable :: a(:)
    allocate(a(100))
    a = 1
    !$omp target enter data map(to: a)
    a = 5
    !$omp target ! want: The kernel reads a, but the host's copy is newer: line 22 writes it
    a(1) = a(1) + 1
    !$omp end target
    print *, a(1) ! want: The host reads a, but the device's copy is newer
    !$omp target update from(a)
    print *, a(1)
    !$omp target update to(a) ! want: Not needed: the device's a is the same already
    !$omp target exit data map(from: a) ! want: Not needed: no kernel has changed a
  end subroutine

  subroutine unused_and_conditional(n)
    integer :: n, spare(10), b(10)
    spare = 0
    b = 0
    !$omp target map(to: spare, b) ! want: Not needed: no kernel uses this copy of spare
    b(1) = 1
    !$omp end target
    if (n > 0) print *, b ! want: The host may read b, but what the kernel wrote was never copied back
  end subroutine

  subroutine right_in_a_loop(n)
    integer :: n, i, step, c(10), total
    c = 0
    total = 0
    !$omp target data map(to: c)
    do step = 1, n
      !$omp target teams distribute parallel do reduction(+: total)
      do i = 1, 10
        c(i) = c(i) + 1
        total = total + c(i)
      end do
      print *, total
      if (step == 2) then
        !$omp target update from(c)
        c(1) = c(2) + 7
        !$omp target update to(c)
      end if
    end do
    !$omp end target data
  end subroutine

  subroutine right_across_calls()
    integer, target :: d(20)
    integer, pointer :: p(:)
    g = 0
    !$omp target
    g(2) = 1
    !$omp end target
    call touch()
    !$omp target data map(tofrom: g)
    call bump(g)
    !$omp end target data
    d = 0
    call point(p, d)
    !$omp target data map(tofrom: d)
    !$omp target
    p(1) = 4
    !$omp end target
    !$omp end target data
    print *, g(1), d(1)
  end subroutine

  subroutine point(p, at)
    integer, pointer :: p(:)
    integer, target :: at(:)
    p => at
  end subroutine

  subroutine right_with_sections()
    integer :: e(10)
    e = 0
    !$omp target map(tofrom: e(1:5))
    e(1) = 1
    !$omp end target
    !$omp target map(tofrom: e(6:10))
    e(6) = 1
    !$omp end target
    print *, sum(e)
  end subroutine
end module

program remarks
  use kept
  implicit none
  integer :: f(10), step
  call stale_on_each_side()
  call unused_and_conditional(1)
  call right_in_a_loop(3)
  call right_across_calls()
  call right_with_sections()
  f = 0
  do step = 1, 2
    !$omp target ! want: Not needed if f stayed on the device
    f(1) = f(1) + step
    !$omp end target
  end do
  print *, f(1)
end program
