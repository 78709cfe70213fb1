program stepping
  integer :: i, slot
  slot = 0
  !$omp target map(tofrom: slot)
  !$omp parallel do linear(slot: 2)
  do i = 1, 8
    slot = slot + 2
  end do
  !$omp end target
  print *, slot ! 16
end
