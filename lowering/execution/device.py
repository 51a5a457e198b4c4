"""What the offloading layer asks of a device: the virtual GPU and CUDA both offer this.

Addresses are integers. The layer holds a lock around every call of a method, so a device need not be
thread-safe, but calls come from any host thread. Failures are raised as `DeviceError`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

from lowering.abi.device import Configuration, ExecutionMode
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.results import Mode


class DeviceError(LoweringError):
    """The device cannot go on: a trap, a deadlock, a bad access, no memory or a driver error."""


@dataclass(frozen=True)
class Origin:
    """What a piece of device memory stands for, so that a checker can name it."""

    name: str = ""
    """The mapped variable, as the compiler spelled it; empty when unknown."""
    host: int = 0
    """The host address of the first byte; 0 when the memory mirrors nothing, as from `omp_target_alloc`."""
    host_base: int = 0
    """The host address of the whole variable, which is below `host` when a section is mapped."""
    map_type: int = 0
    """The map bits of the clause that made it."""
    location: SourceLocation | None = None


class Global(NamedTuple):
    address: int
    size: int


class Grid(NamedTuple):
    """`threads` is the whole block, a generic kernel's main warp included."""

    teams: int
    threads: int
    dynamic_shared_bytes: int = 0


class Limits(NamedTuple):
    """What grids are sized from."""

    warp_size: int = 32
    max_threads: int = 1024
    max_teams: int = 2**31 - 1
    default_teams: int = 4
    """Teams of a kernel that names neither a team count nor a trip count."""
    multiprocessors: int = 0
    """How many run teams side by side; 0 if spreading a short loop over more teams gains nothing."""


@dataclass(frozen=True)
class Launch:
    """One entry of `--stats`. A count that the device cannot take is None."""

    kernel: str
    mode: Mode
    teams: int
    threads: int
    barriers: int | None = None
    instructions: int | None = None
    details: Mapping[str, int | float] = field(default_factory=dict)
    """Further keys for the entry."""


def mode_of(configuration: Configuration) -> Mode:
    """The name of the mode that a kernel's environment gives it."""
    if configuration.mode == ExecutionMode.GENERIC_SPMD:
        return Mode.SINGLETON_SPMD if configuration.max_threads == 1 else Mode.GENERIC_SPMD
    return Mode.GENERIC if configuration.mode == ExecutionMode.GENERIC else Mode.SPMD


class Image(Protocol):
    """A loaded device module."""

    def find_global(self, name: str) -> Global | None:
        """A variable of the module. It counts as initialized, and `Device.write` and `read` reach it."""

    def configuration(self, kernel: str) -> Configuration | None:
        """From the kernel's environment: mode `BARE` without one, None when there is no such kernel."""

    def teams_for_loops(self, kernel: str, threads: int, dynamic_shared_bytes: int) -> int:
        """The most teams of this size that a trip count alone may ask for."""

    def launch(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Launch:
        """Runs a kernel to its end. `arguments` are its 8-byte parameters, the launch environment first."""


@runtime_checkable
class OverlappingImage(Protocol):
    """An `Image` of a device that can do other things while a kernel runs."""

    def start(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Callable[[], Launch]:
        """Like `launch`, but gives a function that waits for the end. That is called without the lock."""


class Device(Protocol):
    """One accelerator with its own memory."""

    @property
    def limits(self) -> Limits: ...

    @property
    def findings(self) -> Sequence[Diagnostic]:
        """The faults that checking has found so far, oldest first; always empty without checking."""

    def load(self, code: bytes) -> Image:
        """`code` is a device module linked with its runtime: LLVM IR for the virtual GPU, PTX for CUDA."""

    def allocate(self, size: int, origin: Origin) -> int:
        """Memory aligned to 256 bytes, uninitialized until `write`, `copy` or a kernel stores to it."""

    def free(self, address: int) -> None:
        """Takes what `allocate` gave: an unmap, or `omp_target_free`."""

    def write(self, address: int, host: int, size: int) -> None:
        """Copies from the host to the device."""

    def read(self, host: int, address: int, size: int) -> None:
        """Copies from the device to the host."""

    def copy(self, address: int, source: int, size: int) -> None:
        """Copies within the device."""

    def lend(self, address: int) -> None:
        """The program now has this address, so a library on the host may fill the allocation around it."""

    def share_host_memory(self) -> bool:
        """Lets kernels use host addresses, for `requires unified_shared_memory`; False if they cannot."""

    def close(self) -> None:
        """Frees every image and allocation."""
