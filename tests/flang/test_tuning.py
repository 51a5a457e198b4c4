"""What `omp-fc -O2` tells LLVM shows in the optimized code."""

import re

import pytest

from tests.support import require, succeed

SOURCE = """
module state
  real(8) :: factor, work(100), other(100)
  real(8), allocatable :: u(:, :)
  !$omp threadprivate(work, other)
end module

subroutine read_again(i, x)
  use state
  real(8) :: x
  x = factor
  work(i) = 1
  x = x * factor
end

subroutine neighbours(i, x)
  use state
  real(8) :: x
  do m = 1, 4
    u(m, i) = u(m, i) + x * u(m + 4, i)
  end do
end

subroutine spread_out(a, b, n)
  real(8) :: a(*), b(25, *)
  do i = 1, n
    a(i) = sqrt(b(1, i)) * b(9, i)
  end do
end
"""


@pytest.fixture(scope="module")
def functions(tmp_path_factory):
    require("flang-22")
    (folder := tmp_path_factory.mktemp("tuning")).joinpath("tuned.f90").write_text(SOURCE)
    options = "-fopenmp", "-O2", "-march=znver4", "-S", "-emit-llvm", "-o", "-"
    code = succeed("omp-fc", *options, "tuned.f90", cwd=folder)
    return dict(re.findall(r"(?ms)^define .*?@(\S+?)\((.*?)^}", code))


def test_a_store_to_a_threadprivate_array_changes_no_other_variable(functions):
    assert functions["read_again_"].count("load double") == 1


def test_only_what_is_used_is_looked_up(functions):
    assert [functions[name].count("@__kmpc_threadprivate") for name in ("read_again_", "neighbours_")] == [
        1,
        0,
    ]


def test_neighbours_in_an_allocatable_are_loaded_together(functions):
    assert functions["neighbours_"].count("load <4 x double>") == 2


def test_zen_gets_no_gathers(functions):
    assert "sqrt" in functions["spread_out_"]
    assert "masked.gather" not in functions["spread_out_"]
