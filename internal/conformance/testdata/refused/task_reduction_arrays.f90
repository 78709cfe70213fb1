! Task reductions of an array, an allocatable and a complex, with tasks in tasks.
program task_reduction_arrays
  implicit none
  integer :: i, a(4)
  integer, allocatable :: b(:)
  complex(8) :: z
  a = 1
  allocate(b(2:4), source=0)
  z = 0
  !$omp parallel
  !$omp single
  !$omp taskgroup task_reduction(+: a, z) task_reduction(+: b)
  do i = 1, 20
    !$omp task in_reduction(+: a, z) in_reduction(+: b) firstprivate(i)
    a(mod(i, 4) + 1) = a(mod(i, 4) + 1) + i
    b = b + [i, 2 * i, 3 * i]
    !$omp task in_reduction(+: a, z)
    a = a + 1
    z = z + (1, 2)
    !$omp end task
    !$omp end task
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  print *, a, b, z
  if (any(a /= [81, 66, 71, 76]) .or. any(b /= [210, 420, 630]) .or. z /= (20, 40)) error stop
end program
