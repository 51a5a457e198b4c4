"""What maps and copies do to the marks.

Each routine takes a range of the host's memory. `distance` leads from there to the device's copy, and a
`reason` is Python's number for the directive, should it lose a value.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntFlag, auto

from lowering.abi.signature import signature
from lowering.execution.checker.native import accesses
from lowering.execution.checker.native.state import PREFIX, Question, ask_once, state
from lowering.execution.vgpu.engine import marks
from lowering.execution.vgpu.engine.marks import ALL_BYTES, Granule, Mark, Page, Staleness, mark_in
from lowering.runtime.code import Code, Value, routine

_COMPARE = signature("memcmp", "i32", "ptr ptr i64")
_FIND_BYTE = signature("memchr", "ptr", "ptr i32 i64")
_LOWEST_ADDRESS, _HIGHEST_ADDRESS = 1 << 40, 1 << 48


class Survey(IntFlag):
    HOST_WROTE = auto()
    LIBRARY_WROTE = auto()


def _without(word: Value, cleared: Value) -> Value:
    return (word & ALL_BYTES & ~cleared == 0).select(0, word & ~cleared)


def _lose(f: Code, page: Page, at: Granule, lost: Value, mark: Value | Mark, reason: Value) -> None:
    cause = ask_once(f, Question.CAUSE_OF_LOSS, reason, at.address, at.word.get())
    word = cause << marks.SITE_SHIFT | f.constant(mark, "i32") << marks.MARK_SHIFT | lost
    at.word.set((cause == 0).select(0, word))
    accesses.make_stale(f, page.flags)


@routine("i32", "i64 i64", name=f"{PREFIX}survey")
def survey(f: Code, start: Value, size: Value) -> Value:
    """Who has written the host's copy since the two were last alike."""
    found = f.variable(0, "i32")
    with marks.pages(f, state(f).marks, start, size) as page, f.if_(page.has_words), page.granules(f) as at:
        word = at.word.get()
        with f.if_(mark_in(word) == Mark.HOST_WROTE):
            found.set(found.get() | Survey.HOST_WROTE)
        with f.if_(word & at.bytes != 0), f.if_(word & at.bytes & at.rewritten != 0):
            found.set(found.get() | Survey.LIBRARY_WROTE)
    return found.get()


@routine("void", "i64 i64 i64 i32 i32", name=f"{PREFIX}copy_in")
def copy_in(f: Code, start: Value, size: Value, distance: Value, mark: Value, reason: Value) -> None:
    """`mark` is for a kernel's result that this overwrites. With none, nothing counts as lost."""
    with marks.pages(f, state(f).marks, start, size) as page, f.if_(page.has_words):
        is_marked = f.variable(False, "i1")
        with page.granules(f) as at:
            word, lost = at.word.get(), f.variable(0, "i32")
            old = mark_in(word)
            with f.if_(
                (old == Mark.DEVICE_WROTE) & (mark != Mark.NONE) & (word & ALL_BYTES & ~at.bytes == 0)
            ):
                lost.set(word & at.differing(distance))
            with f.if_else(lost.get() != 0) as (losing, agreeing):
                with losing:
                    _lose(f, page, at, lost.get(), mark, reason)
                with agreeing:
                    stays = (old == Mark.ATTACHED) | (old > Mark.DEVICE_WROTE) & (mark != Mark.NONE)
                    at.word.set(stays.select(word, _without(word, at.bytes)))
            is_marked.set(is_marked.get() | (at.word.get() != 0))
        _tidy(f, page, is_marked.get())


def _tidy(f: Code, page: Page, is_marked: Value) -> None:
    with f.if_(page.is_whole & ~is_marked):
        page.flags.assign(has_marks=0, staleness=Staleness.NONE)


