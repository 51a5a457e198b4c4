"""A kernel's accesses to copies of the host's variables: whether they are stale, and which bytes they use."""

from enum import IntEnum, auto

from lowering.execution.vgpu.engine import layout, marks, memory
from lowering.execution.vgpu.engine.layout import BLOCK, Access, Fault
from lowering.execution.vgpu.engine.machine import report, state
from lowering.execution.vgpu.engine.marks import ALL_BYTES, Mark, Staleness, mark_in
from lowering.runtime.code import Code, Record, Value, View, routine


class Use(IntEnum):
    READ = 0
    WRITE = auto()
    ATOMIC = auto()


TOUCHES = Record(
    next="ptr",
    block="ptr",
    bits=("ptr", len(Use)),
    first=("i64", len(Use)),
    end=("i64", len(Use)),
    site=("i32", len(Use)),
)
"""What one launch did to a block. For each use: a bit for each byte, their range, and the first site."""

_WHOLE_GRANULES = (4, 8)


def _host_address(block: View, offset: Value) -> Value:
    return block.mirror + offset


def begin_launch(f: Code, block: View) -> None:
    """For the first access to a block in a launch."""
    with f.if_(block.mirror != 0), f.if_(~marks.is_readable(f, block.mirror, block.size)):
        block.assign(mirror=0)


def follow(f: Code, block: View, offset: Value, size: Value, site: Value, access: Value) -> None:
    """Any access, before it marks the block as written."""
    with f.if_(block.mirror != 0):
        with f.if_(access & (Access.WRITE | Access.BLIND) != Access.WRITE):
            _check_read(f, block.pointer, offset, size, site, access)
        with f.if_(access & Access.WRITE != 0):
            block.assign(is_changed=1)
            _note_write(f, _host_address(block, offset), size, site)
    with f.if_((state(f).records_touches != 0) & (block.mirror | block.is_lent.to("i64") != 0)):
        _record(f, block.pointer, offset, size, site, access)


def follow_usual(f: Code, block: View, offset: Value, size: int, site: Value, access: Access) -> None:
    """Settles in line an access of whole granules that is no fault."""
    s, host = state(f), _host_address(block, offset)
    with f.if_(block.mirror | s.records_touches.to("i64") != 0):
        is_settled = f.variable(False, "i1")
        if size in _WHOLE_GRANULES:
            with f.if_(s.records_touches.to("i64") | host & size - 1 == 0):
                is_settled.set(_settle(f, block.start + offset, host, size, site, access))
                if access & Access.WRITE:
                    block.assign(is_changed=1)
        with f.if_(~is_settled.get(), unlikely=True):
            _follow_unusual(f, block.pointer, offset, size, site, access)


def _settle(f: Code, device: Value, host: Value, size: int, site: Value, access: Access) -> Value:
    s, type = state(f), f"i{8 * size}"
    chunk, in_each = marks.chunk_place(s.marks, host).get(), 1 + (size == 8) * (1 << 32)
    words, seen = marks.words_in(chunk, host).at(type), marks.values_in(chunk, host).at(type)
    page, value = marks.page_in(chunk, host), host.to("ptr").at(type).get()
    tag_bits, own_tag = 0xFF * in_each, (Mark.DEVICE_WROTE << marks.MARK_SHIFT | ALL_BYTES) * in_each
    tags = f.variable(0, type)
    with f.if_(page.has_marks | page.staleness != 0):
        tags.set(words.get() & tag_bits)
    is_own = tags.get() == own_tag
    is_plain = is_own | (tags.get() & (0xFF ^ Mark.HOST_WROTE << marks.MARK_SHIFT) * in_each == 0)
    if access != Access.WRITE:
        is_plain &= is_own.select(seen.address, device).at(type).get() == value
    if access & Access.WRITE:
        with f.if_(is_plain):
            words.set(((site | s.image_tag) << marks.SITE_SHIFT).zext(type) * in_each | own_tag)
            seen.set(value)
            page.assign(staleness=Staleness.UNSETTLED)
    return is_plain


@routine("void", "ptr i64 i64 i32 i32", attributes=["noinline"])
def _follow_unusual(f: Code, pointer: Value, offset: Value, size: Value, site: Value, access: Value) -> None:
    follow(f, BLOCK.at(pointer), offset, size, site, access)


