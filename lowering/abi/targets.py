"""The GPUs that kernels are made for."""

from enum import IntEnum
from typing import NamedTuple


class AddressSpace(IntEnum):
    GENERIC = 0
    GLOBAL = 1
    SHARED = 3
    CONSTANT = 4
    STACK = 5


class GpuTarget(NamedTuple):
    triple: str
    default_cpu: str
    data_layout: str
    warp_size: int
    stack_space: AddressSpace
    """Where allocas lie."""
    global_space: AddressSpace
    """Where variables lie that name no address space."""

    @property
    def architecture(self) -> str:
        return architecture_of(self.triple)

    def matches(self, triple: str) -> bool:
        return architecture_of(triple) == self.architecture


NVPTX = GpuTarget(
    triple="nvptx64-nvidia-cuda",
    default_cpu="sm_70",  # Also the oldest that the device runtime runs on.
    data_layout="e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64",
    warp_size=32,
    stack_space=AddressSpace.GENERIC,
    global_space=AddressSpace.GENERIC,
)
AMDGPU = GpuTarget(
    triple="amdgcn-amd-amdhsa",
    default_cpu="gfx90a",
    data_layout="e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32"
    "-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256"
    "-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
    warp_size=64,
    stack_space=AddressSpace.STACK,
    global_space=AddressSpace.GLOBAL,
)
GPU_TARGETS = (NVPTX, AMDGPU)


def architecture_of(triple: str) -> str:
    return triple.partition("-")[0]


def gpu_target(triple: str) -> GpuTarget | None:
    return next((gpu for gpu in GPU_TARGETS if gpu.matches(triple)), None)


def compute_capability(cpu: str) -> int | None:
    """The number in the name of an NVIDIA processor; None for any other name."""
    number = cpu.removeprefix("sm_").rstrip("af")
    return int(number) if cpu.startswith("sm_") and number.isdecimal() else None
