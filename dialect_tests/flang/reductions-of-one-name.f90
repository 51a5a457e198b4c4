! Flang would add where the second procedure multiplies.
! RUN: not omp-fc -fopenmp -fopenmp-version=52 -c %s -o %t.o 2>&1 | FileCheck %s
subroutine add(k)
  !$omp declare reduction(join: integer: omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  !$omp parallel reduction(join: k) num_threads(2)
  k = k + 3
  !$omp end parallel
end subroutine

subroutine multiply(k)
  !$omp declare reduction(join: integer: omp_out = omp_out * omp_in) initializer(omp_priv = 1)
  ! CHECK: .f90:[[@LINE+1]]:9: error: {{.*}}reductions that are called 'join'; give each its own name
  !$omp parallel reduction(join: k) num_threads(2)
  k = k * 3
  !$omp end parallel
end subroutine

k = 0
call add(k)
call multiply(k)
if (k == 54) print '(a)', 'ok'
end
