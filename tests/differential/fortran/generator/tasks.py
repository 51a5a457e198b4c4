"""Tasks, alone, in loops and in chains. Whoever makes them also waits for them."""

from dataclasses import replace

from tests.differential.fortran.generator import expressions, variables
from tests.differential.fortran.generator.places import divide, element
from tests.differential.fortran.generator.scope import Mode, statement
from tests.differential.fortran.generator.sequential import ONE_THREAD, assign, new_index
from tests.differential.fortran.generator.sharing import Sharing, is_copyable
from tests.differential.fortran.tree import Clause, Construct, Group, Line


def share_the_rest(outer, inner, construct):
    """Lists as shared what would be wrong to copy, and leaves much to the implicit rules."""
    listed, dice = {clause.about for clause in construct.clauses}, outer.dice
    is_in_region = any("parallel" in enclosing.name for enclosing in outer.enclosing)
    for place in (*inner.owns, *inner.reads, *(total.place for total in inner.sums)):
        variable = place.variable
        if variable.name in listed or variable.storage == "parameter":
            continue
        listed.add(variable.name)
        may_be_copied = (place in inner.reads and is_copyable(place)) or variable.storage == "pointer"
        is_shared = is_in_region and variable.name in outer.shared
        if not (may_be_copied or is_shared) or dice.chance(0.3):
            construct.add("shared", variable)
    for variable in inner.absent:
        if dice.chance(0.7):
            construct.add("shared", variable)


def task(scope, clauses=(), captured=None):
    """One task, which has all that the scope has. `captured` changes once the task is made."""
    construct, dice, scope = Construct("task", list(clauses)), scope.dice, scope.on_any_thread()
    scope.whole.budget -= 1
    sharing = Sharing(scope, construct, ())
    sharing.add_copies(runs_once=True)
    inner = sharing.scope.but(owns=scope.owns + sharing.scope.owns, mode=Mode.INNER, is_concurrent=True)
    share_the_rest(scope, inner, construct)
    if captured:
        inner = inner.but(reads=(*inner.reads, replace(captured.variable, home="copy").whole()))
        if dice.chance(0.4):
            construct.add("firstprivate", captured.variable)
    construct.body = sharing.prologue + inner.but(shared=frozenset()).block()
    if dice.chance(0.3):
        condition = expressions.condition(scope.but(owns=(), reads=()))
        construct.hint(dice.choice((f"if({condition})", f"final({condition})", "untied", "priority(1)")))
    return sharing.finish()


def _side_by_side(scope, clauses):
    groups, rest = divide(scope.dice, scope.owns, 2)
    first, second = (scope.but(owns=group, reads=scope.reads + rest) for group in groups)
    if scope.dice.chance(0.5):
        return [task(first, clauses), task(second, clauses)]
    mine = second.but(
        sums=[total for total in scope.sums if total.guard], is_concurrent=True, is_outermost=False
    )
    return [task(first, clauses), *mine.but(mode=Mode.INNER).block()]


def _chain(scope, clauses):
    """Two tasks with the same places, which a dependence puts in order."""
    keys = [place for place in scope.owns if place.head == place.variable.name and not place.tail]
    if not keys:
        return [task(scope, clauses)]
    key = scope.dice.choice(keys)
    key = key if key.is_whole and key.is_contiguous else element(scope.dice, key)
    kinds = scope.dice.choice((("out", "in"), ("inout", "inout"), ("in", "out"), ("out", "out")))
    return [task(scope, [*clauses, Clause(f"depend({kind}: {key})")]) for kind in kinds]


def _in_loop(scope, clauses):
    dice = scope.dice
    arrays = [place for place in scope.owns if place.axes and scope.may_repeat(place.shape[-1])]
    if not arrays:
        return _chain(scope, clauses)
    array, index = dice.choice(arrays), new_index(scope)
    count, reads = array.shape[-1], scope.reads + tuple(place for place in scope.owns if place != array)
    inner = scope.but(owns=(), reads=reads, indices=(*scope.indices, index), trips=scope.trips * count)
    mine = (array.narrowed(-1, index),)

    def capture_then_change(local):
        made = task(inner.but(owns=mine), clauses, local.owns[-1])
        return [made, assign(local.but(reads=()))]

    if dice.chance(0.5):
        body = [variables.with_local(inner, capture_then_change)]
    else:
        body = [task(inner.but(owns=mine), clauses)]
    return [Group(f"do {index} = 0, {count - 1}", body, "end do")]


@statement(lambda scope: 2 if scope.mode is Mode.INNER else 0.5, *ONE_THREAD)
def tasks(scope):
    dice, group, scope = scope.dice, Construct("taskgroup"), scope.on_any_thread()
    scope.whole.budget += 1  # Each task pays for itself.
    is_grouped = dice.chance(0.4)
    sharing = Sharing(scope, group, scope.owns)
    sharing.pass_on_sums("", ("atomic",))
    sharing.add_sums("task_reduction" * is_grouped, ("atomic", "critical"), 0.4)
    joins = [Clause(c.text.replace("task_reduction", "in_reduction"), c.about) for c in group.clauses]
    inner = scope.but(owns=sharing.pool, sums=sharing.scope.sums, is_outermost=False)
    body = dice.choice((_side_by_side, _chain, _in_loop, _in_loop))(inner, joins)
    if is_grouped:
        group.body = body
        return group
    return Group("", [*body, Line("!$omp taskwait", True)])
