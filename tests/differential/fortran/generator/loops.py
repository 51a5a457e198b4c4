"""Loop constructs, alone and combined. Each iteration owns a slice of some arrays."""

from tests.differential.fortran.data import Type
from tests.differential.fortran.generator import expressions, tasks
from tests.differential.fortran.generator.places import broken_up
from tests.differential.fortran.generator.scope import Mode, statement
from tests.differential.fortran.generator.sequential import ONE_THREAD, assign, new_index
from tests.differential.fortran.generator.sharing import Sharing, is_copyable
from tests.differential.fortran.generator.teams import GUARDS, add_team_hints, variables_of
from tests.differential.fortran.tree import Clause, Construct, Group, Line

_SCHEDULES = (
    *("static", "static,1", "static,3", "dynamic", "dynamic,2", "guided", "guided,2", "runtime", "auto"),
    *("monotonic:dynamic", "simd:static,2"),
)


def _header(scope, index, count, array, *, may_be_empty):
    """A `do` statement with that many iterations or rarely none, and an iteration's position from 0."""
    dice = scope.dice
    if array and array.is_all_of_head and count in array.shape and dice.chance(0.5):
        dimension = array.shape.index(count)
        bounds = f"lbound({array},{dimension + 1}), ubound({array},{dimension + 1})"
        return f"do {index} = {bounds}", f"{index}{-array.axes[dimension].first:+}"
    first, step = dice.choice((1, 1, 0, -3, 10)), dice.choice((1, 1, 1, 1, -1, 2, -3))
    last = first + (count - 1) * step + dice.randrange(abs(step)) * (1 if step > 0 else -1)
    if may_be_empty and dice.chance(0.03):
        last = first - step
    offset = f"{index}{-first:+}" if first else index
    if step == 1:
        return f"do {index} = {first}, {last}", offset
    return f"do {index} = {first}, {last}, {step}", f"({offset})/({step})"


def _slices(dice, places, count, position):
    """What one iteration owns of the places, and those that are too short."""
    owned, rest = [], []
    for place in places:
        if fitting := [d for d, extent in enumerate(place.shape) if extent >= count]:
            mirrored = f"{count - 1}-({position})"
            owned.append(place.narrowed(dice.choice(fitting), mirrored if dice.chance(0.2) else position))
        else:
            rest.append(place)
    return owned, rest


def _nest(sharing, depth, is_index_copied_out):
    """Makes the `do` statements, and gives each iteration its slices. The first is always made."""
    scope, dice, headers = sharing.scope, sharing.scope.dice, []
    may_be_empty = not any(c.text.startswith(("lastprivate", "linear")) for c in sharing.construct.clauses)
    if sum(bool(place.axes) for place in sharing.pool) > 1 and dice.chance(0.4):
        only_read = next(place for place in sharing.pool if place.axes)
        sharing.pool.remove(only_read)
        scope = scope.but(reads=(*scope.reads, only_read))
    scalars = [p for p in sharing.pool if not p.axes]
    places = broken_up(dice, [p for p in sharing.pool if p.axes], 0.1)
    sharing.pool = [p for p in scalars if not p.type.components or dice.chance(0.3)]
    places += [c for p in scalars if p not in sharing.pool for c in p.components()]
    for level in range(depth):
        array = next((p for p in places if p.axes and scope.may_repeat(min(p.shape))), None)
        if level and not array:
            break
        count = dice.choice([n for n in array.shape if scope.may_repeat(n)]) if array else dice.randint(1, 9)
        count = count if scope.may_repeat(count) else 1
        outside = scope.but(enclosing=scope.enclosing[:-1])
        index = new_index(outside, Type("integer", dice.choice((4, 4, 4, 8))), is_private=is_index_copied_out)
        header, position = _header(scope, index, count, None if level else array, may_be_empty=may_be_empty)
        places, rest = _slices(dice, places, count, position)
        # What an inner level cannot divide is dropped: it would differ between the outer level's iterations.
        sharing.pool += rest * (not level)
        headers.append(header)
        scope = scope.but(indices=(*scope.indices, index), trips=scope.trips * count)
    sharing.scope = scope.but(owns=(*scope.owns, *places))
    return headers


def _add_hints(scope, construct, leaves, is_ordered):
    dice = scope.dice
    add_team_hints(scope, construct)
    if "do" in leaves and dice.chance(0.6):
        construct.hint(f"schedule({dice.choice(_SCHEDULES)})")
    if "distribute" in leaves and dice.chance(0.3):
        construct.hint(f"dist_schedule(static{dice.choice(('', ',1', ',3'))})")
    if "simd" in leaves and not is_ordered and dice.chance(0.3):
        construct.hint(dice.choice(("simdlen(4)", "safelen(2)")))
    if "taskloop" in leaves and dice.chance(0.6):
        construct.hint(f"{dice.choice(('grainsize', 'num_tasks'))}({dice.randint(1, 4)})")


