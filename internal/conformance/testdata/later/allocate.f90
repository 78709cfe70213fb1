! An allocator that aligns to 4096 bytes shows which copies came from it. Its pool
! is small and has no fallback, so a copy that is not given back exhausts it.
program allocate
  use omp_lib
  implicit none
  integer(omp_allocator_handle_kind) :: pages
  integer :: x, y(10), z(10), round, i
  ! The value of omp_default_mem_space in flang 22's module is not libomp's.
  pages = omp_init_allocator(omp_low_lat_mem_space, 3, [omp_alloctrait(omp_atk_alignment, 4096), &
    omp_alloctrait(omp_atk_pool_size, 200000), omp_alloctrait(omp_atk_fallback, omp_atv_abort_fb)])
  x = 7
  y = [(i, i = 1, 10)]
  do round = 1, 60
    !$omp parallel firstprivate(x, y) private(z) allocate(pages: x, y, z)
    call on_a_page(loc(x), 'scalar')
    call on_a_page(loc(y), 'firstprivate array')
    call on_a_page(loc(z), 'private array')
    if (x /= 7 .or. sum(y) /= 55) error stop 'not copied in'
    x = omp_get_thread_num()
    y = x
    !$omp task firstprivate(x) private(i) allocate(pages: x, i)
    call on_a_page(loc(x), 'task')
    call on_a_page(loc(i), 'task, private')
    if (x < 0 .or. x > 3) error stop 'not copied into the task'
    !$omp end task
    !$omp barrier
    if (any(y /= omp_get_thread_num())) error stop 'shared'
    !$omp end parallel
  end do
  if (x /= 7 .or. sum(y) /= 55) error stop 'an original changed'
  !$omp parallel private(x) allocate(x)
  x = 1
  !$omp end parallel
contains
  subroutine on_a_page(address, what)
    integer(8), value :: address
    character(*) :: what
    if (mod(address, 4096_8) /= 0) error stop what
  end subroutine
end program
