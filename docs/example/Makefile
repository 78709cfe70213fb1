FC = flang-22
FFLAGS = -O2 -fopenmp

rod: grid.o sweep.o main.o
	$(FC) $(FFLAGS) $^ -o $@

sweep.o: grid.o
main.o: grid.o sweep.o

%.o: %.f90
	$(FC) $(FFLAGS) -c $<
