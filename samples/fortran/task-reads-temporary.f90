program task_private_common_pointer
  implicit none
  real, pointer :: cell
  common /pool/ cell
  real :: total
  total = 0
  !$omp parallel num_threads(2) private(cell)
  allocate(cell)
  cell = 1
  !$omp task private(cell)
  allocate(cell)
  cell = 10
  !$omp atomic
  total = total + cell
  deallocate(cell)
  !$omp end task
  !$omp atomic
  total = total + cell
  deallocate(cell)
  !$omp end parallel
  if (total /= 22) then
    print *, 'total:', total
    error stop
  end if
  print *, 'ok'
end program
