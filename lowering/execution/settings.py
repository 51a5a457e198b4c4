"""What a user chooses about building a program, and about running it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lowering.abi.targets import NVPTX

DEVICES = ("host", "vgpu", "cuda")

FOUND_A_FAULT = 66
FAILED = 1


@dataclass(frozen=True)
class KernelSettings:
    kernel_opt: bool = True
    device_runtime: str | None = None
    """A bitcode file to link in place of our device runtime."""


@dataclass(frozen=True)
class BuildSettings:
    level: int = 2
    flang_arguments: tuple[str, ...] = ()
    """For Clang too."""
    gpu: str = NVPTX.default_cpu
    """The oldest NVIDIA architecture that must run the kernels; the driver compiles PTX for newer ones."""
    device_code: str | None = None
    """A file with the device's LLVM IR, for a host module or object from another compiler."""
    kernels: KernelSettings = field(default_factory=KernelSettings)
    remarks: bool = False
    report: str | None = None


@dataclass(frozen=True)
class RunSettings:
    device: str = "host"
    check: bool = False
    schedule_seed: int | None = None
    record_launches: bool = True
    ignored: Sequence[str] = ()
    """Kinds of finding."""
    profile: bool = False

    @property
    def watches_host(self) -> bool:
        """Whether the program's host code must run with its hooks."""
        return self.check or self.profile
