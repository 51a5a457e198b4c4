"""Device memory: blocks in one reserved range, for the host's allocations and the kernels' alike.

A block lies in the middle of a slot of at least twice its size. The margins are only address space, and
they keep an access that runs off a block from landing in another.
"""

import mmap

from lowering.abi import common
from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import BLOCK, FREE_LIST, PAGE_SHIFT, Event, Fault, Kind
from lowering.execution.vgpu.engine.machine import (
    checks,
    new_epoch,
    new_era,
    report_here,
    request,
    site_of,
    state,
)
from lowering.runtime.code import Code, Value, View, routine

MAP_FLAGS = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | (0x4000 if hasattr(mmap, "MAP_DENYWRITE") else 0)
"""With Linux's `MAP_NORESERVE`."""

_SMALLEST_HEAP_SLOT = 10
_SMALLEST_SLOT = 22
_POISONED_BYTES = 1 << 16
_KEPT_BYTES = {False: 1 << 26, True: 1 << 16}
"""A larger block gives its pages back when it is freed. With checks, it stays unused for long."""
_QUARANTINED_BLOCKS = 1024
_QUARANTINED_BYTES = 1 << 32
_LARGEST_CALLOC = 1 << 18
_SMALLEST_IN_HUGE_PAGES = 1 << 25

_COUNT_LEADING_ZEROS = signature("llvm.ctlz.i64", "i64", "i64 i1")
_CALLOC = signature("calloc", "ptr", "i64 i64")
_MMAP = signature("mmap", "ptr", "ptr i64 i32 i32 i32 i64")
_MUNMAP = signature("munmap", "i32", "ptr i64")
_MADVISE = signature("madvise", "i32", "ptr i64 i32")

SLOTS = 7
"""Stamps that the checker keeps for each cell."""


def block_at(f: Code, address: Value) -> View:
    """The block whose pages hold the address, or block 0, in which nothing is usable."""
    s = state(f)
    offset = address - s.arena
    page = offset.ult(s.arena_size).select(offset.lshr(PAGE_SHIFT), 0)
    return BLOCK.at(s.blocks, s.pages.at("i32", page).get())


@routine("ptr", "i64", attributes=["noinline"])
def zeroed(f: Code, size: Value) -> Value:
    """The checker's own memory. Pages cost nothing until they are touched."""
    with f.if_(size <= _LARGEST_CALLOC):
        f.return_(f.call(_CALLOC, size + 8, 1))
    memory = f.call(_MMAP, None, size + 8, mmap.PROT_READ | mmap.PROT_WRITE, MAP_FLAGS, -1, 0)
    f.return_if(memory.to("i64") == -1, None)
    if hasattr(mmap, "MADV_HUGEPAGE"):  # Page faults would otherwise cost as much as the checks.
        with f.if_(size >= _SMALLEST_IN_HUGE_PAGES):
            f.call(_MADVISE, memory, size, mmap.MADV_HUGEPAGE)
    return memory


def zeroed_or_stop(f: Code, size: Value) -> Value:
    memory = zeroed(f, size)
    with f.if_(memory == 0, unlikely=True):
        request(f, Event.EXHAUSTED)
    return memory


@routine("void", "ptr i64", name="vgpu.discard", attributes=["noinline"])
def discard(f: Code, memory: Value, size: Value) -> None:
    f.return_if(memory == 0)
    with f.if_else(size <= _LARGEST_CALLOC) as (small, large):
        with small:
            f.call(common.FREE, memory)
        with large:
            f.call(_MUNMAP, memory, size + 8)


def _free_list(f: Code, size_class: Value) -> View:
    return FREE_LIST.at(state(f).place("free_lists").address, size_class)


@routine("ptr", "i64 i32", name="vgpu.allocate", attributes=["noinline"])
def allocate(f: Code, size: Value, kind: Value) -> Value:
    """Gives a block, or null."""
    s = state(f)
    f.return_if(size.ugt(s.arena_size), None)
    is_from_kernel = (kind == Kind.HEAP) | (kind == Kind.GLOBALIZED)
    smallest = is_from_kernel.select(_SMALLEST_HEAP_SLOT, _SMALLEST_SLOT if checks(f) else 16, "i64")
    size_class = (65 - f.call(_COUNT_LEADING_ZEROS, size.max(2) - 1, False)).max(smallest)
    slot, unused, found = 1 << size_class, _free_list(f, size_class), f.variable(None)
    has_room = (s.arena_used + slot <= s.arena_size) & (s.block_count < layout.MAX_BLOCKS)
    # Freed blocks wait, so that a late use of one is still seen as that.
    quarantine = (size.like(_QUARANTINED_BYTES) >> size_class).min(_QUARANTINED_BLOCKS) if checks(f) else 0
    with f.if_else(unused.count > has_room.select(quarantine, 0, "i64")) as (reuse, extend):
        with reuse:
            found.set(unused.first)
            unused.assign(first=BLOCK.at(found.get()).next, count=unused.count - 1)
        with extend:
            f.return_if(~has_room, None)
            fresh = BLOCK.at(s.blocks, s.place("block_count").add(1) - 1)
            # Blocks that all began at one offset in their pages would compete for the same cache sets.
            stagger = s.block_count * (17 << PAGE_SHIFT) & (slot >> 3).min(1 << 16) - 1
            fresh.assign(
                start=s.arena + (s.arena_used + (slot >> 2) + stagger), size_class=size_class.to("i32")
            )
            s.place("arena_used").add(slot)
            found.set(fresh.pointer)
    block = BLOCK.at(found.get())
    block.assign(
        usable=size, size=size, kind=kind, next=None, site=site_of(s.context) | s.image_tag, freed_at=-1
    )
    first, index = (block.start - s.arena) >> PAGE_SHIFT, ((block.pointer - s.blocks) // BLOCK.size).to("i32")
    with f.for_range(first, first + (size >> PAGE_SHIFT) + 1) as page:
        s.pages.at("i32", page).set(index)
    f.fill(block.start, layout.POISON, size.min(_POISONED_BYTES))
    if checks(f):
        block.assign(
            written=zeroed(f, size),
            cells=None,
            launch=0,
            slots=0,
            is_lent=0,
            is_exposed=0,
            is_changed=0,
            mirror=0,
        )
    return block.pointer


@routine("void", "ptr", name="vgpu.release", attributes=["noinline"])
def release(f: Code, pointer: Value) -> None:
    block = BLOCK.at(pointer)
    new_epoch(f)
    new_era(f)
    block.assign(usable=0, freed_at=site_of(state(f).context) | state(f).image_tag, next=None)
    with f.if_(block.size > _KEPT_BYTES[checks(f)]):
        start = block.start.to("i64") & -mmap.PAGESIZE
        f.call(_MADVISE, start.to("ptr"), block.size, mmap.MADV_DONTNEED)
    if checks(f):
        discard(f, block.written, block.size)
        discard(f, block.cells, block.cell_count * (8 * SLOTS))
        block.assign(written=None, cells=None)
    unused = _free_list(f, block.size_class)
    link = (unused.count == 0).select(
        unused.place("first").address, BLOCK.at(unused.last).place("next").address
    )
    link.at("ptr").set(pointer)
    unused.assign(last=pointer, count=unused.count + 1)


def block_to_free(f: Code, address: Value, kind: Kind) -> View:
    """Returns from the caller unless the address is the start of a live block of this kind."""
    block = block_at(f, address)
    with f.if_((block.start != address) | (block.kind != kind) | (block.freed_at >= 0), unlikely=True):
        report_here(f, Fault.BAD_FREE, state(f).context, address=address)
        f.return_()
    return block