@routine("void", "i64 i64 i64 i64 i32 i32 i32", name=f"{PREFIX}copy_out")
def copy_out(f: Code, start: Value, size: Value, distance: Value, *rest: Value) -> None:
    """The reasons are for unwritten bytes, and for the host's values that are overwritten, if any."""
    to_written, is_exposed, for_garbage, for_loss = rest
    with marks.pages(f, state(f).marks, start, size) as page:
        length, is_plain = page.end - page.start, f.variable(~page.has_words)
        is_written = f.variable(to_written == 0)
        with f.if_(~is_written.get()):
            is_written.set(f.call(_FIND_BYTE, (page.start + to_written).to("ptr"), 0, length) == 0)
        is_plain.set(is_plain.get() & is_written.get())
        with f.if_(is_plain.get() & (for_loss != 0)):
            is_plain.set(
                f.call(_COMPARE, page.start.to("ptr"), (page.start + distance).to("ptr"), length) == 0
            )
        with f.if_(~is_plain.get() & is_written.get() & page.is_whole), f.if_(_is_all_results(f, page)):
            f.fill(marks.words_in(page.chunk, page.start), 0, marks.PAGE_BYTES)
            page.flags.assign(has_marks=0, staleness=Staleness.NONE)
            is_plain.set(True)
        with f.if_(~is_plain.get()):
            is_marked = f.variable(False, "i1")
            with page.granules(f) as at:
                _copy_out(f, page, at, distance, to_written, is_exposed != 0, for_garbage, for_loss)
                is_marked.set(is_marked.get() | (at.word.get() != 0))
            _tidy(f, page, is_marked.get())


