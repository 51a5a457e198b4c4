! What Flang's front end lacks is one diagnostic, with another way to write it.
! RUN: not omp-fc -fopenmp -c %s -o %t.o -fopenmp-version=52 2>&1 | FileCheck %s --implicit-check-not=error --implicit-check-not=Stack
subroutine wait_for(x)
  ! CHECK: .f90:[[@LINE+1]]:9: error: not yet implemented in Flang 22: {{.*}}DEPEND in TASKWAIT{{.*}}; write an empty task
  !$omp taskwait depend(in: x)
end subroutine
