program nested
  implicit none
  type shelf
    integer, allocatable :: books(:)
  end type
  type cupboard
    type(shelf) :: shelves(3)
  end type
  type(cupboard) :: store
  allocate(store%shelves(3)%books(2))
  !$omp parallel num_threads(1) firstprivate(store)
  print *, size(store%shelves(3)%books) ! should be 2
  !$omp end parallel
end program
