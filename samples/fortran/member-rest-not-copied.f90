program whole_and_part
  type record
    integer :: id, cells(4)
  end type
  type(record) :: x
  x%cells = 1
  !$omp target map(tofrom: x, x%cells(2:3))
  x%cells = 2
  !$omp end target
  print *, x%cells ! 2 2 2 2
end
