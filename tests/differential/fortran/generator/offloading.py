"""Target regions and data regions. The answer is the same whether or not the device has its own memory."""

from tests.differential.fortran.generator import expressions, variables
from tests.differential.fortran.generator.loops import parallel_loop
from tests.differential.fortran.generator.places import broken_up, divide
from tests.differential.fortran.generator.regions import league, parallel
from tests.differential.fortran.generator.scope import Mode, statement
from tests.differential.fortran.generator.sequential import ONE_THREAD
from tests.differential.fortran.generator.sharing import is_copyable
from tests.differential.fortran.tree import Clause, Construct, Group, Line


def _is_captured(place):
    """Whether a target region without a clause for it gets a private copy."""
    return place.is_whole and not place.axes and not place.storage and place.type.is_numeric_or_logical


def _may_copy_in(scope, place):
    """Flang refuses `firstprivate` on `target` for a variable that any earlier construct has mapped."""
    variable = place.variable
    is_unmapped = variable.name not in scope.whole.mapped and not variable.is_global
    return is_copyable(place) and not variable.is_always_mapped and (is_unmapped or _is_captured(place))


def _is_private_outside(scope, place):
    """Flang refuses a `map` on `target` for a variable that is private in a construct around it."""
    clauses = (clause for construct in scope.enclosing for clause in construct.clauses)
    return any(c.about == place.variable.name and "private(" in c.text for c in clauses)


def _mappable(scope):
    """The scope with only what can be mapped: at most one part of each variable."""
    seen = set()

    def accepts(place):
        variable = place.variable
        if variable.name in seen or not (place.is_whole or place.is_contiguous):
            return False
        if _is_private_outside(scope, place) and (_is_captured(place) or not place.is_whole):
            return False
        if scope.is_concurrent and variable.storage != "parameter" and scope.mode is not Mode.RESIDENT:
            # Others may map what this reads, or other parts of what holds the variable together.
            if place in scope.reads and not _may_copy_in(scope, place):
                return False
            is_plain = not (variable.storage or variable.spelled_shape or variable.type.components)
            if not (place.is_whole or is_plain):
                return False
        seen.add(variable.name)
        return True

    return scope.on_any_thread().but(sums=()).keeping(accepts)


def _map(construct, kind, place, *, is_first):
    always = "always, " * (is_first and place.variable.is_always_mapped)
    construct.add(f"map({always}{kind}:", place.variable, str(place))


def _add_maps(scope, construct, inner, *, may_define):
    """If it `may_define`, the region may start by overwriting what is only mapped back."""
    dice, is_resident = scope.dice, scope.mode is Mode.RESIDENT
    listed = {c.about for c in construct.clauses if c.text.startswith(("private", "firstprivate"))}
    for place in inner.owns + inner.reads:
        variable, is_read = place.variable, place in inner.reads
        if variable.name in listed or variable.storage == "parameter":
            continue
        may_be_implicit = place.is_whole and (is_resident or not variable.is_always_mapped)
        if _is_captured(place):
            may_be_implicit &= is_read and not is_resident
        if is_read and not is_resident and _may_copy_in(scope, place):
            if not _is_captured(place) and (scope.is_concurrent or (may_define and dice.chance(0.2))):
                construct.add("firstprivate", variable)
                continue
            if scope.is_concurrent:
                continue
        if _is_private_outside(scope, place) or (may_be_implicit and dice.chance(0.5)):
            continue
        kind = dice.choice(("to", "tofrom", "alloc")) if variable.name in scope.resident else "tofrom"
        if is_read and kind == "tofrom":
            kind = "to"
        elif kind == "tofrom" and may_define and not place.type.is_deep and dice.chance(0.3):
            kind = "from"
            construct.body[:0] = variables.definition(inner.but(owns=(), reads=()), place)
        scope.whole.mapped.add(variable.name)
        _map(construct, kind, place, is_first=not is_resident)
    for variable in inner.absent:
        if dice.chance(0.4):
            construct.add("map(to:", variable)


def _combined(scope, target):
    """Joins `target` with the construct that is its body, unless that would copy in a stale value."""
    (only,) = target.body
    nested = only if isinstance(only, Construct) else next(s for s in only.body if isinstance(s, Construct))
    copies_in = any(clause.text.startswith("firstprivate") for clause in nested.clauses)
    is_always_mapped = any(place.variable.is_always_mapped for place in scope.owns + scope.reads)
    host_may_be_stale = scope.mode is Mode.RESIDENT or scope.is_concurrent or is_always_mapped
    # What a concurrent region reads becomes firstprivate, which the worksharing in it may not copy again.
    may_copy_twice = scope.is_concurrent and scope.reads and not nested.name.endswith(("do", "simd", "loop"))
    if may_copy_twice or (copies_in and host_may_be_stale) or scope.dice.chance(0.25):
        return target, target
    nested.name = f"target {nested.name}"
    nested.clauses += target.clauses
    return only, nested


