! Each thread frees its own string on the way out, cancelled or not. This prints plum.
subroutine search(text)
  character(*) :: text
  !$omp parallel private(text)
  text = 'pear'
  !$omp cancel parallel
  !$omp end parallel
end subroutine

program strings
  character(4) :: word
  word = 'plum'
  call search(word)
  print *, word
end program
