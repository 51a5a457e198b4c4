! `private` on `target` needs the option under which Flang crashes on such a block.
! RUN: not omp-fc -fopenmp -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error --implicit-check-not=Stack
subroutine fill(a)
  integer :: a(4, 4), i, k
  !$omp target private(k)
  k = 1
  !$omp end target
  a = 0
  ! CHECK: .f90:[[@LINE+1]]:3: error: Flang 22's front end crashes here
  !$omp target teams distribute
  do i = 1, 4
    block
      integer :: j, row
      row = i
      !$omp parallel do
      do j = 1, 4
        a(j, i) = row
      end do
    end block
  end do
  a = a + 1
end subroutine
