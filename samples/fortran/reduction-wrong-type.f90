program reduction_name_two_types
  implicit none
  !$omp declare reduction(total : integer : omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  !$omp declare reduction(total : real : omp_out = omp_out + omp_in) initializer(omp_priv = 0.0)
  integer :: parcels, k
  real :: weight
  parcels = 0
  weight = 2.0
  !$omp parallel do reduction(total : parcels, weight)
  do k = 1, 8
    parcels = parcels + 1
    weight = weight + 0.25 * k
  end do
  if (parcels /= 8 .or. weight /= 11.0) then
    print *, 'parcels and weight:', parcels, weight
    error stop
  end if
  print *, 'ok'
end program
