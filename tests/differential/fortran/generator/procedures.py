"""Calls. Each has a procedure of its own, whose dummy arguments carry the caller's rights."""

from dataclasses import replace

from tests.differential.fortran.data import INTEGER, Axis, Variable
from tests.differential.fortran.generator import variables
from tests.differential.fortran.generator.places import broken_up, element, intrinsic_part
from tests.differential.fortran.generator.scope import Mode, statement
from tests.differential.fortran.generator.sequential import ONE_THREAD, is_assignable
from tests.differential.fortran.tree import Call, Line, Procedure


class _Arguments:
    def __init__(self, scope):
        self._scope, self._dice = scope, scope.dice
        self.pairs, self.extents, self.shared = [], [], set()

    def add(self, actual, *, is_read=False, is_exclusive=False):
        """The dummy for a place, or `None`. What others write meanwhile must not be passed by copy."""
        dice, is_resident = self._dice, self._scope.mode is Mode.RESIDENT
        may_copy = (is_read or is_exclusive) and not is_resident and not (actual.type.is_deep)
        if actual.tail and actual.axes and not may_copy:  # gfortran copies these for any dummy.
            return None
        dummy = Variable(
            self._scope.name("d"), actual.type, home="dummy", attributes=("intent(in)",) * is_read
        )
        dummy = replace(dummy, is_always_mapped=actual.variable.is_always_mapped)
        if actual.storage in ("allocatable", "pointer") and not is_read and dice.chance(0.5):
            dummy = replace(
                dummy, axes=actual.axes, storage=actual.storage, is_contiguous=actual.is_contiguous
            )
        elif actual.axes:
            dummy = self._shaped(dummy, actual, may_copy)
        elif is_read and may_copy and actual.type.kind != "character" and dice.chance(0.4):
            dummy = replace(dummy, attributes=("value",), is_always_mapped=False)
        if actual.type.kind == "character" and not dummy.storage and dice.chance(0.5):
            dummy = replace(dummy, spelled_type="character(*)")
        if "value" not in dummy.attributes:
            if actual.type.components and not actual.axes and not dummy.storage and dice.chance(0.25):
                dummy = replace(dummy, spelled_type=f"class({actual.type.name})")
            if dice.chance(0.2):
                dummy = replace(dummy, attributes=(*dummy.attributes, "optional"))
            if actual.variable.name in self._scope.shared and (
                actual.is_contiguous or not dummy.is_contiguous
            ):
                self.shared.add(dummy.name)
        self.pairs.append((dummy, str(actual)))
        return dummy.whole()

    def _shaped(self, dummy, actual, may_copy):
        dice = self._dice
        axes = tuple(Axis(dice.choice((1, 1, 1, 0, -1)), count) for count in actual.shape)
        dummy = replace(dummy, axes=axes)
        assumed = ",".join(":" if axis.first == 1 else f"{axis.first}:" for axis in axes)
        if not (actual.is_contiguous or may_copy) or dice.chance(0.5):
            return replace(dummy, spelled_shape=assumed, is_contiguous=actual.is_contiguous)
        if dice.chance(0.15):
            return replace(dummy, spelled_shape=assumed, attributes=(*dummy.attributes, "contiguous"))
        if dice.chance(0.3):
            return dummy
        extent = Variable(self._scope.name("n"), INTEGER, attributes=(dice.choice(("value", "intent(in)")),))
        self.pairs.append((extent, str(axes[0].count)))
        self.extents.append((extent.name, axes[0].count))
        first = f"{axes[0].first}:{extent.name}{axes[0].first - 1:+}".removesuffix("+0")
        return replace(dummy, spelled_shape=",".join([first, *map(str, axes[1:])]))

    def add_absent(self):
        dummy = variables.new_variable(self._scope, "z", self._dice.choice((0, 0, 1, 2)))
        is_assumed = not dummy.storage and self._dice.chance(0.7)
        shape = ",".join(f"{axis.first}:" for axis in dummy.axes) * is_assumed
        dummy = replace(dummy, home="dummy", attributes=("optional",), spelled_shape=shape)
        self.pairs.append((dummy, None))
        return dummy


