! The if clause of a kernel's teams construct, from constants, variables, descriptors and calls.
module sizes
contains
  pure logical function large(n)
    !$omp declare target
    integer, intent(in) :: n
    large = n > 100
  end function
end module

program teams_conditions
  use omp_lib
  use sizes
  implicit none
  integer :: n, teams(4)
  integer, allocatable :: a(:)
  do n = 10, 200, 190
    allocate (a(n))
    !$omp target teams num_teams(2) if(teams: n > 100) map(tofrom: teams)
    if (omp_get_team_num() == 0) teams(1) = omp_get_num_teams()
    !$omp end target teams
    !$omp target map(tofrom: teams, a)
    !$omp teams num_teams(2) if(size(a) > 100)
    if (omp_get_team_num() == 0) teams(2) = omp_get_num_teams()
    !$omp end teams
    !$omp end target
    !$omp target map(tofrom: teams)
    !$omp teams num_teams(2) if(large(n + 1))
    if (omp_get_team_num() == 0) teams(3) = omp_get_num_teams()
    !$omp end teams
    !$omp end target
    !$omp target teams num_teams(2) if(n > 100) map(tofrom: teams)
    if (omp_get_team_num() == 0) teams(4) = omp_get_num_teams()
    !$omp end target teams
    if (any(teams /= merge(2, 1, n > 100))) error stop
    deallocate (a)
  end do
end program
