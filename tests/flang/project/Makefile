FFLAGS = -fopenmp -O2 -DWEIGHT=0.5d0

main: main.o quadrature.o grid.o
	$(FC) $(FFLAGS) $^ -o $@

main.o: quadrature.o grid.o

%.o: %.f90
	$(FC) $(FFLAGS) -c $<

%.o: %.F90
	$(FC) $(FFLAGS) -c $<
