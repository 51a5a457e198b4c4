"""What a repair is, and when it runs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from lowering.support.diagnostics import LoweringError

if TYPE_CHECKING:
    from lowering.drivers.flang.repairs.editing.module import Op


class Stage(Enum):
    UNVERIFIED = auto()
    """HLFIR as the front end wrote it, for a file that Flang then refuses. Other files skip this stage."""
    HLFIR = auto()
    """Once Flang has completed the maps and rewritten `do concurrent` and `loop`, before its other passes."""
    LLVM = auto()
    """After all of its passes, in the llvm dialect."""


class NeedsVersion(LoweringError):
    """From a repair whose fault Flang does not have in OpenMP 5.1."""


class Repair(NamedTuple):
    stage: Stage
    op_names: tuple[str, ...]
    mend: Callable[["Op"], bool]
    """Called on each of these operations, outer ones first. Gives whether it changed the module."""
