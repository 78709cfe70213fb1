! No instruction can update z atomically, so the kernel calls a library.
subroutine bump(z)
  complex(8) :: z
  !$omp target map(tofrom: z)
  !$omp atomic update
  z = z + (1, 2)
  !$omp end target
end subroutine
