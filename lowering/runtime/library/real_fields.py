"""Reals as text: list-directed, or under one of the edit descriptors."""

from math import inf

from lowering.abi.common import FREE
from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library import decimals
from lowering.runtime.library.decimals import Rounding
from lowering.runtime.library.descriptors import reserve
from lowering.runtime.library.math import intrinsic
from lowering.runtime.library.statement import (
    ABSENT,
    STATEMENT,
    insert_blanks,
    justify,
    put,
    put_integer,
    put_sign,
    put_text,
)

_PRECISIONS = {4: 6, 8: 15}
_FRACTION_BITS = 52


def _precision(kind: Value) -> Value:
    return (kind == 4).select(_PRECISIONS[4], _PRECISIONS[8], "i64")


@routine("void", "ptr ptr i64 i64 i64")
def put_digits(f: Code, cookie: Value, number: Value, above: Value, point: Value, last: Value) -> None:
    """The digits for the powers below `above` and down to `last`, with the point after that of `point`."""
    with f.for_range(above, point, -1) as power:
        put(f, cookie, decimals.digit(f, number, power - 1) + ord("0"))
    put(f, cookie, STATEMENT.at(cookie).point)
    with f.for_range(point, last, -1) as power:
        put(f, cookie, decimals.digit(f, number, power - 1) + ord("0"))


@routine("i1", "ptr i8 i64 i64")
def put_exponent(f: Code, cookie: Value, letter: Value, power: Value, digits: Value) -> Value:
    """With `digits` absent, a third digit takes the letter's place. Tells whether the exponent fits."""
    state, magnitude = STATEMENT.at(cookie), power.max(-power)
    with f.if_((digits != ABSENT) | (magnitude < 100)):
        put(f, cookie, letter)
    put(f, cookie, (power < 0).select(ord("-"), ord("+"), "i8"))
    start = state.length
    put_integer(f, cookie, magnitude, (digits == ABSENT).select(2, digits.max(1)), 10)
    return (digits <= 0) | (state.length - start <= digits)


@routine("i1", "ptr double")
def put_sign_or_special(f: Code, cookie: Value, value: Value) -> int:
    """Tells whether that was all: the value is infinite or NaN."""
    with f.if_(value != value):
        put_text(f, cookie, f.string("NaN"), 3)
        f.return_(1)
    put_sign(f, cookie, value.bitcast("i64") < 0)
    f.return_if(intrinsic(f, "fabs", value) != inf, 0)
    put_text(f, cookie, f.string("Inf"), 3)
    return 1


@routine("void", "ptr double i64", attributes=("noinline",))
def put_shortest(f: Code, cookie: Value, value: Value, kind: Value) -> None:
    f.return_if(put_sign_or_special(f, cookie, value))
    number = reserve(f, decimals.WORK_SIZE)
    decimals.convert(f, number, value, kind, 0)
    decimals.round_at(f, number, decimals.exponent(number) - 1, Rounding.TO_EVEN)
    magnitude = decimals.exponent(number)  # Flang chooses the form from a single digit.
    decimals.convert(f, number, value, kind, 1)
    above, last = (value == 0).select(1, decimals.exponent(number)), decimals.last_power(f, number)
    with f.if_else(magnitude.ugt(_precision(kind))) as (scientific, plain):
        with scientific:
            put_digits(f, cookie, number, above, above - 1, last)
            digits = ((above - 1).max(1 - above) < 100).select(2, 3, "i64")
            put_exponent(f, cookie, ord("E"), above - 1, digits)
        with plain:
            put_digits(f, cookie, number, above, 0, last)
    f.call(FREE, number)


def _rounding(cookie: Value, value: Value) -> Value:
    """What the statement's mode means for the magnitude of `value`."""
    mode = STATEMENT.at(cookie).rounding
    outward = (value < 0).select(ord("D"), ord("U"), "i8")
    is_directed = (mode == ord("U")) | (mode == ord("D")) | (mode == ord("Z"))
    nearest = (mode == ord("C")).select(Rounding.HALF_UP, Rounding.TO_EVEN, "i8")
    return (mode == outward).select(Rounding.UP, is_directed.select(Rounding.DOWN, nearest))


def _put_leading_zero(f: Code, cookie: Value, at: Value) -> None:
    insert_blanks(f, cookie, at, 1)
    STATEMENT.at(cookie).text.at("i8", at).set(ord("0"))


@routine("void", "ptr ptr double i64 i64 i64")
def put_fixed(
    f: Code, cookie: Value, number: Value, value: Value, start: Value, width: Value, digits: Value
) -> None:
    state, first_digit = STATEMENT.at(cookie), STATEMENT.at(cookie).length
    last = (digits == ABSENT).select(decimals.last_power(f, number).min(0), -digits)
    decimals.round_at(f, number, last, _rounding(cookie, value))
    above = decimals.exponent(number)
    put_digits(f, cookie, number, above, 0, last)
    with f.if_((above <= 0) & ((state.length - start < width) | (last == 0))):
        _put_leading_zero(f, cookie, first_digit)
    justify(f, cookie, start, width)


