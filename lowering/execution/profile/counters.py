"""The native counters, loaded beside an engine."""

import ctypes
import struct
from collections.abc import Iterator
from typing import Any

from lowering.execution.profile import counting
from lowering.execution.profile.counting import COUNTERS, SEEN, TALLY, TOUCH
from lowering.execution.vgpu import image_key
from lowering.execution.vgpu.core import Core, Reservation
from lowering.execution.vgpu.engine.layout import MAX_BLOCKS, PAGE_SHIFT
from lowering.runtime.code import Program, routines_in
from lowering.support.cache import cached, digest_of_sources

UNDEFINED = 63
"""The mark of bytes that nothing has written. Copies have the marks below it, from 1."""

_TALLY = struct.Struct(f"2i{len(TALLY.fields) - 2}q")
_SOURCES = ("execution/profile/*.py",)


def code_key() -> str:
    """Changes with all that shapes the counters and the probes."""
    return image_key() + digest_of_sources(_SOURCES)[:32]


def _machine_code() -> bytes:
    from lowering.execution.vgpu.machine_code import compile_engine  # It loads LLVM.

    return compile_engine(str(Program(attributes=("nounwind",)).define(*routines_in(counting).values())))


class Counters:
    """They last as long as the process."""

    def __init__(self, core: Core) -> None:
        self._engine = core.state
        code = cached("counters", code_key(), _machine_code)
        symbols = core.loader(False).load(code, {}, [counting.SYMBOL, *routines_in(counting)])
        core.symbols |= symbols
        self._state = COUNTERS.ctype.from_address(symbols[counting.SYMBOL])
        sizes = {
            "marks": core.state.arena_size,
            "visits": counting.VISIT_BYTES,
            "visit_slots": 8 * counting.VISIT_SLOTS,
            "tallies": TALLY.size * counting.MOST_TALLIES,
            "tally_slots": 8 * counting.TALLY_SLOTS,
            "seen": SEEN.size * counting.MOST_TALLIES,
            "touches": TOUCH.size * MAX_BLOCKS,
            "touched": 4 * MAX_BLOCKS,
        }
        self._reservations = {field: Reservation(size) for field, size in sizes.items()}
        for field, reservation in self._reservations.items():
            setattr(self._state, field, reservation.start)
        self._state.engine = ctypes.addressof(core.state)
        self._memchr = ctypes.PyDLL(None).memchr
        self._memchr.argtypes, self._memchr.restype = (
            (ctypes.c_void_p, ctypes.c_int, ctypes.c_size_t),
            ctypes.c_void_p,
        )
        self.begin_launch()

    def begin_launch(self) -> None:
        c = self._state
        c.launch, c.teams_begun, c.tally_count, c.touched_count, c.longest_warp = c.launch + 1, -1, 0, 0, 0

    @property
    def longest_warp(self) -> int:
        """In cycles."""
        return int(self._state.longest_warp)

    def tallies(self) -> Iterator[tuple[int, ...]]:
        """The fields of each `TALLY` of the launch."""
        return _TALLY.iter_unpack(ctypes.string_at(self._state.tallies, self._state.tally_count * TALLY.size))

    def touches(self) -> Iterator[tuple[int, Any]]:
        """The number and the `TOUCH` of each block that the launch used."""
        c = self._state
        for block in (ctypes.c_int32 * c.touched_count).from_address(c.touched):
            yield block, TOUCH.ctype.from_address(c.touches + block * TOUCH.size)

    def block_number(self, address: int) -> int:
        offset = address - self._engine.arena
        if not 0 <= offset < self._engine.arena_size:
            return 0
        return ctypes.c_int32.from_address(self._engine.pages + 4 * (offset >> PAGE_SHIFT)).value

    def mark(self, address: int, size: int, mark: int) -> None:
        ctypes.memset(self._state.marks + address - self._engine.arena, mark, size)

    def has_mark(self, address: int, size: int, mark: int) -> bool:
        return bool(self._memchr(self._state.marks + address - self._engine.arena, mark, size))