def _callee(scope, procedure):
    """The scope inside the procedure, and its arguments."""
    dice, arguments = scope.dice, _Arguments(scope)
    homes = ("module", "common", *("local", "dummy") * procedure.is_internal)

    def is_visible(place):
        variable = place.variable
        is_there = not scope.on_device or variable.storage == "parameter" or variable.is_always_mapped
        return place.is_fixed and variable.home in homes and is_there

    # Fortran forbids reaching one variable both by its name and through an argument.
    places = *scope.owns, *scope.reads, *scope.team, *(total.place for total in scope.sums)
    hidden = {p.variable.name for p in places if not is_visible(p) or dice.chance(0.25)}
    inner = scope.keeping(lambda place: place.variable.name not in hidden)
    passed = scope.keeping(lambda place: place.variable.name in hidden)

    def dummies(actuals, **rights):
        actuals = dice.shuffled(broken_up(dice, actuals, 0.3))[:4]
        return tuple(filter(None, (arguments.add(actual, **rights) for actual in actuals)))

    owns, team = inner.owns + dummies(passed.owns, is_exclusive=True), inner.team + dummies(passed.team)
    reads = inner.reads + dummies(passed.reads, is_read=True)
    sums = [replace(s, place=dummy) for s in passed.sums if (dummy := arguments.add(s.place))]
    if scope.indices and scope.mode is not Mode.RESIDENT:
        index = Variable(f"int({scope.indices[-1]})", INTEGER).whole()
        reads += (arguments.add(index, is_read=True),)
    for place in [dummy.whole() for dummy, _ in arguments.pairs if dummy.attributes == ("value",)]:
        if place in reads and dice.chance(0.5):
            owns, reads = (place, *owns), tuple(other for other in reads if other != place)
    inner = inner.but(
        procedure=procedure,
        owns=owns,
        reads=reads,
        team=team,
        sums=(*inner.sums, *sums),
        absent=[arguments.add_absent()] if dice.chance(0.25) else (),
        indices=(),
        extents=arguments.extents,
        enclosing=(),
        is_in_block=False,
        shared=scope.shared | arguments.shared,
    )
    return inner, arguments.pairs


def _new_procedure(scope):
    dice, caller = scope.dice, scope.procedure
    may_nest = not (caller.is_internal or scope.enclosing or scope.on_device or scope.mode is Mode.TEAM)
    if may_nest and dice.chance(0.25):
        return Procedure(scope.name("s"), caller.file, is_internal=True)
    file = dice.randint(0, caller.file)
    is_marked = scope.on_device and (file != caller.file or dice.chance(0.8))
    return Procedure(scope.name("s"), file, is_declare_target=is_marked)


@statement(3.5, *ONE_THREAD, Mode.PLAIN, Mode.TEAM, Mode.RESIDENT)
def call(scope):
    procedure = _new_procedure(scope)
    inner, arguments = _callee(scope, procedure)
    scope.whole.budget += scope.dice.chance(0.5)
    procedure.body = inner.block()
    return Call(procedure, arguments)


@statement(0.7, Mode.ALONE)
def call_as_team_of_one(scope):
    """Orphaned worksharing with no parallel region around it."""
    team = scope.on_any_thread()
    team = team.but(mode=Mode.TEAM, owns=(), team=team.owns, is_outermost=False)
    return call(team.but(shared=frozenset(place.variable.name for place in team.team + team.reads)))


@statement(1, *ONE_THREAD, Mode.PLAIN)
def call_function(scope):
    if not scope.owns:
        return None
    dice, procedure = scope.dice, _new_procedure(scope)
    whole = dice.choice(scope.owns)
    destination = whole if is_assignable(whole) and dice.chance(0.5) else intrinsic_part(dice, whole)
    if destination.type.components or dice.chance(0.6):
        destination = element(dice, destination, scope.indices)
    others = scope.but(owns=[place for place in scope.owns if place != whole], reads=(*scope.reads, whole))
    inner, arguments = _callee(others, procedure)
    axes = tuple(Axis(1, count) for count in destination.shape)
    procedure.result = Variable(scope.name("r"), destination.type, axes)
    result = variables.definition(inner, procedure.result.whole())
    procedure.body = [*inner.block(), *(Line(line.text, True) for line in result)]
    return Call(procedure, arguments, f"{destination} = {{}}")
