! The allocate clause where flang makes the copies itself, and on a task's array.
! The allocator aligns to 4096 bytes, and its pool runs out if a copy is not given back.
program allocate_regions
  use omp_lib
  implicit none
  integer(omp_allocator_handle_kind) :: pages
  integer :: x, y, v(10), round, i
  pages = omp_init_allocator(omp_low_lat_mem_space, 3, [omp_alloctrait(omp_atk_alignment, 4096), &
    omp_alloctrait(omp_atk_pool_size, 200000), omp_alloctrait(omp_atk_fallback, omp_atv_abort_fb)])
  y = 7
  v = [(i, i = 1, 10)]
  do round = 1, 60
    !$omp parallel
    !$omp single private(x) firstprivate(v) allocate(pages: x, v)
    call on_a_page([loc(x), loc(v)], 'single')
    if (sum(v) /= 55) error stop 'not copied into the single'
    v = 1
    !$omp task firstprivate(v) allocate(pages: v)
    call on_a_page([loc(v)], 'task')
    if (sum(v) /= 10) error stop 'not copied into the task'
    !$omp end task
    !$omp end single
    !$omp end parallel
    !$omp parallel
    call orphan(y)
    !$omp end parallel
    !$omp teams private(x) firstprivate(v) allocate(pages: x, v)
    call on_a_page([loc(x), loc(v)], 'teams')
    if (sum(v) /= 55) error stop 'not copied into the team'
    !$omp end teams
  end do
  if (y /= 7 + 60 .or. sum(v) /= 55) error stop 'the originals'
contains
  subroutine orphan(y)
    integer :: y
    !$omp sections firstprivate(y) private(v) lastprivate(y) allocate(pages: y, v)
    call on_a_page([loc(y), loc(v)], 'sections')
    !$omp section
    v = 0
    y = y + 1
    !$omp end sections
  end subroutine
  subroutine on_a_page(addresses, what)
    integer(8) :: addresses(:)
    character(*) :: what
    if (any(mod(addresses, 4096_8) /= 0)) error stop what
  end subroutine
end program
