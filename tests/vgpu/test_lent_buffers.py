"""A library on the host may fill device memory whose address the program has asked for."""

import re

from tests.support import require, run
from tests.vgpu.tools import KERNELS


def test_only_what_the_library_left_out_counts_as_unwritten():
    require("flang-22")
    result = run("omp-run", "--check", KERNELS / "lent_buffers.f90")
    assert result.stdout == "40000\n"
    assert re.findall(r"error: (read of '\w+'|.*)", result.stderr) == ["read of 'half'"]
    assert "reads half(10001)" in result.stderr
