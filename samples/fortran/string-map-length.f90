program map_deferred_length_string
  implicit none
  character(:), allocatable :: word
  word = 'parallel'
  !$omp target map(tofrom : word)
  word(1:1) = 'P'
  word(8:8) = 'L'
  !$omp end target
  if (word /= 'ParalleL') then
    print *, 'word: ', word
    error stop
  end if
  print *, 'ok'
end program
