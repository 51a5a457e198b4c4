"""The text of an output statement, and the fields in it.

External output is printed in one piece at the statement's end. Internal output is stored record by record.
"""

from lowering.abi.common import FREE
from lowering.runtime.code import Code, Record, Value, routine
from lowering.runtime.library.descriptors import Descriptor, is_null, reserve
from lowering.runtime.library.failure import fatal_at

DEEPEST_GROUP = 100
ABSENT = -1

STATEMENT = Record(
    text="ptr",
    length="i64",
    capacity="i64",
    line_start="i64",
    line_length="i64",
    ahead="i64",
    advances="i8",
    follows_text="i8",
    source="ptr",
    source_line="i32",
    # Errors
    reports_errors="i8",
    status="i32",
    message="ptr",
    # An internal unit: one record, or the descriptor of several.
    variable="ptr",
    records="ptr",
    written="i64",
    # Modes. Each but `scale` is a character.
    rounding="i8",
    point="i8",
    plus="i8",
    delimiter="i8",
    scale="i64",
    # The format, which is null for list-directed output, and the edit descriptor that is being applied.
    format="ptr",
    format_end="ptr",
    reversion="ptr",
    letter="i8",
    repeats="i64",
    width="i64",
    digits="i64",
    exponent_digits="i64",
    depth="i64",
    group_starts=("ptr", DEEPEST_GROUP),
    group_repeats=("i64", DEEPEST_GROUP),
)
"""`ahead` is how far tabs have moved from the end of the text, either way. Only later text fills a gap."""

_RECORD_OVERRUN, _NO_RECORD_LEFT = 1003, 1004
"""Flang's values for `iostat`."""


@routine("void", "ptr i32 ptr", attributes=("noinline", "cold"))
def signal_error(f: Code, cookie: Value, status: Value, message: Value) -> None:
    """Ends the kernel, unless the statement has `iostat` or `err`."""
    state = STATEMENT.at(cookie)
    with f.if_(state.reports_errors == 0):
        fatal_at(f, message, state.source, state.source_line)
    with f.if_(state.status == 0):
        state.assign(status=status, message=message)


def is_internal(cookie: Value) -> Value:
    return ~is_null(STATEMENT.at(cookie).variable)


@routine("void", "ptr i8", attributes=("noinline",))
def put(f: Code, cookie: Value, character: Value) -> None:
    """Appends to the text, wherever tabs have moved: see `open_field`."""
    state = STATEMENT.at(cookie)
    with f.if_(state.length == state.capacity):
        state.capacity = state.length * 2 + 128
        larger = reserve(f, state.capacity)
        f.copy(larger, state.text, state.length)
        f.call(FREE, state.text)
        state.text = larger
    state.text.at("i8", state.place("length").add(1) - 1).set(character)


@routine("void", "ptr ptr i64")
def put_text(f: Code, cookie: Value, text: Value, length: Value) -> None:
    with f.for_range(0, length) as index:
        put(f, cookie, text.at("i8", index).get())


@routine("i64", "ptr")
def open_field(f: Code, cookie: Value) -> Value:
    """Gives the start of a field. It is made at the end of the text; `close_field` puts it in place."""
    state = STATEMENT.at(cookie)
    with f.for_range(0, state.ahead):
        put(f, cookie, ord(" "))
    state.ahead = state.ahead.min(0)
    return state.length


@routine("void", "ptr i64")
def close_field(f: Code, cookie: Value, start: Value) -> None:
    state = STATEMENT.at(cookie)
    f.return_if(state.ahead == 0)
    size, place = state.length - start, start + state.ahead
    f.copy(state.text + place, state.text + start, size, overlapping=True)
    state.length = start.max(place + size)
    state.ahead = place + size - state.length


def move_to_column(cookie: Value, column: Value) -> None:
    """Columns count from 0."""
    state = STATEMENT.at(cookie)
    state.ahead = state.line_start + column.max(0) - state.length


def column(cookie: Value) -> Value:
    state = STATEMENT.at(cookie)
    return state.length + state.ahead - state.line_start


@routine("void", "ptr")
def store_record(f: Code, cookie: Value) -> None:
    state = STATEMENT.at(cookie)
    record, count = f.variable(state.variable), f.variable(1, "i64")
    with f.if_(~is_null(state.records)):
        count.set(Descriptor(f, state.records).count)
    with f.if_(state.written >= count.get()):
        signal_error(f, cookie, _NO_RECORD_LEFT, f.string("an internal write runs past its last record"))
    f.return_if(state.status != 0)
    with f.if_(~is_null(state.records)):
        record.set(Descriptor(f, state.records).element(state.written))
    f.fill(record.get(), ord(" "), state.line_length)
    f.copy(record.get(), state.text, state.length.min(state.line_length))
    state.written += 1
    with f.if_(state.length > state.line_length):
        signal_error(
            f, cookie, _RECORD_OVERRUN, f.string("an internal write runs past the end of its record")
        )


@routine("void", "ptr")
def end_line(f: Code, cookie: Value) -> None:
    state = STATEMENT.at(cookie)
    with f.if_else(is_internal(cookie)) as (internal, external):
        with internal:
            store_record(f, cookie)
            state.assign(length=0)
        with external:
            put(f, cookie, ord("\n"))
    state.assign(line_start=state.length, ahead=0)


@routine("void", "ptr i64 i64")
def insert_blanks(f: Code, cookie: Value, start: Value, count: Value) -> None:
    state = STATEMENT.at(cookie)
    moved = state.length - start
    with f.for_range(0, count):
        put(f, cookie, 0)
    f.copy(state.text + start + count, state.text + start, moved, overlapping=True)
    f.fill(state.text + start, ord(" "), count)


@routine("void", "ptr i64")
def break_line_at(f: Code, cookie: Value, start: Value) -> None:
    """Moves the text from `start` on to the next line."""
    state = STATEMENT.at(cookie)
    size = state.length - start
    insert_blanks(f, cookie, start, 1)  # Room for the end of the line.
    state.length = start
    end_line(f, cookie)
    f.copy(state.text + state.length, state.text + start + 1, size, overlapping=True)
    state.length += size


@routine("void", "ptr i64 i64")
def justify(f: Code, cookie: Value, start: Value, width: Value) -> None:
    """Moves the text from `start` on to the right of its field, or fills the field with stars."""
    state = STATEMENT.at(cookie)
    spare = width - (state.length - start)
    f.return_if(width <= 0)
    with f.if_(spare < 0):
        f.fill(state.text + start, ord("*"), width)
        state.length = start + width
        f.return_()
    insert_blanks(f, cookie, start, spare)


@routine("void", "ptr i1")
def put_sign(f: Code, cookie: Value, is_negative: Value) -> None:
    sign = is_negative.select(ord("-"), STATEMENT.at(cookie).plus)
    with f.if_(sign != 0):
        put(f, cookie, sign)


@routine("void", "ptr i64 i64 i64")
def put_integer(f: Code, cookie: Value, magnitude: Value, least_digits: Value, base: Value) -> None:
    """`magnitude` has no sign."""
    count, rest = f.variable(0, "i64"), f.variable(magnitude)
    with f.while_(lambda: (rest.get() != 0) | (count.get() < least_digits)):
        put(f, cookie, 0)
        count.add(1)
        rest.set(rest.get().udiv(base))
    rest.set(magnitude)
    state = STATEMENT.at(cookie)
    with f.for_range(0, count.get()) as index:
        digit = f.string("0123456789ABCDEF").at("i8", rest.get().urem(base)).get()
        state.text.at("i8", state.length - 1 - index).set(digit)
        rest.set(rest.get().udiv(base))
