"""A file gets the tables of another module's derived types only if it needs them."""

import pytest

from tests.support import require, run, succeed

MODULE = """
module grids
  type grid
    integer :: cells = 7
    real, allocatable :: density(:)
  end type
  type(grid) :: whole
end module
"""
WITHOUT_NEED = """
subroutine fill
  use grids
  integer :: overflows = huge(1) + 1
  !$omp parallel do
  do i = 1, whole%cells
    whole%density(i) = i
  end do
end
"""
WITH_HIDDEN_NEED = """
use grids
integer :: overflows = huge(1) + 1
allocate(whole%density(whole%cells))
call fill
!$omp parallel firstprivate(whole) num_threads(2)
whole%density = whole%density + 1
if (sum(whole%density) /= 35) error stop
!$omp end parallel
print '(i0)', nint(sum(whole%density))
end
"""


@pytest.fixture
def folder(tmp_path):
    require("flang-22")
    for name, text in (("grids", MODULE), ("fill", WITHOUT_NEED), ("main", WITH_HIDDEN_NEED)):
        (tmp_path / f"{name}.f90").write_text(text)
    succeed("flang-22", "-O2", "-c", "grids.f90", cwd=tmp_path)
    succeed("llvm-objcopy-22", "-w", "--localize-symbol=*EX*", "-R", ".group", "grids.o", cwd=tmp_path)
    return tmp_path


def test_unused_tables_are_left_out(folder):
    code = succeed("omp-fc", "-fopenmp", "-S", "-emit-llvm", "fill.f90", "-o", "-", cwd=folder)
    assert "_QMgridsEwhole" in code
    assert "EXdtXgrid = linkonce" not in code


def test_needed_tables_do_not_come_from_the_modules_object(folder):
    built = run("omp-fc", "-fopenmp", "fill.f90", "main.f90", "grids.o", cwd=folder)
    assert built.stderr.count("warning: INTEGER(4) addition overflowed") == 2
    assert succeed(folder / "a.out") == "28\n"
