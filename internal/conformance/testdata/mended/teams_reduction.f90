! Host leagues of each size reduce, with and without distribute and threads.
program teams_reduction
  use omp_lib
  implicit none
  integer :: total, sums(2), teams, asked, i
  do asked = 1, 2
    total = 0
    !$omp teams num_teams(asked) reduction(+: total)
    if (omp_get_team_num() == 0) teams = omp_get_num_teams()
    do i = 1, 3000000
      total = total + 1
    end do
    !$omp end teams
    if (total /= 3000000 * teams) error stop 1

    sums = 0
    !$omp teams distribute num_teams(asked) reduction(+: sums)
    do i = 1, 100
      sums = sums + [1, i]
    end do
    if (any(sums /= [100, 5050])) error stop 2

    total = 0
    !$omp teams distribute parallel do num_teams(asked) reduction(+: total)
    do i = 1, 100
      total = total + i
    end do
    !$omp teams distribute parallel do num_teams(2) if(asked > 1) reduction(+: total)
    do i = 1, 100
      total = total + i
    end do
    !$omp teams distribute parallel do num_teams(1) if(asked > 1) dist_schedule(static, 7) reduction(+: total)
    do i = 1, 100
      total = total + i
    end do
    if (total /= 3 * 5050) error stop 3
  end do
end program