def _is_all_results(f: Code, page: Page) -> Value:
    """The usual page, in a loop that can be vectorized."""
    others, words = f.variable(0, "i32"), marks.words_in(page.chunk, page.start)
    with f.for_range(0, marks.PAGE_BYTES // marks.GRANULE) as index:
        tag = words.at("i32", index).get() & (1 << marks.SITE_SHIFT) - 1
        others.set(others.get() | tag ^ (Mark.DEVICE_WROTE << marks.MARK_SHIFT | ALL_BYTES))
    return others.get() == 0


def _copy_out(f: Code, page: Page, at: Granule, distance: Value, *rest: Value) -> None:
    to_written, is_exposed, for_garbage, for_loss = rest
    word, unwritten = at.word.get(), at.bytes ^ at.written_on_device(f, to_written)
    mark, changed = mark_in(word), at.differing(distance)
    is_newer = (mark == Mark.HOST_WROTE) | (mark == Mark.NONE) & ~is_exposed
    overwritten = (is_newer & (for_loss != 0)).select(changed, 0)
    with f.if_else(unwritten | overwritten != 0) as (losing, agreeing):
        with losing:
            is_garbage = unwritten != 0
            lost, reason = is_garbage.select(unwritten, overwritten), is_garbage.select(for_garbage, for_loss)
            _lose(f, page, at, lost, is_garbage.select(Mark.GARBAGE, Mark.LOST), reason)
            at.marked_value.set(at.device_value(distance))
        with agreeing:
            stays = (mark == Mark.ATTACHED) | (mark > Mark.DEVICE_WROTE) & (changed == 0)
            with f.if_((word != 0) & ~stays):
                at.word.set(_without(word, at.bytes))


@routine("void", "i64 i64 i64 i32", name=f"{PREFIX}unmap")
def unmap(f: Code, start: Value, size: Value, distance: Value, reason: Value) -> None:
    with marks.pages(f, state(f).marks, start, size) as page, f.if_(page.has_words), page.granules(f) as at:
        word = at.word.get()
        with f.if_((mark_in(word) == Mark.ATTACHED) | (mark_in(word) == Mark.HANDED)):
            at.word.set(_without(word, at.bytes))
        with f.if_((mark_in(word) == Mark.DEVICE_WROTE) & (word & at.bytes != 0)):
            lost = word & at.differing(distance)
            with f.if_else((lost != 0) & (word & ALL_BYTES & ~at.bytes == 0)) as (losing, agreeing):
                with losing:
                    _lose(f, page, at, lost, Mark.LOST, reason)
                with agreeing:
                    at.word.set(_without(word, at.bytes))


@routine("void", "i64 i64 i32", name=f"{PREFIX}lose")
def lose(f: Code, start: Value, size: Value, cause: Value) -> None:
    with marks.pages(f, state(f).marks, start, size) as page:
        accesses.make_stale(f, page.flags)
        with page.granules(f) as at:
            at.word.set(marks.word_of(cause, Mark.LOST, at.bytes))
            at.marked_value.set(at.value)


@routine("void", "i64 i64 i64", name=f"{PREFIX}settle")
def settle(f: Code, start: Value, size: Value, distance: Value) -> None:
    """Unmarks the bytes where a kernel wrote the value that the host has."""
    with marks.pages(f, state(f).marks, start, size) as page, f.if_(page.has_words), page.granules(f) as at:
        word = at.word.get()
        with f.if_(mark_in(word) == Mark.DEVICE_WROTE):
            at.word.set(_without(word, at.bytes ^ at.differing(distance)))


@routine("void", "i64 i64", name=f"{PREFIX}mark_settled")
def mark_settled(f: Code, start: Value, size: Value) -> None:
    with marks.pages(f, state(f).marks, start, size) as page:
        is_stale = page.flags.staleness != Staleness.NONE
        with f.if_(is_stale):
            page.flags.assign(staleness=Staleness.SETTLED)


@routine("void", "i64 i64", name=f"{PREFIX}attach")
def attach(f: Code, start: Value, size: Value) -> None:
    with marks.pages(f, state(f).marks, start, size) as page:
        page.flags.assign(has_marks=1)
        with page.granules(f) as at:
            at.word.set(Mark.ATTACHED << marks.MARK_SHIFT)
            at.marked_value.set(at.value)


@routine("void", "i64 i64 i64", name=f"{PREFIX}attach_addresses")
def attach_addresses(f: Code, start: Value, size: Value, distance: Value) -> None:
    """For a `declare target` variable: pointers that each side has initialized to its own addresses."""
    with f.for_range(start + 7 & -8, start + size - 7, 8) as address:
        host, device = (each.to("ptr").at("i64").get() for each in (address, address + distance))
        with f.if_(host != device):
            word = marks.words_in(marks.chunk_place(state(f).marks, address).get(), address).at("i32").get()
            with f.if_(_is_address(device) | _is_address(host) & (word == 0)):
                attach(f, address, 8)


def _is_address(value: Value) -> Value:
    return (value >= _LOWEST_ADDRESS) & (value < _HIGHEST_ADDRESS)


@routine("void", "i64 i64", name=f"{PREFIX}expose")
def expose(f: Code, start: Value, size: Value) -> None:
    """A library may now write the device's copy, which would make it newer than what the host wrote."""
    with marks.pages(f, state(f).marks, start, size) as page, f.if_(page.has_words), page.granules(f) as at:
        mark = mark_in(at.word.get())
        with f.if_((mark == Mark.HOST_WROTE) | (mark >= Mark.REVERTED)):
            at.word.set(0)


@routine("void", "i64 i64", name=f"{PREFIX}forget_losses")
def forget_losses(f: Code, start: Value, size: Value) -> None:
    """Python may have made a new array here, or filled the old one."""
    with marks.pages(f, state(f).marks, start, size) as page, f.if_(page.has_words), page.granules(f) as at:
        word = at.word.get()
        with f.if_(mark_in(word) >= Mark.REVERTED):
            at.word.set(0)


@routine("i1", "i64 i32", name=f"{PREFIX}is_excused")
def is_excused(f: Code, address: Value, word: Value) -> Value:
    """Whether a library has rewritten some of what has this mark. Then it may have rewritten all."""
    table, first, end = state(f).marks, f.variable(address & -marks.PAGE_BYTES), f.variable(address)

    def is_stale(at: Value) -> Value:
        chunk, found = marks.chunk_place(table, at).get(), f.variable(False, "i1")
        with f.if_(chunk != 0), f.if_(marks.page_in(chunk, at).staleness != Staleness.NONE):
            found.set(marks.is_readable(f, at, at.like(1)))
        return found.get()

    with f.while_(lambda: is_stale(first.get() - 1)):
        first.add(-marks.PAGE_BYTES)
    with f.while_(lambda: is_stale(end.get())):
        end.set((end.get() | marks.PAGE_BYTES - 1) + 1)

    @contextmanager
    def alike() -> Iterator[Granule]:
        with marks.pages(f, table, first.get(), end.get() - first.get()) as page, page.granules(f) as at:
            difference = at.word.get() ^ word
            with f.if_(difference.lshr(marks.MARK_SHIFT) == 0):
                yield at

    is_rewritten = f.variable(False, "i1")
    with alike() as at:
        is_rewritten.set(is_rewritten.get() | (at.word.get() & at.rewritten != 0))
    with f.if_(is_rewritten.get()), alike() as at:
        at.word.set(accesses.excused(at.word.get()))
    return is_rewritten.get()


@routine("i1", "i64 i64", name=f"{PREFIX}is_readable")
def is_readable(f: Code, start: Value, size: Value) -> Value:
    return marks.is_readable(f, start, size)
