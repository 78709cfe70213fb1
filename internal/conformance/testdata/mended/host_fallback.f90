! A target region that runs on the host keeps to its clauses, as on a device.
program host_fallback
  use omp_lib
  implicit none
  integer :: i, limit, host, got(4), threads, after
  real(8) :: scale
  logical :: flag
  character(5) :: word
  host = omp_get_initial_device()
  scale = 2
  flag = .true.
  !$omp target if(.false.) map(from: after)
  scale = scale * 3
  flag = .false.
  after = int(scale)
  !$omp end target
  if (after /= 6 .or. scale /= 2 .or. .not. flag) error stop 'a scalar was not the region''s own'

  word = 'abcde'
  !$omp target if(.false.)
  word = 'vwxyz'
  !$omp end target
  if (word /= 'vwxyz') error stop 'a string was taken for a scalar'

  call maybe(after)
  call maybe(got(1), 5)
  if (after /= 0 .or. got(1) /= 6) error stop 'an optional argument'

  do i = 1, 4
    call later(got(i), i)
  end do
  !$omp taskwait
  if (any(got /= [10, 20, 30, 40])) error stop 'a scalar was read late'

  do limit = 1, 3
    !$omp target device(host) thread_limit(limit) map(from: threads, after)
    after = omp_get_thread_limit()
    !$omp parallel num_threads(8)
    !$omp single
    threads = omp_get_num_threads()
    !$omp end single
    !$omp end parallel
    !$omp end target
    if (threads /= limit .or. after /= limit) error stop 'thread_limit'
  end do
  !$omp target if(.false.) thread_limit(1) map(from: threads)
  !$omp teams num_teams(1)
  !$omp parallel num_threads(2)
  !$omp single
  threads = omp_get_num_threads()
  !$omp end single
  !$omp end parallel
  !$omp end teams
  !$omp end target
  if (threads /= 1) error stop 'thread_limit, around teams'
  !$omp parallel num_threads(4)
  !$omp single
  threads = omp_get_num_threads()
  !$omp end single
  !$omp end parallel
  if (threads /= 4) error stop 'the limit outlasted its target'
  print *, 'ok'
contains
  subroutine maybe(result, n)
    integer :: result
    integer, optional :: n
    !$omp target if(.false.) map(from: result)
    result = 0
    if (present(n)) then
      n = n + 1
      result = n
    end if
    !$omp end target
  end subroutine

  subroutine later(result, n)
    integer :: result, n, tens
    tens = 10 * n
    !$omp target nowait device(host) map(from: result)
    result = tens
    !$omp end target
    tens = -1
  end subroutine
end program
