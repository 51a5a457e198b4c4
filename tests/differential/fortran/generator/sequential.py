"""Assignments, accumulations and control flow."""

import re

from tests.differential.fortran.data import INTEGER, Axis, Place, Variable
from tests.differential.fortran.generator import expressions, variables
from tests.differential.fortran.generator.places import element, intrinsic_part, pieces, section
from tests.differential.fortran.generator.scope import Mode, statement
from tests.differential.fortran.tree import Group, Line

ONE_THREAD = Mode.ALONE, Mode.INNER
_COMPUTING = *ONE_THREAD, Mode.PLAIN


def _assignment(scope, place):
    return f"{place} = {expressions.value(scope, place.type, place.shape, place)}"


def is_assignable(place):
    """Whether one assignment can replace all of it, and leave its storage where it is."""
    return not place.type.is_deep and not (place.is_whole and place.variable.spelled_type.startswith("class"))


def _destination(scope):
    return intrinsic_part(scope.dice, scope.dice.choice(scope.owns), scope.indices)


@statement(3, *_COMPUTING, is_free=True)
def assign(scope):
    if not scope.owns:
        return None
    dice, whole = scope.dice, scope.dice.choice(scope.owns)
    if whole.type.components and is_assignable(whole) and dice.chance(0.4):
        alike = [p for place in scope.reads + scope.owns for p in place.walk() if p.type == whole.type]
        destination, source = element(dice, whole), element(dice, dice.choice(alike))
        if destination != source:
            return Line(f"{destination} = {source}")
    place = _destination(scope)
    if place.axes and dice.chance(0.6):
        place = element(dice, place, scope.indices)
    elif place.axes and dice.chance(0.4):
        return array_assignment(scope, dice.choice(pieces(dice, place)))
    return Line(_assignment(scope, place))


def array_assignment(scope, place):
    """A plain assignment, or one under `where` or `forall`."""
    dice = scope.dice
    if not place.axes or place.type.kind == "character" or dice.chance(0.4):
        return Line(_assignment(scope, place))
    if dice.chance(0.5):
        mask = place if place.type.kind == "logical" else f"{expressions.integer(scope)} < int({place})"
        return Line(f"where ({mask}) {_assignment(scope, place)}")
    index, dimension = new_index(scope, is_private=True), dice.randrange(len(place.axes))
    part, old = place.narrowed(dimension, index), section(dice, place, place.shape).narrowed(dimension, index)
    new = expressions.value(scope.but(indices=(index,)), part.type, part.shape, old)
    return Line(f"forall ({index} = 0:{place.shape[dimension] - 1}) {part} = {new}")


def new_index(scope, of=INTEGER, *, is_private=False):
    """The variable of a new loop. That of a `do` loop is private without a clause."""
    variable = Variable(scope.name("i"), of)
    scope.procedure.variables.append(variable)
    for construct in scope.enclosing * is_private:
        if construct.name != "target":
            construct.add("private", variable)
    return variable.name


@statement(6, *_COMPUTING, is_free=True)
def accumulate(scope):
    if not scope.sums:
        return None
    dice, total = scope.dice, scope.dice.choice(scope.sums)
    place, operator = element(dice, total.place, scope.indices), total.operator
    if total.guard == "atomic":  # Compilers refuse an operand that names the same variable.
        scope = scope.keeping(lambda other: other.variable.name != place.variable.name)
    of, operand = place.type, expressions.value(scope, place.type)
    if operator == "*":
        operand = f"merge(-1,1,{expressions.condition(scope)})"
        if total.guard == "atomic" and not re.search(r"\b[a-z]\d", operand):
            return None  # Flang folds a constant factor away, and refuses what is left.
    if of.kind in ("integer", "logical"):
        operand = f"{'int' if of.kind == 'integer' else 'logical'}({operand},{of.size})"
    first, second = dice.shuffled((place, operand))
    text = f"{place} = " + (
        f"{operator}({first},{second})" if operator.isalpha() else f"{first}{operator}{second}"
    )
    if total.guard == "atomic":
        text = f"!$omp atomic{dice.choice(('', '', ' update', ' seq_cst'))}\n{text}"
    elif total.guard:
        text = f"!$omp {total.guard}\n{text}\n!$omp end {total.guard}"
    return Line(text)


@statement(2, *_COMPUTING, is_free=True)
def use_if_present(scope):
    if not scope.absent or not scope.owns:
        return None
    variable = scope.dice.choice(scope.absent)
    use = _assignment(scope.but(owns=(), reads=(variable.whole(),)), element(scope.dice, _destination(scope)))
    return Group(f"if (present({variable.name})) then\n  {use}\nelse", [assign(scope)], "end if")


@statement(1, *_COMPUTING, Mode.TEAM, Mode.RESIDENT)
def repeat(scope):
    """A sequential loop, mostly over an array."""
    dice = scope.dice
    count = dice.choice([2, 3, *(n for place in scope.owns for n in place.shape if n < 8)])
    if not scope.may_repeat(count):
        return None
    index = new_index(scope)
    inner = scope.but(indices=(*scope.indices, index), trips=scope.trips * count)
    return Group(f"do {index} = 1, {count}", inner.block(), "end do")


@statement(0.4, *ONE_THREAD)
def associate(scope):
    candidates = [p for p in scope.on_any_thread().owns if p.is_contiguous and not p.is_whole]
    candidates += [c for p in scope.on_any_thread().owns if not p.axes for c in p.components()]
    if not candidates:
        return None
    selector, name = scope.dice.choice(candidates), scope.name("a")
    axes = selector.axes if selector.is_all_of_head else tuple(Axis(1, count) for count in selector.shape)
    alias = Place(selector.variable, selector.type, name, axes, axes, is_fixed=False)
    inner = scope.keeping(lambda place: place.variable != selector.variable).but(may_offload=False)
    return Group(
        f"associate ({name} => {selector})", inner.but(owns=(*inner.owns, alias)).block(), "end associate"
    )


@statement(0.7, *_COMPUTING, Mode.TEAM)
def branch(scope):
    taken = Group(f"if ({expressions.condition(scope)}) then", scope.block(), is_needed=True)
    return Group("", [taken, Group("else", scope.block(), is_needed=True)], "end if")


@statement(lambda scope: 2.5 if scope.enclosing or scope.extents else 0.3, *_COMPUTING, Mode.TEAM)
def local(scope):
    def work_then_use(inner):
        if inner.mode is Mode.TEAM:
            return inner.block()
        user = scope.but(reads=inner.owns[-1:], indices=())
        return inner.block() + list(filter(None, [assign(user) or accumulate(user)]))

    return variables.with_local(scope, work_then_use)
