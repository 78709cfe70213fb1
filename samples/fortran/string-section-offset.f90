program last_word
  character(4) :: words(3)
  words = 'aaaa'
  !$omp target enter data map(to: words)
  words = 'bbbb'
  !$omp target update to(words(3:3))
  !$omp target exit data map(from: words)
  print *, words ! aaaaaaaabbbb
end
