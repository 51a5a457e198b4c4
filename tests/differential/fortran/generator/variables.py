"""Making types and variables, and giving them their first values."""

from dataclasses import replace

from tests.differential.fortran.data import INTRINSIC_TYPES, Axis, Type, Variable
from tests.differential.fortran.generator import expressions
from tests.differential.fortran.tree import Group, Line


def intrinsic_type(dice):
    return dice.choices(list(INTRINSIC_TYPES), INTRINSIC_TYPES.values())[0]


def axes(dice, rank, most=7):
    if rank == 1 and most == 7 and dice.chance(0.1):
        most = 70  # More than a warp.
    return tuple(Axis(dice.choice((1, 1, 1, 0, -2, 3)), dice.randint(2, most)) for _ in range(rank))


def derived_type(scope):
    dice, components = scope.dice, []
    for _ in range(dice.randint(2, 3)):
        if scope.whole.types and dice.chance(0.25):
            of, shape = dice.choice(scope.whole.types[:3]), axes(dice, dice.chance(0.3), 2)
        else:
            of, shape = intrinsic_type(dice), axes(dice, dice.choice((0, 0, 0, 1, 1, 2)), 4)
        # gfortran 12 leaves the status of an allocatable string component undefined.
        storage = "allocatable" * dice.chance(0.4 if shape else 0.05 * (of.kind != "character"))
        components.append(Variable(scope.name("c"), of, shape, storage))
    return Type("derived", name=scope.name("t"), components=tuple(components))


def new_variable(scope, prefix, rank, derived=0.25):
    dice = scope.dice
    if scope.whole.types and dice.chance(derived):
        of = dice.choice(scope.whole.types)
        shape = axes(dice, rank > 0 and dice.chance(0.5), 2 if of.is_deep else 4)
    else:
        of, shape = intrinsic_type(dice), axes(dice, rank, (7, 7, 5, 3)[rank])
    return Variable(scope.name(prefix), of, shape, "allocatable" * dice.chance(0.3 if shape else 0.06))


def allocation(place):
    """Allocates it and its components."""
    parts = (p for p in place.walk() if p.storage in ("allocatable", "pointer"))
    texts = (f"{p}({','.join(map(str, p.axes))})" if p.axes else p for p in parts)
    return [Line(f"allocate({text})", True, place.variable.name) for text in texts]


def leaves(place):
    """The parts of intrinsic type that make it up."""
    components = place.components()
    if place.axes and len(components) == len(place.type.components) and not place.type.is_deep:
        return [leaf for component in components for leaf in leaves(component)] or [place]
    return [part for part in place.walk() if not part.type.components]


def definition(scope, place):
    """Gives all of it values, from what the scope may read."""
    parts = leaves(place)
    values = (
        expressions.value(scope, part.type) if index < 2 else expressions.constant(scope.dice, part.type)
        for index, part in enumerate(parts)
    )
    return [Line(f"{p} = {v}", True, place.variable.name) for p, v in zip(parts, values, strict=True)]


def declare_private(scope, variable):
    """Declares a variable in the procedure, of which each thread and task here has its own."""
    scope.procedure.variables.append(variable)
    for construct in scope.enclosing:
        if construct is scope.enclosing[-1] or (construct.name == "target" and scope.is_concurrent):
            construct.add("private", variable)


def with_local(scope, make_body, rank=None):
    """Statements that have a new variable, which `make_body` finds last among what its scope owns."""
    dice = scope.dice
    variable = new_variable(scope, "w", dice.choice((0, 0, 1, 1, 2)) if rank is None else rank, 0.15)
    if scope.extents and len(variable.axes) == 1 and not variable.type.components and dice.chance(0.6):
        name, count = dice.choice(scope.extents)
        variable = replace(variable, axes=(Axis(1, count),), storage="", spelled_shape=name)
    is_in_block = dice.chance(0.3)
    if is_in_block:
        variable = replace(variable, home="block")
    else:
        declare_private(scope, variable)
    place = variable.whole()
    inner = scope.but(owns=(*scope.owns, place), is_in_block=scope.is_in_block or is_in_block)
    body = [*allocation(place), *definition(scope, place), *make_body(inner)]
    if is_in_block:
        return Group("block", [Line(variable.declaration(), True, variable.name), *body], "end block")
    allocated = [part for part in place.walk() if part.storage]
    return Group(
        "", body + [Line(f"deallocate({part})", True, variable.name) for part in reversed(allocated)]
    )
