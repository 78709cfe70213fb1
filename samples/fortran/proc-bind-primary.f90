! With OMP_PLACES=threads, both threads are bound to one place. This prints T.
program primary
  use omp_lib
  integer :: place(0:1)
  !$omp parallel num_threads(2) proc_bind(primary)
  place(omp_get_thread_num()) = omp_get_place_num()
  !$omp end parallel
  print *, place(0) == place(1)
end program
