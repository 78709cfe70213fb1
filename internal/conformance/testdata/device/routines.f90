! The OpenMP routines answer for the device, not for the host.
program device_routines
  use omp_lib
  implicit none
  integer :: sizes, numbers, teams, threads, limit
  integer(omp_nest_lock_kind) :: lock
  logical :: on_host
  sizes = 0; numbers = 0; limit = 5
  !$omp target map(sizes, numbers) map(from: on_host)
  on_host = omp_is_initial_device()
  call omp_init_nest_lock(lock)
  !$omp parallel num_threads(3)
  call omp_set_nest_lock(lock)
  call omp_set_nest_lock(lock)
  sizes = sizes + omp_get_team_size(1)
  call omp_unset_nest_lock(lock)
  numbers = numbers + omp_get_ancestor_thread_num(1)
  call omp_unset_nest_lock(lock)
  !$omp end parallel
  !$omp end target
  if (on_host .or. sizes /= 9 .or. numbers /= 3) error stop 1

  !$omp target teams num_teams(3) thread_limit(limit) map(from: teams, threads)
  teams = omp_get_num_teams()
  !$omp parallel
  if (omp_get_thread_num() == 0) threads = omp_get_num_threads()
  !$omp end parallel
  !$omp end target teams
  if (teams /= 3 .or. threads /= 5) error stop 2

  !$omp target device(omp_get_initial_device()) map(from: on_host)
  on_host = omp_is_initial_device()
  !$omp end target
  if (.not. on_host) error stop 3
end program
