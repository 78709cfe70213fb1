! Every copy of the array should be freed again, so this prints T: memory has stayed level.
program leaks
  integer :: table(4096), round, i, before
  table = 1
  do round = 0, 3000
    if (round == 1) before = resident_pages()
    !$omp taskloop firstprivate(table) num_tasks(2)
    do i = 1, 4
      if (table(i) /= 1) error stop
    end do
  end do
  i = resident_pages() - before
  print *, i < 2000
contains
  integer function resident_pages()
    integer :: unit, mapped
    open (newunit=unit, file='/proc/self/statm', action='read')
    read (unit, *) mapped, resident_pages
    close (unit)
  end function
end program