def _target(scope):
    """The statement, and the construct in it that takes the clauses of `target`."""
    dice, construct = scope.dice, Construct("target")
    if scope.mode is not Mode.RESIDENT and not scope.is_concurrent and dice.chance(0.5):
        (owns,), rest = divide(dice, scope.owns, 1)
        scope = scope.but(owns=owns, reads=scope.reads + rest)
    scope = _mappable(scope)
    if not scope.owns:
        return None, None
    inner = scope.inside(construct, mode=Mode.ALONE, on_device=True, may_offload=False, shared=frozenset())
    (maker,) = dice.choices((league, parallel, parallel_loop, None), (5, 2, 1, 2))
    construct.body = [maker(inner)] if maker else inner.block()
    made, construct = _combined(scope, construct) if maker else (construct, construct)
    _add_maps(scope, construct, inner, may_define=not maker)
    if scope.mode is not Mode.RESIDENT and dice.chance(0.06):
        construct.hint(f"if(target: {expressions.condition(scope.but(owns=(), reads=()))})")
    return made, construct


@statement(lambda scope: 9 if scope.is_outermost else 2.5, *ONE_THREAD)
def target(scope):
    return _target(scope)[0] if scope.may_offload else None


@statement(6, Mode.RESIDENT, is_free=True)
def target_in_data_region(scope):
    scope.whole.budget -= 1
    return _target(scope)[0]


@statement(0.7, *ONE_THREAD)
def deferred_targets(scope):
    """Two target tasks, side by side or one after the other."""
    if not scope.may_offload:
        return None
    scope = scope.but(is_concurrent=True)
    groups, rest = divide(scope.dice, scope.owns, 2)
    parts, clauses = [scope.but(owns=group, reads=scope.reads + rest) for group in groups], [Clause("nowait")]
    keys = [place for place in scope.on_any_thread().owns if place.is_whole and place.is_contiguous]
    if keys and scope.dice.chance(0.5):
        parts = [scope] * 2
        clauses.append(Clause(f"depend(inout: {keys[0]})"))
    body = []
    for part in parts:
        made, construct = _target(part)
        if made:
            construct.clauses += clauses
            body.append(made)
    return Group("", [*body, Line("!$omp taskwait", True)]) if body else None


@statement(lambda scope: 4 if scope.is_outermost else 0.7, *ONE_THREAD)
def data_region(scope):
    if not scope.may_offload:
        return None
    dice, construct = scope.dice, Construct("target data")
    (owns,), rest = divide(dice, scope.owns, 1) if dice.chance(0.4) else ((scope.owns,), ())
    reads = () if scope.is_concurrent else scope.reads + rest
    inner = _mappable(scope.but(owns=owns, reads=reads)).but(mode=Mode.RESIDENT, is_outermost=False)
    if not inner.owns:
        return None
    mapped = [p for p in inner.owns + inner.reads if p.variable.is_always_mapped or dice.chance(0.85)]
    mapped = [p for p in mapped if p.variable.storage != "parameter"]
    inner = inner.but(resident=frozenset(place.variable.name for place in mapped))
    scope.whole.mapped |= inner.resident
    body = inner.block() + inner.block()
    if dice.chance(0.5):
        for place in mapped:
            _map(construct, "to" if place in inner.reads else "tofrom", place, is_first=True)
        construct.body = body
        return construct
    for place in mapped:
        always, name = "always, " * place.variable.is_always_mapped, place.variable.name
        leaving = dice.choice(("release", "delete")) if place in inner.reads else f"{always}from"
        body.insert(0, Line(f"!$omp target enter data map({always}to: {place})", True, name))
        body.append(Line(f"!$omp target exit data map({leaving}: {place})", True, name))
    return Group("", body)


@statement(4, Mode.RESIDENT, is_free=True)
def visit_on_host(scope):
    """Host code between updates of what it uses."""
    dice = scope.dice
    places = [p for p in broken_up(dice, scope.owns, 0.4) if p.is_whole or p.is_contiguous]
    places = dice.sample(places, min(len(places), 2))
    body = scope.but(mode=Mode.INNER, owns=places, reads=(), may_offload=False).block()
    scope.whole.mapped |= {place.variable.name for place in places}
    fetches = [Line(f"!$omp target update from({place})", True, place.variable.name) for place in places]
    stores = [Line(f"!$omp target update to({place})", True, place.variable.name) for place in places]
    return Group("", fetches + body + stores) if body else None
