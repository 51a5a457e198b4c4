"""The hooks for reads, writes and copies in host code."""

from lowering.abi import watch
from lowering.execution.checker.native import guards
from lowering.execution.checker.native.state import (
    PREFIX,
    Question,
    Touch,
    ask,
    ask_once,
    hook,
    number,
    start_watching,
    state,
)
from lowering.execution.vgpu.engine import marks
from lowering.execution.vgpu.engine.marks import ALL_BYTES, PAGE, Granule, Mark, Page, Staleness, mark_in
from lowering.runtime.code import Code, Value, View, routine

_LARGEST_SCALAR = 16


def _bits_of(*fields: str) -> int:
    """Those of a page's flags, read as one word."""
    return sum(
        (0xFF if PAGE.fields[each][0] == "i8" else 0xFFFF) << 8 * PAGE.offsets[each] for each in fields
    )


_FOR_READS = _bits_of("staleness", "read_guards")
_FOR_WRITES = _bits_of("is_watched", "has_marks", "staleness", "write_guards")


def _page_of_small(f: Code, start: Value, size: Value, concerns: int) -> tuple[Value, View]:
    """For a range within one page. Returns from the hook unless the page has any of the `concerns`."""
    chunk = marks.chunk_place(state(f).marks, start).get()
    f.return_if(chunk == 0)
    page = marks.page_in(chunk, start)
    f.return_if(page.pointer.at("i64").get() & concerns == 0)
    return chunk, page


def _is_small(start: Value, size: Value) -> Value:
    return ((start & marks.PAGE_BYTES - 1) + size).ule(marks.PAGE_BYTES)


def _read(f: Code, address: Value, size: Value, site: Value) -> None:
    start = number(address)
    with f.if_(_is_small(start, size)):
        _page_of_small(f, start, size, _FOR_READS)
    check(f, start, size, Mark.GARBAGE, site)


def _read_bytes(f: Code, address: Value, size: Value, site: Value) -> None:
    check(f, number(address), size, Mark.LOST, site)


def _stale_bytes(f: Code, page: Page, at: Granule) -> Value:
    """Those of the granule that the host holds an old value of."""
    stale = f.variable(0, "i32")
    with f.if_(at.word.get() & at.bytes != 0):
        with f.if_(page.flags.staleness == Staleness.UNSETTLED):
            ask(f, Question.SETTLE, 0, at.address.max(page.start))
        word = at.word.get()
        with f.if_(mark_in(word) >= Mark.DEVICE_WROTE):
            stale.set(word & at.bytes & ~at.rewritten)
    return stale.get()


@routine("void", "i64 i64 i32 i32", name=f"{PREFIX}check", attributes=["noinline"])
def check(f: Code, start: Value, size: Value, worst: Value, site: Value) -> None:
    """A use of the range. Marks beyond `worst` do not count."""
    garbage, is_all_garbage = f.variable(0, "i32"), f.variable(size <= _LARGEST_SCALAR)
    with marks.pages(f, state(f).marks, start, size) as page:
        with f.if_(page.flags.read_guards != 0):
            guards.touch(f, page.start, page.end - page.start, Touch.READ, site)
        with f.if_(page.flags.staleness != Staleness.NONE), page.granules(f) as at:
            stale, word = _stale_bytes(f, page, at), at.word.get()
            is_garbage = (mark_in(word) == Mark.GARBAGE) & (stale == at.bytes) & (worst == Mark.GARBAGE)
            # One written byte is enough for a scalar, as a wide load may also cover padding.
            is_fault = (mark_in(word) == Mark.GARBAGE).select(
                is_garbage & (size > _LARGEST_SCALAR), stale != 0
            )
            with f.if_(is_fault):
                address = at.address.max(page.start)
                f.return_if(ask_once(f, Question.STALE_READ, site, address, word) != 0)
            garbage.set(word)
            is_all_garbage.set(is_all_garbage.get() & is_garbage)
    with f.if_(is_all_garbage.get() & (garbage.get() != 0)):
        ask_once(f, Question.STALE_READ, site, start, garbage.get())


