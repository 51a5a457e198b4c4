"""The generator. `generate` makes the variables, and the makers in the other modules work on them."""

from dataclasses import replace

from tests.differential.fortran.data import Axis, Variable
from tests.differential.fortran.generator import expressions, offloading, procedures, variables  # noqa: F401
from tests.differential.fortran.generator.scope import Dice, Scope, Whole
from tests.differential.fortran.printer import FILES, to_fortran
from tests.differential.fortran.support_module import fill, show
from tests.differential.fortran.tree import Line, Procedure, Program

_FAMILY_SIZE = 50


def _types(family):
    scope = Scope(Whole(Dice(f"types {family}"), 0), None)
    for _ in range(5):
        scope.whole.types.append(variables.derived_type(scope))
    return scope.whole.types


def _housed(dice, variable):
    """The variable as a local, or as some kind of global or pointer."""
    is_plain = not variable.storage and not variable.type.components
    roll = dice.random()
    if roll < 0.1:
        return replace(variable, home="module", is_threadprivate=dice.chance(0.5))
    if roll < 0.18 and is_plain:
        return replace(variable, home="common", is_threadprivate=dice.chance(0.5))
    if roll < 0.24 and not variable.storage and not variable.type.is_deep:
        return replace(variable, home="module", is_always_mapped=True)
    if roll < 0.28 and is_plain and variable.axes:
        return replace(variable, home="module", storage="parameter")
    if roll > 0.9:
        return replace(variable, storage="pointer")
    return variable


def _pointed_at_section(scope, pointer):
    """A pointer to every second element of a new array, and what sets it up and prints that array."""
    axes = tuple(Axis(1, axis.count) for axis in pointer.axes)
    wide = (Axis(1, 2 * axes[0].count), *axes[1:])
    target = Variable(scope.name("v"), pointer.type, wide, attributes=("target",)).whole()
    scope.procedure.variables.append(target.variable)
    section = target.narrowed(0, wide[0].part(1, axes[0].count, 2))
    setup = f"{fill(target, scope.dice.randrange(1000))}\n{pointer.name} => {section}"
    return replace(pointer, axes=axes, is_contiguous=False), setup, show(target)


def generate(seed):
    """A program with at least one construct. The same seed gives the same one."""
    dice = Dice(seed)
    while True:
        program = _program(dice, seed // _FAMILY_SIZE)
        if "!$omp end" in "".join(to_fortran(program, seed)):
            return program


def _program(dice, family):
    entry = Procedure("run", FILES - 1)
    program = Program(family, _types(family), [], {}, entry)
    scope = Scope(
        Whole(
            dice, dice.choice((1, 2, 2, 2, 3, 3, 5)), dice.sample(program.types, dice.choice((0, 1, 1, 2)))
        ),
        entry,
    )
    owns, reads, before, after = [], [], [], []
    for rank in (dice.choice((1, 2)), 0, *dice.choices((0, 1, 1, 2, 2, 3), k=dice.choice((0, 1, 1, 2)))):
        variable = _housed(dice, variables.new_variable(scope, "v", rank))
        place = variable.whole()
        if variable.storage == "parameter":
            program.constants[variable.name] = expressions.constants(dice, place)
            program.globals.append(variable)
            reads.append(place)
            continue
        if (
            variable.storage == "pointer"
            and variable.axes
            and not variable.type.components
            and dice.chance(0.5)
        ):
            variable, setup, output = _pointed_at_section(scope, variable)
        else:
            parts = [part for part in place.walk() if not part.type.components]
            values = [
                fill(part, dice.randrange(1000))
                if part.axes
                else f"{part} = {expressions.constant(dice, part.type)}"
                for part in parts
            ]
            setup = "\n".join([line.text for line in variables.allocation(place)] + values)
            output = "\n".join(map(show, parts))
        (program.globals if variable.is_global else entry.variables).append(variable)
        owns.append(variable.whole())
        before.append(Line(setup, True, variable.name))
        after.append(Line(output, True, variable.name))
    scope, body = scope.but(owns=owns, reads=reads), []
    while scope.whole.budget > 0 and len(body) < 3:
        body.append(scope.one())
    entry.body = before + body + after
    return program
