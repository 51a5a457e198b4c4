"""What the checker of data movement needs of a virtual GPU that checks."""

import ctypes
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine.layout import BLOCK
from lowering.execution.vgpu.engine.mirrors import TOUCHES, Use
from lowering.execution.vgpu.launching import Launcher
from lowering.support.diagnostics import SourceLocation


class Touched(NamedTuple):
    """The bytes of one allocation that a launch used in one way."""

    start: int
    """The host's address, if the memory mirrors the host's."""
    bits: int
    use: Use
    location: SourceLocation | None
    variable: str


class Mirroring:
    def __init__(self, core: Core, launcher: Launcher) -> None:
        self._core, self._launcher = core, launcher
        self.log, self.names = launcher.reporter.log, launcher.reporter.names

    def connect(self, marks: int, on_stale_read: Callable[[int, int, int, bool], None]) -> None:
        """The callback gets the site, the host's address, its word, and whether the value is lost."""
        self._core.state.marks, self._launcher.on_stale_read = marks, on_stale_read

    def location(self, site: int) -> SourceLocation | None:
        return self._launcher.reporter.sites[site].location

    def variable(self, address: int) -> str:
        """The name of what lies at this device address; empty if it has none."""
        block = self._core.live_block(address, 0)
        return self.names.variable(block) if block else ""

    def holds_device_address(self, address: int) -> bool:
        """Whether the pointer-sized word around this device address points into the device's memory."""
        word = address & -ctypes.sizeof(ctypes.c_void_p)
        if not self._core.live_block(word, ctypes.sizeof(ctypes.c_void_p)):
            return False
        return self._core.block_around(ctypes.c_size_t.from_address(word).value) is not None

    def part_at(self, site: int, variable: str) -> str:
        """The component of a variable that a site accesses, or else the variable."""
        named = self._launcher.reporter.sites[site].variable
        return named if named.startswith(tuple(variable + mark for mark in ("%", ".", "->"))) else variable

    def mirror(self, address: int, host: int) -> None:
        """Makes the allocation around `address` stand for the host's memory; for none if `host` is 0."""
        if block := self._core.live_block(address, 0):
            block.mirror = host and host - (address - block.start)

    def expose(self, address: int) -> tuple[int, int]:
        """Lets an allocation change unseen. Gives the start and size of what it stands for."""
        if not (block := self._core.live_block(address, 0)) or not block.mirror:
            return 0, 0
        block.is_exposed = True
        return block.mirror, block.size

    def state_of(self, address: int, size: int) -> tuple[int, bool]:
        """The address of the byte that says whether this one is written, or 0; and whether it is exposed."""
        if not (block := self._core.live_block(address, size)):
            return 0, True
        self._core.notice_host_writes(block, address, size)
        return block.written and block.written + address - block.start, bool(block.is_exposed)

    def may_have_changed(self, address: int, *, from_now_on: bool) -> bool:
        """Whether a kernel or a library may have written the allocation. Asking may start the count anew."""
        if not (block := self._core.live_block(address, 0)):
            return True
        was_changed, block.is_changed = block.is_changed, block.is_changed and not from_now_on
        return bool(was_changed or block.is_exposed)

    def record_touches(self, is_on: bool) -> None:
        self._core.state.records_touches = is_on

    def take_touches(self) -> list[Touched]:
        """Those since the last call."""
        s, found = self._core.state, list[Touched]()
        while address := s.touches:
            found += self._take(address)
        return found

    def _take(self, address: int) -> Iterator[Touched]:
        touches = TOUCHES.ctype.from_address(address)
        block = BLOCK.ctype.from_address(touches.block)
        for use in Use:
            if bits := touches.bits[use]:
                first, end = touches.first[use], touches.end[use]
                data = ctypes.string_at(bits + first // 8, (end + 7) // 8 - first // 8)
                start, location = (block.mirror or block.start) + first, self.location(touches.site[use])
                used = int.from_bytes(data, "little") >> first % 8
                variable = self.part_at(touches.site[use], self.variable(block.start))
                yield Touched(start, used, use, location, variable)
                self._core.discard(bits, block.size >> 3)
        self._core.state.touches, block.touches = touches.next, 0
        self._core.discard(address, TOUCHES.size)
