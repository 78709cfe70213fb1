! Each thread's copy comes from the default allocator, and this prints 7.
program placed
  integer :: x
  x = 7
  !$omp parallel firstprivate(x) allocate(x)
  x = x + 1
  !$omp end parallel
  print *, x
end program
