program shifted
  integer :: values(3) = [10, 20, 30]
  call show(values)
contains
  subroutine show(a)
    integer :: a(0:)
    !$omp single firstprivate(a)
    print *, a(1) ! should be 20
    !$omp end single
  end subroutine
end program