def _write(f: Code, address: Value, size: Value, site: Value) -> None:
    start = number(address)
    with f.if_(_is_small(start, size)):
        chunk, page = _page_of_small(f, start, size, _FOR_WRITES)
        for usual in (8, 4):
            with f.if_((size == usual) & (start & usual - 1 == 0) & (page.write_guards == 0)):
                words = [marks.words_in(chunk, start).at("i32", at) for at in range(usual // marks.GRANULE)]
                with f.if_(mark_in(words[0].get()) != Mark.ATTACHED):
                    for word in words:
                        word.set(marks.word_of(site, Mark.HOST_WROTE))
                    with f.if_(page.has_marks == 0):  # Threads would fight over a line that all write.
                        page.assign(has_marks=1)
                    f.return_()
    note_write(f, start, size, site)


@routine("void", "i64 i64 i32", attributes=["noinline"])
def note_write(f: Code, start: Value, size: Value, site: Value) -> None:
    with marks.pages(f, state(f).marks, start, size) as page:
        with f.if_(page.flags.write_guards != 0):
            guards.touch(f, page.start, page.end - page.start, Touch.WRITE, site)
        with f.if_(page.has_words | (page.flags.is_watched != 0)):
            page.flags.assign(has_marks=1)
            with page.granules(f) as at:
                at.word.set(_after_write(at.word.get(), at.bytes, site))


def _after_write(word: Value, written: Value, site: Value) -> Value:
    mark = (mark_in(word) == Mark.ATTACHED).select(Mark.ATTACHED, Mark.HOST_WROTE)
    is_partly_marked = word & ALL_BYTES & ~written != 0
    return is_partly_marked.select(word & ~written, site << marks.SITE_SHIFT | mark << marks.MARK_SHIFT)


def _copied(f: Code, target: Value, source: Value, size: Value, site: Value) -> None:
    """To copy a value is not to use it. The copy is as stale as the original."""
    to, start = number(target), number(source)
    f.return_if(to == start)
    with f.if_(_is_small(start, size)):
        chunk, has_concern = marks.chunk_place(state(f).marks, start).get(), f.variable(False, "i1")
        with f.if_(chunk != 0):
            has_concern.set(marks.page_in(chunk, start).pointer.at("i64").get() & _FOR_READS != 0)
        with f.if_(~has_concern.get()):
            write(f, target, size, site)
            f.return_()
    _pass_on(f, to, start, size, site)


@routine("void", "i64 i64 i64 i32", attributes=["noinline"])
def _pass_on(f: Code, to: Value, start: Value, size: Value, site: Value) -> None:
    table = state(f).marks
    note_write(f, to, size, site)
    with marks.pages(f, table, start, size) as page:
        with f.if_(page.flags.read_guards != 0):
            guards.touch(f, page.start, page.end - page.start, Touch.READ, site)
        is_comparable = (page.flags.staleness != Staleness.NONE) & ((to - start) % marks.GRANULE == 0)
        with f.if_(is_comparable), page.granules(f) as at:
            stale, word, address = _stale_bytes(f, page, at), at.word.get(), at.address + (to - start)
            with f.if_(stale != 0):
                cause = ask_once(f, Question.CAUSE_OF_COPY, site, at.address.max(page.start), word)
                with f.if_(cause != 0), f.if_(start_watching(f, address, marks.GRANULE)):
                    copy = Granule(marks.chunk_place(table, address).get(), address, stale)
                    is_garbage = mark_in(word) == Mark.GARBAGE
                    mark = is_garbage.select(Mark.GARBAGE, Mark.LOST) << marks.MARK_SHIFT
                    copy.word.set(cause << marks.SITE_SHIFT | mark | stale)
                    copy.marked_value.set(copy.value)
                    make_stale(f, marks.page_in(copy.chunk, address))


def make_stale(f: Code, page: View) -> None:
    with f.if_(page.staleness == Staleness.NONE):
        page.assign(staleness=Staleness.SETTLED)


@routine("void", "i64 i64 i32", attributes=["noinline"])
def give_up(f: Code, start: Value, size: Value, site: Value) -> None:
    """A library may now write the range, even with the values that it has."""
    with marks.pages(f, state(f).marks, start, size) as page:
        with f.if_(page.flags.read_guards != 0):
            guards.touch(f, page.start, page.end - page.start, Touch.HAND_OVER, site)
        with f.if_(page.flags.staleness != Staleness.NONE):
            page.flags.assign(has_marks=1, staleness=page.is_whole.select(0, page.flags.staleness))
            with page.granules(f) as at:
                at.word.set(excused(at.word.get()))


def excused(word: Value) -> Value:
    """The word of a granule that a library may have written."""
    handed = word ^ (Mark.DEVICE_WROTE ^ Mark.HANDED) << marks.MARK_SHIFT
    mark = mark_in(word)
    return (mark == Mark.DEVICE_WROTE).select(handed, (mark > Mark.DEVICE_WROTE).select(0, word))


@routine("void", "i64 i64 i32", name=f"{PREFIX}clear", attributes=["noinline"])
def clear(f: Code, start: Value, size: Value, site: Value) -> None:
    """The memory stops being, or starts to be, a variable."""
    with marks.pages(f, state(f).marks, start, size) as page:
        with f.if_(page.flags.read_guards | page.flags.write_guards != 0):
            guards.touch(f, page.start, page.end - page.start, Touch.END, site)
        with f.if_(page.has_words), page.granules(f) as at:
            at.word.set(0)
        with f.if_(page.is_whole):
            page.flags.assign(is_watched=0, has_marks=0, staleness=Staleness.NONE)


read, read_bytes = hook(watch.READ, _read), hook(watch.READ_BYTES, _read_bytes)
write, copied = hook(watch.WRITE, _write), hook(watch.COPIED, _copied)
