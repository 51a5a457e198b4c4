"""Parallel and teams regions, and the worksharing in them.

A team works in phases. In each, every construct has places of its own, and a barrier ends it.
"""

from tests.differential.fortran.generator import tasks
from tests.differential.fortran.generator.loops import loop
from tests.differential.fortran.generator.places import divide, intrinsic_part
from tests.differential.fortran.generator.scope import Mode, statement
from tests.differential.fortran.generator.sequential import ONE_THREAD, array_assignment, new_index
from tests.differential.fortran.generator.sharing import Sharing
from tests.differential.fortran.generator.teams import GUARDS, add_team_hints, variables_of
from tests.differential.fortran.tree import BARRIER, Construct, Group, Line

_DISTRIBUTE = (
    "distribute",
    "distribute",
    "distribute simd",
    *["distribute parallel do"] * 3,
    "distribute parallel do simd",
)


def _fork(scope, name, mode, guards):
    """The sharing of a region whose threads or teams all run its body."""
    construct, dice = Construct(name), scope.dice
    own_copies = [p for p in scope.owns if p.variable.is_threadprivate and p.is_whole and mode is Mode.TEAM]
    scope = scope.on_any_thread()
    (pool,), rest = divide(dice, scope.owns, 1) if dice.chance(0.6) else ((scope.owns,), ())
    sharing = Sharing(scope.but(reads=scope.reads + rest), construct, pool)
    sharing.pass_on_sums("reduction", guards)
    sharing.add_sums("reduction", guards, 0.2)
    sharing.add_copies(runs_once=True)
    inner = sharing.scope.but(team=sharing.pool, mode=mode, is_concurrent=True)
    shared = variables_of(inner) - {clause.about for clause in construct.clauses}
    declares_commons = not scope.is_in_block and not scope.procedure.is_internal
    for variable in (place.variable for place in own_copies):
        construct.add(
            "copyin",
            variable,
            variable.home == "common" and declares_commons and dice.chance(0.7) and variable.common_block,
        )
    add_team_hints(scope, construct)
    sharing.scope = inner.but(shared=shared, owns=(*inner.owns, *own_copies))
    return sharing


@statement(lambda scope: 5 if scope.mode is Mode.ALONE else 1, *ONE_THREAD)
def parallel(scope):
    sharing = _fork(scope, "parallel", Mode.TEAM, GUARDS)
    body = sharing.scope.block()
    if (
        body
        and isinstance(body[-1], Group)
        and body[-1].has_barrier
        and body[-1].body[-1] == Line(BARRIER, True)
    ):
        body[-1].body.pop()  # The region's end is one.
    sharing.construct.body = sharing.prologue + body
    return sharing.finish()


def league(scope):
    """A `teams` construct, combined with a loop or around some."""
    dice = scope.dice
    if dice.chance(0.65):
        return loop(scope, f"teams {dice.choice((*_DISTRIBUTE, 'loop'))}").finish()
    sharing = _fork(scope, "teams", Mode.LEAGUE, ("atomic",))
    inner = sharing.scope
    groups, rest = divide(dice, inner.team, dice.choice((1, 1, 2)))
    parts = [inner.but(team=group, reads=inner.reads + rest) for group in groups]
    loops = [loop(part, dice.choice(_DISTRIBUTE), binds=True).finish() for part in parts]
    sharing.construct.body = sharing.prologue + loops
    return sharing.finish()


@statement(1.2, Mode.ALONE)
def host_league(scope):
    return league(scope) if scope.is_outermost else None


def _as_one_thread(scope):
    """For a block that one thread runs. Its private variables must stay like those of the others."""
    return scope.but(mode=Mode.INNER, owns=scope.team, team=(), reads=scope.reads + scope.owns)


def _do(scope):
    sharing = loop(scope, scope.dice.choice(("do", "do", "do", "do", "do simd")), binds=True)
    return sharing.finish(), sharing.construct


def _single(scope):
    construct, outer = Construct("single"), _as_one_thread(scope)
    sharing = Sharing(outer, construct, (), binds=True)
    sharing.add_copies(runs_once=True)
    inner = sharing.scope.but(owns=outer.owns + sharing.scope.owns)
    body = [tasks.tasks(inner)] if scope.dice.chance(0.3) else inner.block()
    construct.body = sharing.prologue + body
    return sharing.finish(), construct


def _add_sections(sharing, count):
    groups, sharing.pool = divide(sharing.scope.dice, sharing.pool, count)
    sharing.read_rest()
    for index, group in enumerate(groups):
        body = [Line("continue", True), *sharing.scope.but(owns=group).block()]
        sharing.construct.body.append(Group("!$omp section", body, is_needed=not index))


