"""What a user chooses about building a program, and about running it."""

from dataclasses import dataclass

DEVICES = ("host", "vgpu", "cuda")

FOUND_A_FAULT = 66
FAILED = 1


@dataclass(frozen=True)
class BuildSettings:
    level: int = 2
    kernel_opt: bool = True
    flang_arguments: tuple[str, ...] = ()
    gpu: str = "sm_70"
    """The oldest NVIDIA architecture that must run the kernels; the driver compiles PTX for newer ones."""
    device_runtime: str | None = None
    """A bitcode file to link in place of our device runtime."""
    device_code: str | None = None
    """A file with the device's LLVM IR, for a host module or object from another compiler."""


@dataclass(frozen=True)
class RunSettings:
    device: str = "host"
    check: bool = False
    schedule_seed: int | None = None
    record_launches: bool = True
