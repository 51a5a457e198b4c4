"""Hooks that settle the usual access in a few instructions, and hand any other to those of `accesses`.

The usual access is of one whole cell that has seen no lock or atomic, in a team that only barriers have
ordered, and it is no fault. They leave the same stamps as `shadow.record` would.
"""

from functools import partial

from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import accesses, clocks, layout, memory, mirrors, shadow
from lowering.execution.vgpu.engine.layout import RECENT, Access, Kind
from lowering.execution.vgpu.engine.machine import current, hashed, state
from lowering.execution.vgpu.engine.shadow import PLAIN_READS, PLAIN_WRITE
from lowering.runtime.code import Code, Routine, Value, View

_SIZES = (1, 2, 4, 8)
_PLAIN_SLOTS = 1 << PLAIN_WRITE | 3 << PLAIN_READS


def _popular(f: Code, address: Value, size: int) -> tuple[View, Value]:
    s = state(f)
    return RECENT.at(
        s.place("popular").address, hashed(address.to("i64"), layout.POPULAR_ADDRESSES)
    ), s.era + size


def _read_of_scalar(size: int, f: Code, address: Value, where: Value) -> Value:
    """All threads tend to read the same. Once two have, any write races with one, so the rest add nothing."""
    entry, key = _popular(f, address, size)
    with f.if_((entry.address == address) & (entry.key == key)):
        f.return_if(state(f).place("reads_left").add(-1) > 0, address)
    f.return_if((address - current(f).stack).ult(layout.STACK_BYTES), address)
    entry_point = signature(f"read_of_scalar_anew.{size}", "ptr", "ptr i32")
    anew = Routine(entry_point, partial(_hook, Access.READ, size, is_scalar=True), False, ("noinline",))
    return anew(f, address, where)


def _hook(access: Access, size: int, f: Code, address: Value, where: Value, is_scalar: bool = False) -> None:
    s, me, block = state(f), current(f), memory.block_at(f, address)
    offset, shift = address - block.start, size.bit_length() - 1

    def hand_over_if(condition: Value) -> None:
        with f.if_(condition, unlikely=True):
            f.return_(accesses.PLAIN_HOOKS[access](f, address, size, where))

    def note_popular() -> None:
        if is_scalar:
            entry, key = _popular(f, address, size)
            entry.assign(address=address, key=key)

    with f.if_(block.launch != s.launch_start):
        f.return_if((address - me.stack).ult(layout.STACK_BYTES), address)
        if access == Access.READ:
            with f.if_((block.kind == Kind.CONSTANT) & (offset >= 0) & (offset + size <= block.usable)):
                note_popular()
                f.return_(address)
        f.return_(accesses.PLAIN_HOOKS[access](f, address, size, where))
    hand_over_if(block.shift != shift)
    hand_over_if(offset & size - 1 != 0)
    hand_over_if(offset.lshr(shift).uge(block.usable >> shift))
    slots = block.slots
    hand_over_if(slots & ~_PLAIN_SLOTS | s.learned | me.is_in_lock_call | me.held_count != 0)
    if access == Access.READ:
        hand_over_if(s.place("reads_left").add(-1) <= 0)
    else:
        with f.if_(where & layout.IN_PARALLEL == 0):
            hand_over_if(block.kind <= Kind.VARIABLE)
    marks = block.written
    if access != Access.WRITE:
        with f.if_(marks != 0):
            hand_over_if((marks + offset).at("i8").get() == 0)

    cell, oldest = offset.lshr(shift), shadow.oldest_rival(f, block)
    stamps = [shadow.stamp_in(block, where.like(slot), cell) for slot in range(PLAIN_READS + 2)]
    for slot in range(PLAIN_READS if access == Access.READ else len(stamps)):
        with f.if_(slots & 1 << slot != 0):
            hand_over_if(~clocks.is_plainly_known(f, stamps[slot].get(), oldest))
    mirrors.follow_usual(f, block, offset, size, where & layout.SITE_MASK, access)
    stamp = shadow.stamp_of(f, where & layout.SITE_MASK, where.like(access))
    if access == Access.READ:
        with f.if_(~clocks.is_plainly_known(f, stamps[PLAIN_READS].get(), oldest)):
            stamps[PLAIN_READS + 1].set(stamp)
            block.slots = slots | 2 << PLAIN_READS
            note_popular()
            f.return_(address)
    else:
        with f.if_(marks != 0):
            f.fill(marks + offset, 1, size)
        s.assign(idle=0)
    own = PLAIN_READS if access == Access.READ else PLAIN_WRITE
    stamps[own].set(stamp)
    block.slots = slots | 1 << own
    f.return_(address)


HOOKS = {
    (access, size): Routine(
        signature(f"{general.name}.{size}", "ptr", "ptr i32"), partial(_hook, access, size)
    )
    for access, general in accesses.PLAIN_HOOKS.items()
    for size in _SIZES
}
READS_OF_SCALARS = {
    size: Routine(signature(f"vgpu.check_scalar.{size}", "ptr", "ptr i32"), partial(_read_of_scalar, size))
    for size in _SIZES
}
EXPORTED = (*HOOKS.values(), *READS_OF_SCALARS.values())
