"""The shell commands of the README and the docs work as written, and print what the page shows.

A page's blocks run in order, in one folder. A block whose first line is a comment with a file's name is saved
as that file. A `shell` block is not run: it installs software, runs the tests or needs a GPU.
"""

import re
import shutil

import pytest

from lowering.drivers.sources import host_mlir
from tests.support import FIXTURES, MPI_SETTINGS, ROOT, require, succeed

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND_AND_OUTPUT = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
TOOLS = ("clang-22", "cmake", "make", "mpirun")
C_PROGRAM = """int main(void) {
  int x = 1;
#pragma omp target map(tofrom: x)
  x = 0;
  return x;
}
"""


def has_commands(page):
    return any(language in ("sh", "console") for language, _ in BLOCK.findall(page.read_text()))


def provide_inputs(commands, folder):
    """Makes the files that the reference pages take for granted."""
    (folder / "flang_fixtures").symlink_to(FIXTURES)
    (folder / "examples").symlink_to(ROOT / "examples")
    (folder / "input.txt").touch()
    (folder / "program.c").write_text(C_PROGRAM)
    program = shutil.copy(FIXTURES / "device" / "sequential_kernel.f90", folder / "program.f90")
    if "program.mlir" in commands:
        (folder / "program.mlir").write_bytes(host_mlir(str(program), [], str(folder)))
    if "kernels.bc" in commands:
        module = FIXTURES / "modules" / "kernels.mlir"
        succeed("omp-translate", module, "--emit=bitcode", "-o", folder / "kernels.bc")


def shell(script, folder):
    """Both output streams, with the folder left out of paths."""
    for tool in set(TOOLS) & set(script.split()):
        require(tool)
    # Under `make test`, a nested make would announce its folder.
    outermost = {"MAKEFLAGS": "", "MAKELEVEL": "0"}
    output = succeed(
        "sh", "-c", f"exec 2>&1\n{script}", cwd=folder, env=outermost | MPI_SETTINGS, timeout=600
    )
    return output.replace(f"{folder.resolve()}/", "")


@pytest.mark.parametrize("page", list(filter(has_commands, PAGES)), ids=lambda page: page.name)
def test_commands(page, tmp_path):
    require("flang-22")
    provide_inputs(page.read_text(), tmp_path)
    for language, text in BLOCK.findall(page.read_text()):
        if language in ("fortran", "make", "cmake"):
            (tmp_path / re.match(r"[!#] (\S+)\n", text)[1]).write_text(text)
        elif language == "sh":
            shell(f"set -e\n{text}", tmp_path)
        elif language == "console":
            for command, output in COMMAND_AND_OUTPUT.findall(text):
                assert shell(command, tmp_path) == output, command
