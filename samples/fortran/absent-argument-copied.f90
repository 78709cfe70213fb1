program absent
  implicit none
  integer :: total
  total = 0
  call add(total)
  print *, total ! should be 1
contains
  subroutine add(total, extra)
    integer, intent(inout) :: total
    integer, intent(in), optional :: extra(4)
    !$omp target map(tofrom : total)
    total = total + 1
    if (present(extra)) total = total + extra(1)
    !$omp end target
  end subroutine
end program
