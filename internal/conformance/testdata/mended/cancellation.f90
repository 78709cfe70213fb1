! Cancellation at every kind of barrier, in dynamic loops, and in a team of one.
program cancellation
  use omp_lib
  implicit none
  integer :: threads, round, kind
  call kmp_set_defaults('OMP_CANCELLATION=true')
  if (.not. omp_get_cancellation()) error stop 1
  do threads = 1, 6
    do round = 1, 5
      do kind = 1, 9
        call at_barrier(kind)
      end do
      call with_reduction()
      call in_a_later_round()
    end do
    call loops()
  end do
contains
  subroutine at_barrier(kind)
    integer :: kind, passed, i, total, copied, pos
    integer, allocatable :: scratch(:)
    passed = 0
    total = 0
    pos = 0
    scratch = [1, 2]
    !$omp parallel num_threads(threads) private(copied) firstprivate(scratch)
    !$omp cancel parallel if(omp_get_thread_num() == mod(round, threads))
    select case (kind)
    case (1)
      !$omp barrier
    case (2)
      !$omp do
      do i = 1, 8
      end do
    case (3)
      !$omp do schedule(static, 3)
      do i = 1, 8
      end do
    case (4)
      !$omp do reduction(+:total)
      do i = 1, 8
        total = total + i
      end do
    case (5)
      !$omp single
      copied = 1
      !$omp end single
    case (6)
      !$omp single
      copied = 1
      !$omp end single copyprivate(copied)
    case (7)
      !$omp sections
      copied = 1
      !$omp section
      copied = 2
      !$omp end sections
    case (8)
      !$omp do linear(pos)
      do i = 1, 8
        pos = pos + 1
      end do
    case (9)
      !$omp do simd
      do i = 1, 8
      end do
    end select
    !$omp atomic update
    passed = passed + 1
    !$omp end parallel
    if (passed /= 0) error stop 2
  end subroutine

  subroutine with_reduction()
    integer :: total
    total = 0
    !$omp parallel num_threads(threads) reduction(+:total)
    !$omp cancel parallel if(omp_get_thread_num() == 0)
    total = total + 1
    !$omp end parallel
  end subroutine

  subroutine in_a_later_round()
    integer :: step, i, done(8)
    done = 0
    !$omp parallel num_threads(threads) private(step)
    do step = 1, 10
      !$omp cancel parallel if(step == 4 .and. omp_get_thread_num() == 0)
      !$omp do
      do i = 1, 8
        done(i) = done(i) + 1
      end do
    end do
    !$omp end parallel
    if (any(done < 3 .or. done > 4)) error stop 3
  end subroutine

  subroutine loops()
    integer :: step, i, ran
    ran = 0
    !$omp parallel num_threads(threads) private(step)
    do step = 1, 20
      !$omp do schedule(dynamic)
      do i = 1, 100
        !$omp cancel do if(i == 5)
      end do
      !$omp sections
      !$omp cancel sections
      !$omp end sections
      !$omp do schedule(guided)
      do i = 1, 10
        !$omp cancellation point do
        !$omp atomic update
        ran = ran + 1
      end do
    end do
    !$omp end parallel
    if (ran /= 200) error stop 4
  end subroutine
end program
