"""Blocks whose address the host has, as GPU-aware MPI does: it writes to them unseen by any hook.

So their unwritten bytes all hold poison, and one that no longer does has been written.
"""

from lowering.execution.vgpu.engine.layout import BLOCK, POISON
from lowering.runtime.code import Code, Value, routine

_WORD = 4
"""One changed byte counts for its whole word, as the others may equal the poison by chance."""


@routine("void", "ptr", name="vgpu.lend")
def lend(f: Code, pointer: Value) -> None:
    block = BLOCK.at(pointer)
    marks, start = block.written, block.start
    f.return_if((marks == 0) | (block.is_lent != 0))
    block.assign(is_lent=1)
    with f.for_range(0, block.size) as offset:
        byte = start.at("i8", offset)
        byte.set((marks.at("i8", offset).get() == 0).select(POISON, byte.get()))


@routine("void", "ptr i64 i64", name="vgpu.notice_host_writes", attributes=["noinline"])
def notice_host_writes(f: Code, pointer: Value, offset: Value, size: Value) -> None:
    """Brings the marks of a range up to date."""
    block = BLOCK.at(pointer)
    marks, start = block.written, block.start
    f.return_if((marks == 0) | (block.is_lent == 0))
    with f.for_range(offset & -_WORD, offset + size, _WORD) as word:
        end, is_changed = (word + _WORD).min(block.size), f.variable(False, "i1")
        with f.for_range(word, end) as at:
            is_unmarked = marks.at("i8", at).get() == 0
            is_changed.set(is_changed.get() | is_unmarked & (start.at("i8", at).get() != POISON))
        with f.if_(is_changed.get()):
            f.fill(marks + word, 1, end - word)
