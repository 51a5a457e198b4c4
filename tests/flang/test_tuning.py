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

subroutine row_times_vector(y, a, x, columns, i, n)
  real(8) :: y(*), a(*), x(*)
  integer :: columns(*)
  do k = 1, n
    y(i) = y(i) + a(k) * x(columns(k))
  end do
end

subroutine products(s, x, y, n)
  real(8) :: s(2), x(n), y(n)
  s = [dot_product(x, y), sum(x * x)]
end

subroutine axpy(y, a, x, n)
  real(8) :: y(n), a, x(n)
  do k = 1, n
    y(k) = y(k) + a * x(k)
  end do
end

subroutine blocks(a, x, n)
  real(8) :: a(5, 5, n), x(5, n), t(5)
  do i = 2, n
    do m = 1, 5
      t(m) = a(m, 1, i) * x(1, i - 1) + a(m, 2, i) * x(2, i - 1) + a(m, 3, i) * x(3, i - 1) + x(m, i)
    end do
    x(:, i) = [t(1) / t(2), t(3) - t(1), t(5) * t(4), sqrt(t(2)), t(5)]
  end do
end

subroutine window(u, v, n)
  real(8) :: u(n + 9), v(n), t(5)
  do i = 1, n
    do m = 1, 5
      t(m) = u(i + m) * u(i + m + 1) + u(i + m + 2) * u(i + m + 3)
    end do
    v(i) = t(1) * t(2) - t(3) * t(4) + t(5)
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


def test_only_running_sums_are_kept_from_fusing(functions):
    fused = ["fadd contract" in functions[name] for name in ("row_times_vector_", "products_", "axpy_")]
    assert fused == [False, False, True]


def test_columns_into_a_local_array_are_vectorized(functions):
    assert functions["blocks_"].count("fmul contract <4 x double>") >= 3


def test_a_window_is_vectorized_along_the_outer_loop(functions):
    assert "store <4 x double>" in functions["window_"]
    assert "arithmetic.fence" not in functions["window_"]
