"""What the checker knows of the host's memory: for each byte, whether the host holds its newest value.

Kernels, the program's host code and transfers all keep these marks. Other code, such as MPI, does not. So a
marked byte also has the value that the host held then, and is stale only while it still has that value.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum, auto
from typing import NamedTuple

from lowering.abi.signature import signature
from lowering.runtime.code import Code, Place, Record, Value, View

GRANULE, PAGE_BYTES, CHUNK_BYTES = 4, 1 << 12, 1 << 24
CHUNKS = 1 << 24
"""A table has a pointer for each chunk of the address space. Its pages, words and values lie there."""

PAGE = Record(is_watched="i8", has_marks="i8", staleness="i8", read_guards="i16", write_guards="i16")
"""A word of zeros for most memory, so that one test dismisses an access."""

_STAGGER = 17 * 64
_WORDS = CHUNK_BYTES // PAGE_BYTES * PAGE.size + _STAGGER
_VALUES = _WORDS + CHUNK_BYTES + _STAGGER
LINK_OFFSET = _VALUES + CHUNK_BYTES
"""Chunks form a list, so that they can be freed."""
CHUNK_SIZE = LINK_OFFSET + 8

_MSYNC, _MS_ASYNC = signature("msync", "i32", "ptr i64 i32"), 1


class Staleness(IntEnum):
    """Of a page."""

    NONE = 0
    UNSETTLED = auto()
    """A kernel has written here, perhaps the very values that the host has."""
    SETTLED = auto()


class Mark(IntEnum):
    """A granule's word holds a site or a cause, a mark, and a bit for each byte that the mark is about."""

    NONE = 0
    HOST_WROTE = auto()
    """Only tells where. That the device's copy is older shows in its value."""
    ATTACHED = auto()
    """A pointer, which differs between the two on purpose. It is stale once the host's changes."""
    HANDED = auto()
    """A kernel wrote the device's copy, and then a library had its chance to write the host's."""
    DEVICE_WROTE = auto()
    REVERTED = auto()
    """The program has put the host's older value back on the device. This and the rest have a cause."""
    LOST = auto()
    """Neither side has the newest value."""
    GARBAGE = auto()
    """Copied from device memory that nothing wrote."""


ALL_BYTES, MARK_SHIFT, SITE_SHIFT = 15, 4, 8
LAST_SITE = (1 << 32 - SITE_SHIFT) - 1


def word_of(site: Value, mark: Mark, bytes: Value | int = 0) -> Value:
    return site << SITE_SHIFT | mark << MARK_SHIFT | bytes


def mark_in(word: Value) -> Value:
    return word.lshr(MARK_SHIFT) & 15


def unpacked(word: int) -> tuple[Mark, int]:
    """The mark, and its site or cause."""
    return Mark(word >> MARK_SHIFT & 15), word >> SITE_SHIFT & LAST_SITE


def nonzero_bytes(value: Value) -> Value:
    """A bit for each byte of an `i32`."""
    high_bits = ((value & 0x7F7F7F7F) + 0x7F7F7F7F | value) & -0x7F7F7F80
    return (high_bits * 0x00204081).lshr(28)


def chunk_place(table: Value, address: Value) -> Place:
    return table.at("ptr", address.lshr(CHUNK_BYTES.bit_length() - 1) & CHUNKS - 1)


def link_in(chunk: Value) -> Place:
    return (chunk + LINK_OFFSET).at("i64")


def page_in(chunk: Value, address: Value) -> View:
    return PAGE.at(chunk, (address & CHUNK_BYTES - 1).lshr(PAGE_BYTES.bit_length() - 1))


def words_in(chunk: Value, address: Value) -> Value:
    return chunk + (address & CHUNK_BYTES - 1) + _WORDS


def values_in(chunk: Value, address: Value) -> Value:
    return chunk + (address & CHUNK_BYTES - 1) + _VALUES


def is_readable(f: Code, start: Value, size: Value) -> Value:
    """A library may have given the host's memory back to the system while it was mapped."""
    first = start & -PAGE_BYTES
    return f.call(_MSYNC, first.to("ptr"), start + size - first, _MS_ASYNC) == 0


class Granule(NamedTuple):
    chunk: Value
    address: Value
    bytes: Value
    """A bit for each of its bytes that lies in the range."""

    @property
    def word(self) -> Place:
        return words_in(self.chunk, self.address).at("i32")

    @property
    def marked_value(self) -> Place:
        return values_in(self.chunk, self.address).at("i32")

    @property
    def value(self) -> Value:
        return self.address.to("ptr").at("i32").get()

    @property
    def rewritten(self) -> Value:
        """The bytes that have changed since they were marked."""
        return nonzero_bytes(self.value ^ self.marked_value.get())

    def device_value(self, distance: Value) -> Value:
        return (self.address + distance).to("ptr").at("i32").get()

    def differing(self, distance: Value) -> Value:
        """The bytes in the range that are not as on the device."""
        return nonzero_bytes(self.value ^ self.device_value(distance)) & self.bytes

    def written_on_device(self, f: Code, distance: Value) -> Value:
        """`distance` leads to a block's `written`, or is 0 if all is written."""
        found = f.variable(self.bytes)
        with f.if_(distance != 0):
            flags = (self.address + distance).to("ptr")
            with f.if_else(self.bytes == ALL_BYTES) as (whole, part):
                with whole:
                    found.set(nonzero_bytes(flags.at("i32").get()))
                with part, f.for_range(0, GRANULE) as index, f.if_(self.bytes >> index & 1 != 0):
                    found.set(found.get() ^ (flags.at("i8", index).get() == 0).to("i32") << index)
        return found.get()


class Page(NamedTuple):
    """The part of a range that lies on one page."""

    chunk: Value
    start: Value
    end: Value

    @property
    def flags(self) -> View:
        return page_in(self.chunk, self.start)

    @property
    def is_whole(self) -> Value:
        return self.end - self.start == PAGE_BYTES

    @property
    def has_words(self) -> Value:
        return self.flags.has_marks | self.flags.staleness != 0

    @contextmanager
    def granules(self, f: Code) -> Iterator[Granule]:
        with f.for_range(self.start & -GRANULE, self.end, GRANULE) as address:
            before = (self.start - address).to("i32").max(0)
            after = (address + GRANULE - self.end).to("i32").max(0)
            yield Granule(self.chunk, address, ALL_BYTES << before & before.like(ALL_BYTES) >> after)


@contextmanager
def pages(f: Code, table: Value, start: Value, size: Value) -> Iterator[Page]:
    """Those of a range that lie in chunks with marks."""
    end = start + size
    with f.if_(size > 0), f.for_range(start & -PAGE_BYTES, end, PAGE_BYTES) as first:
        chunk = chunk_place(table, first).get()
        with f.if_(chunk != 0):
            yield Page(chunk, first.max(start), (first + PAGE_BYTES).min(end))
