! Both constants need more than a double, and this prints T T.
program wide
  real(10) :: tenth, largest
  tenth = -0.1_10
  largest = huge(largest)
  print *, tenth /= real(real(tenth, 8), 10), largest / 2 < largest
end program
