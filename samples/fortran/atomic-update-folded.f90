! One iteration sets the flag, so this prints T.
program flagged
  integer :: i
  logical :: found
  found = .false.
  !$omp parallel do
  do i = 1, 8
    if (i == 5) then
      !$omp atomic update
      found = found .or. .true.
    end if
  end do
  print *, found
end program
