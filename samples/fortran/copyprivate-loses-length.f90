program broadcast
  character(:), allocatable :: word
  integer :: letters
  letters = 0
  !$omp parallel num_threads(2) private(word) reduction(+ : letters)
  !$omp single
  word = 'abc'
  !$omp end single copyprivate(word)
  letters = len(word)
  !$omp end parallel
  print *, letters ! should be 6
end program
