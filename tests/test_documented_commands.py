"""The README's and the docs' uses of our commands work as written."""

import re
import shutil

import pytest

from lowering.drivers.flang.program import host_mlir
from tests.support import FIXTURES, ROOT, require, succeed

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These need a GPU or another compiler's output, and have tests of their own.
ELSEWHERE = ("--device=cuda", "--offload-arch", "host.o", "solver")


def commands(page):
    lines = "".join(BLOCK.findall(page.read_text())).replace("\\\n", "").splitlines()
    return [line for line in lines if line.startswith("omp-") and not any(word in line for word in ELSEWHERE)]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_commands(page, tmp_path):
    require("flang-22")
    (tmp_path / "flang_fixtures").symlink_to(FIXTURES)
    (tmp_path / "input.txt").touch()
    program = shutil.copy(FIXTURES / "device" / "sequential_kernel.f90", tmp_path / "program.f90")
    (tmp_path / "program.mlir").write_bytes(host_mlir(str(program), [], str(tmp_path)))
    succeed(
        "omp-translate",
        FIXTURES / "modules" / "kernels.mlir",
        "--emit=bitcode",
        "-o",
        tmp_path / "kernels.bc",
    )
    for command in commands(page):
        succeed("sh", "-c", command, cwd=tmp_path)
