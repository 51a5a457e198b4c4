"""gdb in target regions."""

import pytest

from tests.support import require, succeed
from tests.vgpu.tools import KERNELS

SOURCE = KERNELS / "debugged.f90"


def stop_at(mark):
    (line,) = (n for n, text in enumerate(SOURCE.read_text().splitlines(), 1) if text.endswith(f"! {mark}"))
    return f"tbreak {SOURCE.name}:{line}"


@pytest.mark.parametrize("flags", [(), ("--offload-arch=vgpu",)], ids=["host", "vgpu"])
def test_gdb_stops_in_kernels_and_prints_their_variables(flags, tmp_path):
    require("flang-22")
    succeed("omp-fc", "-fopenmp", "-g", *flags, SOURCE, cwd=tmp_path)
    arrays = ("explicit", "assumed", "heap", "fixed")
    commands = (
        *(stop_at("callee") + " if v == 2", "run", "backtrace", "print offset"),
        *(stop_at("loop") + " if i == 2", "continue", "print mine", "print factor", "print heap(i)"),
        *(stop_at("serial"), "continue", "print of_team", *(f"print {array}" for array in arrays)),
    )
    words = (word for command in commands for word in ("-ex", command))
    log = succeed(require("gdb"), "-batch", *words, "./a.out", cwd=tmp_path)
    values = [line.partition(" = ")[2] for line in log.splitlines() if line.startswith("$")]
    assert values == ["200", "204", "2.5", "10", "5", "(1, 2, 3)", "(5, 6, 7)", "(9, 10, 11)", "(7, 8, 9)"]
    assert "twice (v=2)" in log
    assert ("__omp_offloading" in log) == bool(flags)