def loop(scope, name, *, binds=False):
    """A loop construct. One that `binds` to the team or league divides what that owns."""
    dice, leaves, construct = scope.dice, name.split(), Construct(name)
    is_plain, forks = leaves[-1] in ("simd", "loop"), bool({"parallel", "teams", "taskloop"} & set(leaves))
    if forks or is_plain:
        scope = scope.on_any_thread()
    pool = scope.team if binds else scope.owns
    outer = scope.but(reads=scope.reads + scope.owns) if binds else scope
    sharing = Sharing(outer, construct, pool, binds=binds)
    spans_teams = bool({"teams", "distribute"} & set(leaves))
    guards = () if is_plain else ("atomic",) if spans_teams else GUARDS
    reduction = "reduction" * (leaves[0] != "distribute")
    if forks or is_plain:
        sharing.pass_on_sums("reduction", guards)
    has_array = any(part.axes for place in pool for part in (place, *place.components()))
    sharing.add_sums(reduction, guards, 0.35 if has_array else 0.95)
    if "loop" not in leaves and "distribute" not in leaves:  # Flang refuses it there.
        sharing.add_lastprivate()
    depth = 1 if name == "taskloop" else dice.choice((1, 1, 1, 2, 3))
    closing = sharing.add_linear() if depth == 1 and name in ("do", "parallel do", "simd") else []
    is_ordered = name in ("do", "parallel do") and depth == 1 and len(sharing.pool) > 1 and dice.chance(0.12)
    in_order = [sharing.pool.pop()] if is_ordered else []
    headers = _nest(sharing, depth, is_plain)
    sharing.read_rest()
    sharing.add_copies(runs_once=False, has_firstprivate=name != "simd" and "loop" not in leaves)
    mode = Mode.PLAIN if is_plain else Mode.ALONE if leaves[-1] == "distribute" else Mode.INNER
    inner = sharing.scope.but(mode=mode, is_concurrent=True)
    if forks:
        listed = {clause.about for clause in construct.clauses}
        inner = inner.but(shared=variables_of(inner) - listed if leaves[0] == "parallel" else frozenset())
    if name == "taskloop":
        tasks.share_the_rest(scope, inner, construct)
    # A task may outlive its iteration, if the loop has a barrier and the task uses no copy that changes.
    may_outlive = name == "parallel do" and not (sharing.prologue or closing or is_ordered)
    if may_outlive and inner.owns and dice.chance(0.15):
        body = [tasks.task(inner.but(sums=[s for s in inner.sums if s.guard]))]
    else:
        body = inner.block()
    if is_ordered:
        construct.clauses.append(Clause("ordered"))
        body.append(
            Construct("ordered", body=[assign(inner.but(owns=in_order, reads=inner.reads + inner.owns))])
        )
    if len(headers) > 1:
        construct.clauses.append(Clause(f"collapse({len(headers)})"))
    _add_hints(scope, construct, leaves, is_ordered)
    body = [*sharing.prologue, *body, *closing]
    construct.body = [Group("\n".join(headers), body, "\n".join(["end do"] * len(headers)), is_needed=True)]
    return sharing


@statement(4, *ONE_THREAD)
def parallel_loop(scope):
    name = scope.dice.choice(("parallel do", "parallel do", "parallel do", "parallel do simd"))
    return loop(scope, name).finish()


@statement(0.3, *ONE_THREAD)
def scan(scope):
    dice, scope = scope.dice, scope.on_any_thread().but(sums=())
    numbers = [p for p in scope.owns if p.type.kind in ("integer", "real") and p.type.size >= 4]
    totals = [place for place in numbers if is_copyable(place) and not place.axes and not place.storage]
    arrays = [place for place in numbers if len(place.axes) == 1 and scope.may_repeat(place.shape[0])]
    if not totals or not arrays or scope.on_device:
        return None
    total, array, index = dice.choice(totals), dice.choice(arrays), new_index(scope)
    inner = scope.but(owns=[place for place in scope.owns if place not in (total, array)], indices=(index,))
    steps = [
        f"{total} = {total}+{expressions.value(inner, total.type)}",
        f"{array.narrowed(0, index)} = {total}",
    ]
    kind = dice.choice(("inclusive", "exclusive"))
    body = f"\n!$omp scan {kind}({total})\n".join(steps if kind == "inclusive" else reversed(steps))
    nest = Line(f"do {index} = 0, {array.shape[0] - 1}\n{body}\nend do")
    construct = Construct("parallel do", [Clause(f"reduction(inscan, +: {total})")], [nest])
    add_team_hints(scope, construct)
    return construct


@statement(0.7, *ONE_THREAD)
def simd(scope):
    return loop(scope, "simd").finish()


@statement(lambda scope: 1 if scope.mode is Mode.INNER else 0.3, *ONE_THREAD)
def taskloop(scope):
    return loop(scope, "taskloop").finish()
