"""`omp.target`, its data, and what makes a module one side of an offloading program."""
