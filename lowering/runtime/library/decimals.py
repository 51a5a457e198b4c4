"""The exact decimal digits of a real, for output.

A number is an array of digits, the lowest first, times a power of ten.
"""

from enum import IntEnum

from lowering.runtime.code import Code, Record, Value, routine

_ROOM = 776
"""Digits enough for 2 ** 55 * 5 ** 1076, and a carry."""
_STEP = 20
_FORMATS = {4: (24, -149), 8: (53, -1074)}
"""For each kind, the bits of the significand and the exponent of the smallest number."""

DECIMAL = Record(length="i64", scale="i64", digits=("i8", _ROOM))
WORK_SIZE = 2 * DECIMAL.size
"""`convert` leaves its result in the first of two decimals."""


class Rounding(IntEnum):
    """Of a magnitude."""

    TO_EVEN = 0
    HALF_UP = 1
    UP = 2
    DOWN = 3


@routine("i8", "ptr i64")
def digit(f: Code, number: Value, power: Value) -> Value:
    """The digit that counts `10 ** power`."""
    decimal = DECIMAL.at(number)
    f.return_if((power - decimal.scale).uge(decimal.length), 0)
    return decimal.place("digits", power - decimal.scale).get()


def exponent(number: Value) -> Value:
    """The power of ten just above the number, or 0 for zero."""
    decimal = DECIMAL.at(number)
    return (decimal.length == 0).select(0, decimal.length + decimal.scale)


@routine("void", "ptr i64 i64 i64")
def multiply_add(f: Code, number: Value, start: Value, factor: Value, addend: Value) -> None:
    """Works on the digits from `start` up."""
    decimal, carry, index = DECIMAL.at(number), f.variable(addend), f.variable(start)
    with f.while_(lambda: (index.get() < decimal.length) | (carry.get() != 0)):
        total = carry.get() + digit(f, number, index.get() + decimal.scale).to("i64") * factor
        decimal.place("digits", index.get()).set(total.urem(10).to("i8"))
        carry.set(total.udiv(10))
        decimal.length = decimal.length.max(index.add(1))


@routine("void", "ptr i64 i64")
def expand(f: Code, number: Value, significand: Value, power: Value) -> None:
    """Sets a decimal to `significand * 2 ** power`."""
    DECIMAL.at(number).assign(length=0, scale=power.min(0))
    multiply_add(f, number, 0, 1, significand)
    count = power.max(-power)
    with f.for_range(0, count, _STEP) as done:
        factor = f.variable(1, "i64")
        with f.for_range(done, (done + _STEP).min(count)):
            factor.set(factor.get() * (power < 0).select(5, 2, "i64"))
        multiply_add(f, number, 0, factor.get(), 0)


@routine("void", "ptr i64 i8")
def round_at(f: Code, number: Value, power: Value, rounding: Value) -> None:
    """Rounds to a multiple of `10 ** power`."""
    decimal = DECIMAL.at(number)
    dropped = power - decimal.scale
    f.return_if(dropped <= 0)
    first, is_inexact = digit(f, number, power - 1), f.variable(0, "i1")
    tie_goes_up = (rounding == Rounding.HALF_UP) | ((digit(f, number, power) & 1) != 0)
    with f.for_range(0, (dropped - 1).min(decimal.length)) as index:
        is_inexact.set(is_inexact.get() | (decimal.place("digits", index).get() != 0))
    kept = (decimal.length - dropped).max(0)
    with f.for_range(0, kept) as index:
        decimal.place("digits", index).set(decimal.place("digits", index + dropped).get())
    decimal.assign(length=kept, scale=power)
    nearest_is_up = (first > 5) | ((first == 5) & (is_inexact.get() | tie_goes_up))
    goes_up = (rounding == Rounding.UP).select((first != 0) | is_inexact.get(), nearest_is_up)
    multiply_add(f, number, 0, 1, (goes_up & (rounding != Rounding.DOWN)).to("i64"))


@routine("void", "ptr double i64 i1")
def convert(f: Code, work: Value, value: Value, kind: Value, shortest: Value) -> None:
    """The magnitude of a finite real: exactly, or in the fewest digits that tell it from its neighbours."""
    result, low = work, work + DECIMAL.size
    width, least = ((kind == 4).select(a, b, "i64") for a, b in zip(*_FORMATS.values(), strict=True))
    bits = (kind == 4).select(value.to("float").bitcast("i32").zext("i64"), value.bitcast("i64"))
    hidden = 1 << (width - 1)
    biased, fraction = (bits & ~(-1 << (kind * 8 - 1))).lshr(width - 1), bits & (hidden - 1)
    significand, power = (fraction + (biased != 0).select(hidden, 0)) * 4, biased.max(1) + least - 3
    expand(f, result, significand, power)
    f.return_if(~shortest | (significand == 0))
    expand(f, low, significand - ((fraction == 0) & (biased > 1)).select(1, 2, "i64"), power)
    expand(f, result, significand + 2, power)
    # The ends of the interval share their first digits. The next one is chosen midway, as Flang does.
    last = f.variable(exponent(result) - 1)
    with f.while_(lambda: digit(f, result, last.get()) == digit(f, low, last.get())):
        last.add(-1)
    decimal = DECIMAL.at(result)
    chosen = decimal.place("digits", last.get() - decimal.scale)
    chosen.add(-((chosen.get() - digit(f, low, last.get())) >> 1))
    f.fill(decimal.place("digits").address, 0, last.get() - decimal.scale)


@routine("i64", "ptr")
def last_power(f: Code, number: Value) -> Value:
    """The power of ten of the lowest digit that is not zero, or 0 for zero."""
    with f.for_range(DECIMAL.at(number).scale, exponent(number)) as power:
        f.return_if(digit(f, number, power) != 0, power)
    return f.constant(0, "i64")
