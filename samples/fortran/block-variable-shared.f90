program local
  implicit none
  integer :: total, i
  total = 0
  !$omp parallel
  !$omp single
  do i = 1, 20
    block
      integer :: square
      square = i * i
      !$omp task
      !$omp atomic
      total = total + square
      !$omp end task
    end block
  end do
  !$omp end single
  !$omp end parallel
  print *, total ! should be 2870
end program