@routine("void", "ptr ptr double i64 i64")
def put_scaled(
    f: Code, cookie: Value, number: Value, value: Value, start: Value, exponent_digits: Value
) -> None:
    """With an exponent: `E`, `D`, `ES` and `EN`, which are `S` and `N` in the statement."""
    state, first_digit = STATEMENT.at(cookie), STATEMENT.at(cookie).length
    letter = state.letter
    has_scale = (letter != ord("S")) & (letter != ord("N"))

    def point() -> Value:
        above = decimals.exponent(number)
        in_thousands = (value == 0).select(1, (above + 2999) % 3 + 1)
        return above - has_scale.select(state.scale, (letter == ord("N")).select(in_thousands, 1))

    shortest = (point() - decimals.last_power(f, number)).max(0)
    digits = (state.digits == ABSENT).select(
        shortest, state.digits - has_scale.select((state.scale - 1).max(0), 0)
    )
    decimals.round_at(f, number, point() - digits, _rounding(cookie, value))
    above, at = decimals.exponent(number), point()
    put_digits(f, cookie, number, above, at, at - digits)
    mark = (letter == ord("D")).select(letter, ord("E"))
    fits = put_exponent(f, cookie, mark, (value == 0).select(0, at), exponent_digits)
    with f.if_((above <= at) & ((state.length - start < state.width) | (digits == 0))):
        _put_leading_zero(f, cookie, first_digit)
    justify(f, cookie, start, state.width)
    with f.if_(~fits):
        f.fill(state.text + start, ord("*"), state.length - start)


@routine("void", "ptr ptr double i64 i64")
def put_general(f: Code, cookie: Value, number: Value, value: Value, kind: Value, start: Value) -> None:
    """`G` is `F` and some blanks where the digits reach the point, and otherwise `E`."""
    state = STATEMENT.at(cookie)
    width, digits, exponent_digits = state.width, state.digits, state.exponent_digits
    significant = (digits == ABSENT).select(_precision(kind), digits)
    decimals.convert(f, number, value, kind, 0)
    decimals.round_at(f, number, decimals.exponent(number) - significant, _rounding(cookie, value))
    above = (value == 0).select(1, decimals.exponent(number))
    decimals.convert(f, number, value, kind, digits == ABSENT)
    with f.if_(above.ugt(significant) | ((width > 0) & (digits == 0))):
        is_least = (width == 0) & (exponent_digits == ABSENT)
        put_scaled(f, cookie, number, value, start, is_least.select(0, exponent_digits))
        f.return_()
    blanks = (width == 0).select(0, (exponent_digits > 0).select(exponent_digits + 2, 4))
    room = (width == 0).select(0, (width - blanks).max(1))
    put_fixed(f, cookie, number, value, start, room, (digits == ABSENT).select(ABSENT, digits - above))
    is_stars = state.text.at("i8", start).get() == ord("*")
    with f.for_range(room, width):
        put(f, cookie, is_stars.select(ord("*"), ord(" "), "i8"))


@routine("void", "ptr double i64")
def put_hexadecimal(f: Code, cookie: Value, value: Value, start: Value) -> None:
    """`EX`. The first digit holds four bits, as Flang's does."""
    state, magnitude = STATEMENT.at(cookie), intrinsic(f, "fabs", value)
    is_tiny = magnitude < 2.0**-1000
    bits = is_tiny.select(magnitude * 2.0**100, magnitude).bitcast("i64")
    power = f.variable((value == 0).select(0, bits.lshr(_FRACTION_BITS) - is_tiny.select(1126, 1026, "i64")))
    # Fifteen digits, of which the first is before the point.
    held = f.variable((value == 0).select(0, (bits & (1 << _FRACTION_BITS) - 1 | 1 << _FRACTION_BITS) << 7))
    digits = f.variable(state.digits)
    with f.if_(state.digits <= 0):
        digits.set(0)
        with f.while_(lambda: held.get() << (8 + 4 * digits.get()) != 0):
            digits.add(1)
    with f.if_(digits.get() < 14):
        unit, mode = 1 << (56 - 4 * digits.get()), _rounding(cookie, value)
        tie_breaker = ((mode == Rounding.HALF_UP) | (held.get() & unit != 0)).to("i64")
        nearest = (mode == Rounding.DOWN).select(0, (unit >> 1) - 1 + tie_breaker)
        held.set(held.get() + (mode == Rounding.UP).select(unit - 1, nearest) & -unit)
        with f.if_(held.get() >= 1 << 60):
            held.set(held.get() >> 1)
            power.add(1)
    put_text(f, cookie, f.string("0X"), 2)
    with f.for_range(0, digits.get() + 1) as index:
        put_integer(f, cookie, (index < 15).select(held.get() >> (56 - 4 * index.min(14)) & 15, 0), 1, 16)
        with f.if_(index == 0):
            put(f, cookie, state.point)
    put_exponent(f, cookie, ord("P"), power.get(), state.exponent_digits.max(0))
    justify(f, cookie, start, state.width)


@routine("void", "ptr double i64", attributes=("noinline",))
def put_edited(f: Code, cookie: Value, value: Value, kind: Value) -> None:
    """A real under the statement's edit descriptor."""
    state, start = STATEMENT.at(cookie), STATEMENT.at(cookie).length
    with f.if_(put_sign_or_special(f, cookie, value)):
        justify(f, cookie, start, state.width)
        f.return_()
    number = reserve(f, decimals.WORK_SIZE)
    decimals.convert(f, number, value, kind, state.digits == ABSENT)
    with f.switch(state.letter) as case:
        with case(*b"F"):
            decimals.DECIMAL.at(number).place("scale").add(state.scale)
            put_fixed(f, cookie, number, value, start, state.width, state.digits)
        with case(*b"EDSN"):
            put_scaled(f, cookie, number, value, start, state.exponent_digits)
        with case(*b"G"):
            put_general(f, cookie, number, value, kind, start)
        with case(*b"X"):
            put_hexadecimal(f, cookie, value, start)
    f.call(FREE, number)
