! Sections of arrays of strings are mapped and updated where they are.
program string_sections
  implicit none
  type record
    integer :: id, unused
    character(3) :: tags(4)
  end type
  character(4) :: words(6)
  character(5), allocatable :: table(:, :)
  type(record) :: x
  words = 'aaaa'
  !$omp target map(tofrom: words(2:5))
  words(2)(1:1) = 'b'
  words(5)(4:4) = 'c'
  !$omp end target
  if (words(2) /= 'baaa' .or. words(5) /= 'aaac') error stop 'a fixed array'

  allocate(table(3, 4))
  table = 'old'
  !$omp target data map(tofrom: table)
  table = 'newer'
  !$omp target update to(table(2, 2:4))
  !$omp end target data
  if (count(table == 'old') /= 9 .or. any(table(2, 2:) /= 'newer')) error stop 'a row of an allocatable'

  x = record(1, 0, 'xxx')
  !$omp target map(tofrom: x%id, x%tags)
  x%id = 2
  x%tags(4)(3:3) = 'y'
  !$omp end target
  if (x%id /= 2 .or. x%tags(4) /= 'xxy') error stop 'a member'
  print *, 'ok'
end program
