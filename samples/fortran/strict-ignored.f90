! Each task but the last has exactly four iterations: 1 2 3 4 1 2 3 4 1 2.
program grains
  integer :: i, done, place(10)
  done = 0
  !$omp taskloop grainsize(strict: 4) firstprivate(done) shared(place)
  do i = 1, 10
    done = done + 1
    place(i) = done
  end do
  print *, place
end program
