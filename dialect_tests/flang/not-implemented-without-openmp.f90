! RUN: not omp-fc -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error --implicit-check-not=Stack
subroutine alone
  ! CHECK: .f90:[[@LINE+1]]:3: error: not yet implemented in Flang 22: coarray
  critical
  end critical
end subroutine
