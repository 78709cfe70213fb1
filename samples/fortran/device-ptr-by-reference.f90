program address_on_device
  use iso_c_binding, only: c_ptr, c_loc, c_associated
  implicit none
  integer, target :: cell
  type(c_ptr) :: address
  address = c_loc(cell)
  !$omp target data map(to : cell)
  !$omp target data use_device_ptr(address)
  print *, c_associated(address, c_loc(cell)) ! should be F
  !$omp end target data
  !$omp end target data
end program
