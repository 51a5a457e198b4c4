"""`simd` in a target region is a hint, about which LLVM does not warn."""

import pytest

from tests.support import require, run

LOOP = """\
subroutine step(a, n)
  integer :: n, i
  real :: a(n)
  !$omp {directive}
  do i = 1, n
    call advance(a(i))
  end do
end
"""


def warnings(folder, directive, *flags):
    require("flang-22")
    (folder / "step.f90").write_text(LOOP.format(directive=directive))
    result = run("omp-fc", "-fopenmp", "-O2", "-c", *flags, "step.f90", cwd=folder)
    assert result.returncode == 0, result.stderr
    return result.stderr


@pytest.mark.parametrize("flags", [(), ("--offload-arch=sm_70",), ("--offload-arch=vgpu",)], ids=str)
def test_a_kernel_that_cannot_be_vectorized_is_quiet(flags, tmp_path):
    assert warnings(tmp_path, "target teams distribute parallel do simd", *flags) == ""


def test_a_loop_of_the_host_still_warns(tmp_path):
    assert "loop not vectorized" in warnings(tmp_path, "simd")