def _sections(scope):
    construct, outer = Construct("sections"), _as_one_thread(scope)
    sharing = Sharing(outer, construct, outer.owns, binds=True)
    sharing.add_sums("reduction", GUARDS, 0.3)
    _add_sections(sharing, scope.dice.randint(2, 3))
    return construct, construct


def _workshare(scope):
    construct, inner = Construct("workshare"), _as_one_thread(scope).on_any_thread()
    inner = inner.keeping(lambda place: place.variable.name in scope.shared).but(indices=())
    for _ in range(scope.dice.randint(1, 2) * bool(inner.owns)):
        place = intrinsic_part(scope.dice, scope.dice.choice(inner.owns))
        construct.body.append(array_assignment(inner, place))
    return construct, construct


def _masked(scope):
    name = scope.dice.choice(("master", "masked"))
    return Construct(name, body=_as_one_thread(scope).block()), None


def _by_thread_number(scope):
    """Divides an array by hand."""
    arrays = [place for place in scope.team if place.axes and scope.may_repeat(place.shape[-1])]
    if not arrays:
        return _masked(scope)
    array, index = scope.dice.choice(arrays), new_index(scope)
    count, owns = array.shape[-1], (array.narrowed(-1, index),)
    inner = _as_one_thread(scope).but(owns=owns, indices=(*scope.indices, index), trips=scope.trips * count)
    return Group(
        f"do {index} = omp_get_thread_num(), {count - 1}, omp_get_num_threads()", inner.block(), "end do"
    ), None


def _on_every_thread(scope):
    return Group("", scope.for_each_thread().but(reads=scope.reads + scope.team).block())


_SHARES = {_do: 8, _single: 3, _sections: 1.5, _workshare: 1, _masked: 1.5, _by_thread_number: 1}


@statement(6, Mode.TEAM, is_free=True)
def phase(scope):
    dice, body, last = scope.dice, [], None
    groups, rest = divide(dice, scope.team, 1 + (scope.whole.budget > 0 and dice.chance(0.4)))
    if (scope.owns or any(total.is_idempotent for total in scope.sums)) and dice.chance(0.5):
        body.append(_on_every_thread(scope.but(team=rest)))
    for group in groups:
        scope.whole.budget -= 1
        if last and dice.chance(0.8):
            last.ending = "nowait"
        (share,) = dice.choices(list(_SHARES), _SHARES.values())
        made, last = share(scope.but(team=group, reads=scope.reads + rest))
        body.append(made)
    if last and dice.chance(0.75):
        last.is_needed = body[-1].is_needed = True
    else:
        if last:
            last.ending = "nowait"
        body.append(Line(BARRIER, True))
    return Group("", body, has_barrier=True)


@statement(0.6, Mode.TEAM)
def phase_that_could_be_cancelled(scope):
    if scope.on_device or not scope.enclosing or scope.enclosing[-1].name != "parallel":
        return None
    return Group(
        "",
        [Line("!$omp cancel parallel if(command_argument_count() > 5)", True), phase(scope)],
        has_barrier=True,
    )


@statement(2, Mode.TEAM)
def broadcast(scope):
    """One thread changes a private variable, and `copyprivate` makes the others follow."""
    private = [p for p in scope.owns if p.is_whole and p.variable.home != "dummy" and p.storage != "pointer"]
    # Flang does not see that a block's variable is private, and refuses it.
    private = [p for p in private if p.variable.name not in scope.shared and p.variable.home != "block"]
    if not private:
        return None
    place = scope.dice.choice(private)
    inner = _as_one_thread(scope.but(owns=[p for p in scope.owns if p != place], team=(*scope.team, place)))
    return Construct("single", body=inner.block(), ending=f"copyprivate({place})")


@statement(0.8, *ONE_THREAD)
def parallel_sections(scope):
    if scope.enclosing:  # Flang takes it for a worksharing construct of the outer team, and refuses it.
        return None
    construct, scope = Construct("parallel sections"), scope.on_any_thread()
    sharing = Sharing(scope, construct, scope.owns)
    sharing.pass_on_sums("reduction", GUARDS)
    sharing.add_sums("reduction", GUARDS, 0.3)
    sharing.scope = sharing.scope.but(mode=Mode.INNER, is_concurrent=True, shared=frozenset())
    _add_sections(sharing, 2)
    add_team_hints(scope, construct)
    return construct