@routine("void", "ptr i64 i64 i32 i32", attributes=["noinline"])
def _check_read(f: Code, pointer: Value, offset: Value, size: Value, site: Value, access: Value) -> None:
    block = BLOCK.at(pointer)
    to_device = block.start.to("i64") - block.mirror
    to_written = (block.written == 0).select(0, block.written.to("i64") - block.mirror)
    garbage, is_all_garbage = f.variable(0, "i32"), f.variable(access & Access.COPY == 0)

    def tell(address: Value, word: Value, is_lost: int) -> None:
        mark = word.lshr(marks.MARK_SHIFT)
        digest = (mark ^ mark.lshr(16) ^ block.mirror.lshr(4).to("i32")) & layout.SITE_MASK
        report(f, Fault.STALE_READ, site, digest, address.to("ptr"), word.zext("i64"), is_lost)
        f.return_()

    with marks.pages(f, state(f).marks, _host_address(block, offset), size) as page, page.granules(f) as at:
        word, written = at.word.get(), at.written_on_device(f, to_written)
        mark, marked = mark_in(word), word & written
        older = f.variable(at.differing(to_device) & written)
        with f.if_((mark == Mark.DEVICE_WROTE) | (mark == Mark.HANDED)):
            older.set(older.get() & (~marked | at.rewritten))
        with f.if_(mark == Mark.ATTACHED):
            older.set(at.rewritten & written)
        is_certain = (block.is_exposed == 0) | (mark == Mark.HOST_WROTE)
        with f.if_((older.get() != 0) & is_certain):
            tell(at.address, word, False)
        with f.if_((mark == Mark.LOST) & (marked & ~older.get() != 0)):
            tell(at.address, word, True)
        garbage.set(word)
        is_all_garbage.set(is_all_garbage.get() & (mark == Mark.GARBAGE) & (marked ^ older.get() == at.bytes))
    with f.if_(is_all_garbage.get() & (garbage.get() != 0)):
        tell(_host_address(block, offset), garbage.get(), True)


@routine("void", "i64 i64 i32", attributes=["noinline"])
def _note_write(f: Code, host: Value, size: Value, site: Value) -> None:
    s = state(f)
    with marks.pages(f, s.marks, host, size) as page:
        page.flags.assign(staleness=Staleness.UNSETTLED)
        with page.granules(f) as at:
            word = at.word.get()
            mark = mark_in(word)
            is_ahead = (mark == Mark.DEVICE_WROTE) | (mark == Mark.HANDED)
            kept = is_ahead.select(word & ALL_BYTES & ~at.rewritten, 0)
            newest = marks.word_of(site | s.image_tag, Mark.DEVICE_WROTE, kept | at.bytes)
            at.word.set((mark == Mark.ATTACHED).select(word, newest))
            at.marked_value.set(at.value)


@routine("void", "ptr i64 i64 i32 i32", attributes=["noinline"])
def _record(f: Code, pointer: Value, offset: Value, size: Value, site: Value, access: Value) -> None:
    s, block = state(f), BLOCK.at(pointer)
    with f.if_(block.touches == 0, unlikely=True):
        fresh = TOUCHES.at(memory.zeroed_or_stop(f, offset.like(TOUCHES.size)))
        fresh.assign(next=s.touches, block=pointer)
        s.touches = block.touches = fresh.pointer
    is_write = access & Access.WRITE != 0
    is_atomic = is_write & (access & Access.ATOMIC != 0)
    f.return_if(~is_write & (access & Access.ATOMIC != 0))
    use = is_atomic.select(Use.ATOMIC, is_write.to("i32"))
    _add(f, block.touches, use, offset, size, site)
    with f.if_(~is_atomic & (access & Access.BLIND != 0)):
        _add(f, block.touches, Use.READ, offset, size, site)


@routine("void", "ptr i32 i64 i64 i32", attributes=["alwaysinline"])
def _add(f: Code, pointer: Value, use: Value, offset: Value, size: Value, site: Value) -> None:
    touches = TOUCHES.at(pointer)
    bits, first, end = (touches.place(field, use) for field in ("bits", "first", "end"))
    with f.if_(bits.get() == 0, unlikely=True):
        bits.set(memory.zeroed_or_stop(f, BLOCK.at(touches.block).size >> 3))
        first.set(offset)
        touches.place("site", use).set(site | state(f).image_tag)
    first.set(first.get().min(offset))
    end.set(end.get().max(offset + size))
    with f.for_range(offset, offset + size, 8) as start:
        pair = (bits.get() + (start >> 3)).at("i16")
        run = (1 << (offset + size - start).min(8)) - 1 << (start & 7)
        pair.set(pair.get() | run.to("i16"))
