module settings
  integer :: factor = 0
  !$omp declare target link(factor)
contains
  integer function scaled(n)
    !$omp declare target
    integer, value :: n
    scaled = factor * n
  end function
end module

program linked
  use settings
  integer :: answer
  factor = 6
  !$omp target map(to: factor) map(from: answer)
  answer = scaled(7)
  !$omp end target
  print *, answer ! 42
end
