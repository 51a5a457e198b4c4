"""Target regions and their data."""

from tests.differential import syntax as s
from tests.differential.generator import sequential, sharing, tasks, teams
from tests.differential.generator.scope import Rule, Scope


def _sequential(g, scope):
    """Side effects, and values that are read before them and used after."""
    body = []
    for _ in range(g.integer(0, 3)):
        if g.one_in(3):
            body.append(s.Let(g.name(), g.expression(scope)))
            scope = scope.but(values=(*scope.values, body[-1].name))
        else:
            g.fuel = 1
            body += sequential.block(g, scope.but("parallel", *["task", "simd"] * g.is_lean), 0, 1)
            body += sequential.effect(g, scope) * g.one_in(2)
    return body, scope


def _around_parallel(g, scope):
    """Sequential code before, between and after parallel regions, which may lie deep in its control flow."""
    body, inner = [], scope.but(depth=scope.depth + 1)
    for _ in range(g.pick((1, 1, 2)) if scope.depth < 2 else 1):
        statements, inner = _sequential(g, inner)
        g.fuel = g.pick((0, 1, 2, 4))
        wrappers = _WRAPPERS if scope.depth < 3 and g.one_in(2) else (teams.parallel,)
        body += *statements, *g.pick(wrappers)(g, inner)
    return (*body, *_sequential(g, inner)[0], *sequential.effect(g, inner))


def _with_local(g, scope):
    return sequential.local(g, scope, _around_parallel)


def _with_alias(g, scope):
    return sequential.alias(g, scope, _around_parallel)


def _in_loop(g, scope):
    inner = scope.but(values=(*scope.values, index := g.name()), runs=scope.runs * 2)
    return [s.Repeat(index, g.number(2), _around_parallel(g, inner))]


def _in_branch(g, scope):
    return [s.If(g.expression(scope), _around_parallel(g, scope), tuple(_sequential(g, scope)[0]))]


def _in_function(g, scope):
    return [s.Call(_around_parallel(g, scope), g.one_in(8))]


def _league(g, scope):
    return teams.league(g, scope, g.pick((sequential.block, _around_parallel)))


_WRAPPERS = (_with_local, _with_local, _with_alias, _in_loop, _in_branch, _in_function)
_BODIES = (*(_around_parallel, _with_local, _league) * 3, teams.parallel, sequential.block)


def target(g, scope, clauses=(), awaited=()):
    # Maps that overlap in part must not meet, so beside other code it maps only what it owns.
    readable = scope.owned if scope.is_concurrent else scope.readable
    inner = Scope(readable, scope.owned, forbidden=frozenset({"target", "host", "teams"}), runs=scope.runs)
    inner = inner.but(is_concurrent=scope.is_concurrent)
    start, make_body = len(g.accesses), g.pick(_BODIES)
    # Copies are made when the task is, before its dependences are met.
    settled = tuple(v for v in readable if v not in awaited)
    privates, inner = sharing.privatize(g, settled, inner, kinds=("plain",))
    body = tuple(make_body(g, inner))
    if make_body is not _league:
        body += sequential.publish(g, inner, [item.copy for item in privates])
    written = tuple(v for v in readable if (v, True) in g.accesses[start:])
    copied = tuple(v for v in settled if v.size == 1 and v not in written and g.one_in(2))
    clauses += g.some(g.numeric("thread_limit", (4, 2, 32, 7)))
    return [s.Target(s.Directive("target", clauses, privates), body, written, copied, g.one_in(2))]


def resident(g, scope):
    if scope.is_concurrent or not scope.owned or "resident" in scope.forbidden:
        return target(g, scope)
    variables = tuple(dict.fromkeys(g.write(g.pick(scope.owned)) for _ in range(2)))
    body = (*target(g, scope), *sequential.effect(g, scope), *target(g, scope))
    return [s.Resident(variables, g.one_in(2), body)]


def targets_among_tasks(g, scope):
    def make_task(g, scope, ordered, cancels):
        if g.one_in(3):
            return tasks.task(g, scope, ordered, cancels)
        start = len(g.accesses)
        clauses, inner = tasks.dependences(g, ordered, scope, kinds=("inout", "out"))
        return target(g, inner, (*clauses, s.Clause("nowait")), ordered)[0], g.accesses[start:]

    return tasks.graph(g, scope, make_task=make_task)


RULES = (Rule("target", 1, target),)
