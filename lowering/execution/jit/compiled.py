"""A compiled module as plain data: all that is needed to load it, here or in another process."""

from dataclasses import dataclass
from functools import cache

from llvmlite import binding

from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.record import Site
from lowering.report.result import Result

ENTRIES = "omp_lowering.entries"
"""An array of the addresses of the offload entries."""


@cache
def this_processor() -> str:
    return f"{binding.get_host_cpu_name()} {binding.get_host_cpu_features().flatten()}"


@dataclass(frozen=True)
class HostCode:
    llvm_ir: str
    """With the callers; not optimized, and for no particular processor."""
    symbols: list[str]
    """Those that the module itself uses and does not define."""
    entry_count: int
    leaves_tasks: bool
    interruptible: list[str]
    """The functions that look for Ctrl-C."""
    object: bytes = b""
    processor: str = ""
    """What `this_processor` gave where the object was made."""


@dataclass(frozen=True)
class Compiled:
    prototypes: list[Prototype]
    host: HostCode
    device_code: bytes
    sites: list[Site]
    translation: Result
    device: str
    check: bool
    level: int
    has_variables: bool
    """Its own global ones, which may change."""
    ignored: tuple[str, ...] = ()
    """Kinds of finding."""

    @property
    def callable(self) -> list[Prototype]:
        return [prototype for prototype in self.prototypes if not prototype.problem]
