"""Images that are compiled in one place and loaded in another."""

import sys

import pytest

from lowering.execution.device import DeviceError, Grid
from lowering.execution.vgpu import VirtualGpu, compile_image, image_key
from tests.support import succeed

STORE = """
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @NAME(ptr %out) {
  store i32 7, ptr %out
  ret void
}
"""

LOAD_AND_RUN = """
import ctypes, sys
from lowering.execution.device import Grid
from lowering.execution.vgpu import VirtualGpu

with VirtualGpu() as gpu, open(sys.argv[1], "rb") as stream:
    gpu.load(stream.read()).launch("NAME", Grid(1, 1), [out := gpu.allocate(4)])
    print(ctypes.c_int.from_address(out).value, "lowering.llvm" in sys.modules)
"""


def test_loading_needs_no_llvm(tmp_path):
    (tmp_path / "image").write_bytes(compile_image(STORE, check=False))
    assert succeed(sys.executable, "-c", LOAD_AND_RUN, tmp_path / "image").split() == ["7", "False"]


def test_each_image_has_its_own_sites():
    with VirtualGpu(check=True) as gpu:
        images = {name: gpu.load(compile_image(STORE.replace("NAME", name), check=True)) for name in "ab"}
        for name, image in images.items():
            image.launch(name, Grid(1, 2), [gpu.allocate(4)])
        assert [finding.message.split()[-2] for finding in gpu.findings] == ["a)", "b)"]


@pytest.mark.parametrize(
    ("change", "check", "message"),
    [
        (lambda image: image, True, "without checks"),
        (lambda image: image[:-1], False, "damaged"),
        (lambda image: image[:40], False, "damaged"),
        (lambda image: image.replace(image_key().encode(), b"0"), False, "another installation"),
    ],
)
def test_an_image_that_does_not_fit_is_refused(change, check, message):
    with VirtualGpu(check=check) as gpu, pytest.raises(DeviceError, match=message):
        gpu.load(change(compile_image(STORE, check=False)))
