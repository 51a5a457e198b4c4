"""What all findings are made of: places, threads, and the access that was at fault."""

import ctypes
from bisect import bisect_right
from collections.abc import Iterable
from typing import Any, NamedTuple

from lowering.abi.device import ExecutionMode
from lowering.abi.device_runtime import WARP_SIZE
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.elements import Subscripts, c_element
from lowering.execution.vgpu.engine.layout import Fault, Kind
from lowering.execution.vgpu.names import Names
from lowering.execution.vgpu.sites import Site, Sites
from lowering.support.diagnostics import Diagnostic

LARGEST_SCALAR = 16


class Finding(NamedTuple):
    fault: Fault
    site: Site
    other_site: Site
    address: int
    size: int
    more: int
    block: Any = None
    subscripts: Subscripts | None = None


def at(site: Site, message: str, severity: str = "error", notes: Iterable[Diagnostic] = ()) -> Diagnostic:
    if site.function:
        message += f" (in {site.function})"
    return Diagnostic(message, site.location, severity, tuple(notes))


def note(message: str, site: Site | None = None) -> Diagnostic:
    return at(site or Site(), message, "note")


def verb(is_write: object) -> str:
    return "writes" if is_write else "reads"


def spans(numbers: list[int]) -> str:
    """`0-3, 7` for 0, 1, 2, 3 and 7."""
    firsts = [n for i, n in enumerate(numbers) if not i or numbers[i - 1] != n - 1]
    lasts = [n for i, n in enumerate(numbers, 1) if i == len(numbers) or numbers[i] != n + 1]
    runs = [
        f"{first}-{last}" if first < last else str(first) for first, last in zip(firsts, lasts, strict=True)
    ]
    return ("thread " if len(numbers) == 1 else "threads ") + ", ".join(runs[:6] + ["..."] * (len(runs) > 6))


class Scene:
    """The launch that is running."""

    def __init__(self, core: Core) -> None:
        self.core, self.state = core, core.state
        self.sites = Sites(core.state)
        self.names = Names(self.sites)
        self.kernel, self.mode = "", 0

    def who(self, thread: int | None = None, team: int | None = None) -> str:
        s = self.state
        thread = s.thread_id if thread is None else thread
        is_main = self.mode == ExecutionMode.GENERIC and thread == (s.threads - 1) & -WARP_SIZE
        name = "the main thread" if is_main else f"thread {thread}"
        return f"{name} of team {s.team_id if team is None else team}"

    def team_at(self, time: int) -> int:
        s = self.state
        turn = bisect_right((ctypes.c_int32 * s.teams_begun).from_address(s.team_starts), time) - 1
        return int((turn * s.team_stride + s.team_offset) % s.teams)

    def provenance(self, block: Any) -> list[Diagnostic]:
        origin = self.names.origin(block)
        if not origin.location:
            return []
        how = "allocated" if block.kind == Kind.HEAP or not origin.name else "declared"
        return [Diagnostic(f"{self.names.of(block)} is {how} here", origin.location, "note")]

    def element(self, finding: Finding) -> str:
        """What the access names, such as `a(3,1)` or `a[2]`. Empty for a scalar."""
        if finding.subscripts:
            return finding.subscripts.element
        block, strides = finding.block, finding.site.strides
        if block and strides and (name := self.names.variable(block)):
            return c_element(name, finding.address - self.names.base(block), strides)
        if block and (origin := self.names.origin(block)).host:
            return self.names.element(origin, origin.host + finding.address - block.start)
        return ""
