"""What an executable from omp-fc does before its first launch on a card."""

from pathlib import Path

import pytest

from lowering.execution.build.nvptx_startup import startup_object
from tests.support import require, succeed

MAIN = """
int __tgt_target_kernel(void *, long, int, int, void *, void *);
int main(void) {
  __tgt_target_kernel(0, 2, 0, 0, 0, 0);
  return __tgt_target_kernel(0, -1, 7, 0, 0, 0) - 7;
}"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder, clang = tmp_path_factory.mktemp("startup"), require("clang-22")
    library = ("-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-o", folder / "libcuda.so.1")
    succeed(clang, Path(__file__).parent / "mock_cuda" / "libomptarget.c", *library)
    (folder / "main.c").write_text(MAIN)
    (folder / "startup.o").write_bytes(startup_object())
    succeed(clang, "main.c", "startup.o", "libcuda.so.1", f"-Wl,-rpath,{folder}", cwd=folder)
    return folder / "a.out"


@pytest.mark.parametrize(("wanted", "given"), [(0, 1024), (12000, 12000), (1 << 20, 1024)])
def test_only_the_device_that_runs_a_kernel_gets_its_stack(program, wanted, given):
    assert succeed(program, env={"WANTED": str(wanted)}).splitlines() == [
        "2: stacks 1024 1024, told -1 -1, heap 268435456",
        f"-1: stacks 1024 {given}, told -1 {given}, heap 268435456",
    ]


def test_the_heap_that_a_user_asks_for_stays(program):
    assert succeed(program, env={"WANTED": "0", "LIBOMPTARGET_HEAP_SIZE": "5"}).endswith("heap 5\n")
