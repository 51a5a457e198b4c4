"""The text of an output statement, which is printed in one piece at its end, and the fields in it."""

from math import inf

from lowering.abi.common import FREE
from lowering.runtime.code import Code, Record, Value, routine
from lowering.runtime.library import decimals
from lowering.runtime.library.descriptors import reserve
from lowering.runtime.library.math import intrinsic

DEEPEST_GROUP = 8
ABSENT = -1

STATEMENT = Record(
    text="ptr",
    length="i64",
    capacity="i64",
    line_start="i64",
    blanks="i64",
    advances="i8",
    follows_text="i8",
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
"""`blanks` counts the positions that `X` has skipped, which only later text fills."""

_PRECISIONS = {4: 6, 8: 15}


@routine("void", "ptr i8", attributes=("noinline",))
def put(f: Code, cookie: Value, character: Value) -> None:
    state = STATEMENT.at(cookie)
    length = state.length + state.blanks + 1
    with f.if_(length > state.capacity):
        state.capacity = length * 2 + 128
        larger = reserve(f, state.capacity)
        f.copy(larger, state.text, state.length)
        f.call(FREE, state.text)
        state.text = larger
    f.fill(state.text + state.length, ord(" "), state.blanks)
    state.text.at("i8", length - 1).set(character)
    state.assign(length=length, blanks=0)


@routine("void", "ptr ptr i64")
def put_text(f: Code, cookie: Value, text: Value, length: Value) -> None:
    with f.for_range(0, length) as index:
        put(f, cookie, text.at("i8", index).get())


@routine("void", "ptr")
def end_line(f: Code, cookie: Value) -> None:
    state = STATEMENT.at(cookie)
    state.assign(blanks=0)
    put(f, cookie, ord("\n"))
    state.line_start = state.length


def field_start(cookie: Value) -> Value:
    return STATEMENT.at(cookie).length + STATEMENT.at(cookie).blanks


@routine("void", "ptr i64 i64")
def insert_blanks(f: Code, cookie: Value, start: Value, count: Value) -> None:
    state = STATEMENT.at(cookie)
    moved = state.length - start
    with f.for_range(0, count):
        put(f, cookie, 0)
    f.copy(state.text + start + count, state.text + start, moved, overlapping=True)
    f.fill(state.text + start, ord(" "), count)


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


@routine("void", "ptr i64 i64")
def put_integer(f: Code, cookie: Value, value: Value, least_digits: Value) -> None:
    with f.if_(value < 0):
        put(f, cookie, ord("-"))
    reversed_digits, count, rest = f.buffer(24), f.variable(0, "i64"), f.variable(value.max(-value))
    with f.while_(lambda: rest.get() != 0):
        reversed_digits.at("i8", count.add(1) - 1).set(rest.get().urem(10).to("i8") + ord("0"))
        rest.set(rest.get().udiv(10))
    with f.for_range(count.get(), least_digits):
        put(f, cookie, ord("0"))
    with f.for_range(count.get(), 0, -1) as position:
        put(f, cookie, reversed_digits.at("i8", position - 1).get())


@routine("void", "ptr ptr i64 i64 i64")
def put_digits(f: Code, cookie: Value, number: Value, above: Value, point: Value, last: Value) -> None:
    """The digits for the powers below `above` and down to `last`, with the point after that of `point`."""
    with f.for_range(above, point, -1) as power:
        put(f, cookie, decimals.digit(f, number, power - 1) + ord("0"))
    put(f, cookie, ord("."))
    with f.for_range(point, last, -1) as power:
        put(f, cookie, decimals.digit(f, number, power - 1) + ord("0"))


@routine("void", "ptr i8 i64 i64")
def put_exponent(f: Code, cookie: Value, letter: Value, power: Value, digits: Value) -> None:
    """With `digits` absent, a third digit takes the letter's place."""
    magnitude = power.max(-power)
    with f.if_((digits != ABSENT) | (magnitude < 100)):
        put(f, cookie, letter)
    put(f, cookie, (power < 0).select(ord("-"), ord("+"), "i8"))
    start = field_start(cookie)
    put_integer(f, cookie, magnitude, (digits == ABSENT).select(2, digits.max(1)))
    justify(f, cookie, start, digits)


@routine("i1", "ptr double")
def put_sign_or_special(f: Code, cookie: Value, value: Value) -> int:
    """Tells whether that was all: the value is infinite or NaN."""
    with f.if_(value != value):
        put_text(f, cookie, f.string("NaN"), 3)
        f.return_(1)
    is_infinite, is_negative = intrinsic(f, "fabs", value) == inf, value.bitcast("i64") < 0
    with f.if_(is_negative):
        put(f, cookie, ord("-"))
    f.return_if(~is_infinite, 0)
    put_text(f, cookie, f.string("Inf"), 3)
    return 1


@routine("void", "ptr double i64", attributes=("noinline",))
def put_shortest(f: Code, cookie: Value, value: Value, kind: Value) -> None:
    f.return_if(put_sign_or_special(f, cookie, value))
    number = reserve(f, decimals.WORK_SIZE)
    decimals.convert(f, number, value, kind, 0)
    decimals.round_at(f, number, decimals.exponent(number) - 1)
    magnitude = decimals.exponent(number)  # Flang chooses the form from a single digit.
    decimals.convert(f, number, value, kind, 1)
    above, last = (value == 0).select(1, decimals.exponent(number)), decimals.last_power(f, number)
    with f.if_else(magnitude.ugt((kind == 4).select(_PRECISIONS[4], _PRECISIONS[8], "i64"))) as (
        scientific,
        plain,
    ):
        with scientific:
            put_digits(f, cookie, number, above, above - 1, last)
            put_exponent(
                f, cookie, ord("E"), above - 1, ((above - 1).max(1 - above) < 100).select(2, 3, "i64")
            )
        with plain:
            put_digits(f, cookie, number, above, 0, last)
    f.call(FREE, number)


@routine("void", "ptr double i64", attributes=("noinline",))
def put_edited(f: Code, cookie: Value, value: Value, kind: Value) -> None:
    """A real under the statement's `F`, `E`, `D` or `ES`, which is `S` there."""
    state, start = STATEMENT.at(cookie), field_start(cookie)
    letter, digits = state.letter, state.digits.max(0)
    with f.if_(~put_sign_or_special(f, cookie, value)):
        number, first_digit = reserve(f, decimals.WORK_SIZE), field_start(cookie)
        decimals.convert(f, number, value, kind, 0)
        is_fixed, leading = letter == ord("F"), (letter == ord("S")).to("i64")
        decimals.round_at(f, number, is_fixed.select(0, decimals.exponent(number) - leading) - digits)
        above = decimals.exponent(number)
        point = is_fixed.select(0, above - leading)
        put_digits(f, cookie, number, above, point, point - digits)
        with f.if_(~is_fixed):
            mark = (letter == ord("D")).select(letter, ord("E"))
            put_exponent(f, cookie, mark, (value == 0).select(0, point), state.exponent_digits)
        has_room = (state.length - start < state.width) | (digits == 0)
        with f.if_((above <= point) & has_room):
            insert_blanks(f, cookie, first_digit, 1)
            state.text.at("i8", first_digit).set(ord("0"))
        f.call(FREE, number)
    justify(f, cookie, start, state.width)
