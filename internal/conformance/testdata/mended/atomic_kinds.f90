! Atomics on wide and complex values, under each memory order.
program atomic_kinds
  implicit none
  complex(4) :: c, old_c
  complex(8) :: z, old_z, seen
  real(8) :: r, old_r
  integer(8) :: n, old_n
  integer(16) :: wide
  logical :: flag
  integer :: i
  c = 0
  z = 0
  r = 0
  n = 0
  wide = 0
  flag = .false.
  !$omp parallel do private(old_c, old_z, old_r, old_n, seen)
  do i = 1, 1000
    !$omp atomic update seq_cst
    c = c + (1, 2)
    !$omp atomic update release
    z = z + (1, 2)
    !$omp atomic capture acq_rel
    old_z = z
    z = z + (0, 1)
    !$omp end atomic
    !$omp atomic capture release
    c = (0, 1) + c
    old_c = c
    !$omp end atomic
    !$omp atomic capture acq_rel
    old_r = r
    r = max(r, real(i, 8))
    !$omp end atomic
    !$omp atomic capture release
    n = 3 - n
    old_n = n
    !$omp end atomic
    !$omp atomic update relaxed
    wide = wide + 2_16**70
    !$omp atomic update release
    flag = flag .neqv. .true.
    !$omp atomic read acquire
    seen = z
    if (aimag(seen) < 2 * real(seen) .or. aimag(old_z) < 2 .or. aimag(old_c) < 3) error stop
  end do
  !$omp atomic read seq_cst
  seen = z
  !$omp atomic write release
  z = (5, 6)
  !$omp atomic capture seq_cst
  old_z = z
  z = (7, 8)
  !$omp end atomic
  print *, c, seen, old_z, z, r, n, flag
  if (c /= (1000, 3000) .or. seen /= (1000, 3000) .or. old_z /= (5, 6) .or. z /= (7, 8)) error stop
  if (r /= 1000 .or. n /= 0 .or. wide /= 1000 * 2_16**70 .or. flag) error stop
end program
