! Each task has its own copy of a string whose length is known only at run time.
subroutine spread_word(text, copies)
  character(*) :: text
  character(4) :: copies(6)
  integer :: i
  !$omp taskloop firstprivate(text) shared(copies)
  do i = 1, 6
    copies(i) = text
  end do
end subroutine

program words
  character(4) :: copies(6)
  call spread_word('plum', copies)
  print *, copies(6)
end program
