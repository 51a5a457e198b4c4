"""Expressions whose values stay small. Reals are multiples of a quarter, so no operation rounds."""

import math

from tests.differential.fortran.data import INTEGER
from tests.differential.fortran.generator.places import element, intrinsic_part, section


def constant(dice, of):
    match of.kind:
        case "integer":
            return str(dice.randint(-9, 60))
        case "real":
            return str(dice.randint(-20, 100) / 4)
        case "complex":
            return f"({dice.randint(-9, 30) / 4},{dice.randint(-9, 30) / 4})"
        case "logical":
            return dice.choice((".true.", ".false."))
    return "'" + "".join(dice.choices("abcdefgh", k=of.size)) + "'"


def constants(dice, place):
    """A constant of an array's shape, whose elements differ."""
    count = math.prod(place.shape)
    listed = f"[{','.join(constant(dice, place.type) for _ in range(count))}]"
    return listed if len(place.shape) == 1 else f"reshape({listed},{list(place.shape)})"


def _operand(scope, shape=(), kind=None):
    """Something readable that conforms to the shape. The newest places are the likeliest."""
    dice, readable = scope.dice, scope.reads + scope.owns
    for _ in range(3 * bool(readable)):
        whole = dice.choice(dice.choice((readable, scope.reads[-2:] or readable, readable[-2:])))
        place = intrinsic_part(dice, whole, scope.indices)
        if kind in (None, place.type.kind):
            return (shape and section(dice, place, shape)) or element(dice, place, scope.indices)
    return None


def _as_integer(dice, place):
    match place.type.kind:
        case "integer":
            return str(place) if place.type == INTEGER else f"int({place})"
        case "real":
            return f"int(4*{place})"
        case "complex":
            return f"int(4*{dice.choice(('real', 'aimag'))}({place}))"
        case "logical":
            return f"merge(3,8,{place})"
    if place.axes or dice.chance(0.3):
        return f"index({place},'{dice.choice('abcd')}')"
    position = dice.randint(1, place.type.size)
    return f"iachar({place}({position}:{position}))"


def _summary(scope):
    """A number that depends on a whole array, or on an argument's presence."""
    dice = scope.dice
    place = dice.choice(scope.reads + scope.owns)
    if "optional" in place.variable.attributes and place.variable.home == "dummy":
        return f"merge(2,5,present({place.variable.name}))"
    place = intrinsic_part(dice, place)
    if not place.axes:
        return _as_integer(dice, place)
    if dice.chance(0.3) or place.type.kind in ("character", "complex"):
        return f"{dice.choice(('size', 'lbound', 'ubound'))}({place},{dice.randint(1, len(place.axes))})"
    if place.type.kind == "logical":
        return f"count({place})"
    return f"int({dice.choice(('maxval', 'minval', 'sum')[: 2 + (place.type.size >= 4)])}({place}))"


def term(scope, shape=()):
    dice = scope.dice
    if scope.indices and dice.chance(0.3):
        return f"int({dice.choice(scope.indices)})"
    if (scope.reads or scope.owns) and dice.chance(0.1):
        return _summary(scope)
    place = _operand(scope, shape)
    return _as_integer(dice, place) if place else str(dice.randint(1, 9))


def integer(scope, shape=(), start=None):
    """A default integer between -96 and 96."""
    start = start or term(scope, shape)
    return f"mod({scope.dice.randint(2, 5)}*{start}+{term(scope, shape)}+{scope.dice.randint(1, 9)},97)"


def condition(scope, shape=()):
    return f"mod({term(scope, shape)},{scope.dice.randint(2, 3)}){scope.dice.choice(('==', '/='))}0"


def _real(scope, size, shape, start=""):
    other = _operand(scope, shape, "real")
    added = f"real({other},{size})" if other else f"0.25_{size}*mod({term(scope, shape)},97)"
    return f"mod({start}{added}+{scope.dice.randint(1, 20) / 4},32.0_{size})"


def value(scope, of, shape=(), old=None):
    """A value of an intrinsic type. It depends on `old`, so that what was stored there still shows."""
    dice = scope.dice
    match of.kind:
        case "integer":
            return integer(scope, shape, old and _as_integer(dice, old))
        case "real":
            return _real(scope, of.size, shape, f"3*{old}+" if old else "")
        case "complex":
            turned = f"aimag({old})+" if old else ""
            kept = f"mod(real({old}),16.0_{of.size})" if old else "1.5"
            return f"cmplx({_real(scope, of.size, shape, turned)},{kept},{of.size})"
        case "logical":
            return f"{old}.neqv.({condition(scope, shape)})" if old else condition(scope, shape)
    if (other := _operand(scope, shape, "character")) and dice.chance(0.3):
        return str(other)
    rest = f"{old}(2:)" if old and not old.axes else constant(dice, of)[:-2] + "'"
    return f"{rest}//achar(97+modulo({term(scope)},8))"
