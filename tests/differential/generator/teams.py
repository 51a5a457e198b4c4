"""Parallel regions and leagues, and the code that all their threads or teams run together.

In such code a scope's `owned` variables are each thread's own, and hold the same values in every thread. The
`shared` ones belong to the team as a whole, and each statement lends them to whoever does the work.
"""

from dataclasses import replace

from tests.differential import syntax as s
from tests.differential.generator import loops, sequential, sharing, tasks
from tests.differential.generator.scope import Rule

_NOWAIT = s.Clause("nowait")


class Team:
    """Makes the statements of one region. `pending` holds the accesses since the last barrier."""

    def __init__(self, g, among, make_body=None):
        self.g, self.among, self.pending, self._make_body = g, among, set(), make_body

    def block(self, scope, shared, fewest=1, most=4):
        g, body = self.g, []
        scope = scope.but(depth=scope.depth + 1)
        for _ in range(g.integer(fewest, most) if g.fuel > 0 else fewest):
            g.fuel -= 1
            ways = _FOR_THREADS + _BY_HAND * g.is_lean if self.among == "threads" else _FOR_TEAMS
            ways += _NESTING * (g.fuel > 0)
            way = g.pick(ways)
            if way in _NESTING:
                body += way(self, scope, shared)
            elif g.one_in(10):
                body.append(s.Let(g.name(), self._expression(scope)))
                scope = scope.but(values=(*scope.values, body[-1].name))
            else:
                body += self._step(way, scope, shared)
            if scope.cancels and g.one_in(2 if scope.is_doomed else 20):
                body += self._step(Team.cancel, scope, shared)
        return tuple(body)

    def _now(self, scope):
        """A thread's own variables cannot be in a race."""
        return scope.beside({access for access in self.pending if access[0] not in scope.owned})

    def _expression(self, scope):
        start = len(self.g.accesses)
        expression = self.g.condition(self._now(scope))
        self.pending.update(self.g.accesses[start:])
        return expression

    def _step(self, way, scope, shared):
        start, now = len(self.g.accesses), self._now(scope)
        free = tuple(v for v in shared if v in now.readable and (v, False) not in self.pending)
        # The team's view: it owns what is shared, and has no variables or sums of any one thread.
        together = now.without(*now.owned).but(owned=free, sums=())
        statements = way(self, now, together)
        self.pending.update(self.g.accesses[start:])
        if statements and ends_with_barrier(statements[-1]):
            self.pending.clear()
        return statements

    def _worker(self, scope, owned=()):
        """For whoever does a piece of the work. Changing its own variables would set it apart."""
        return scope.inside("orphan", owned=owned, is_concurrent=True)

    def _nowait(self):
        return (_NOWAIT,) * self.g.one_in(3)

    def replicated(self, scope, together):
        inner = self._worker(scope, scope.owned).but(sums=(), joinable=())
        return sequential.block(self.g, inner, 1, 2)

    def barrier(self, scope, together):
        return [s.BARRIER]

    def cancel(self, scope, together):
        statements = tuple(sequential.cancel(self.g, scope))
        return [s.OnOne("threads", self.g.one_in(2), statements)] if self.g.one_in(2) else statements

    def on_one(self, scope, together):
        g, inner = self.g, self._worker(scope, together.owned)
        body = (*sequential.block(g, inner, 1, 2), *sequential.publish(g, inner, scope.owned[-1:]))
        if self.among == "teams" or g.one_in(2):
            return [s.OnOne(self.among, not g.one_in(3), body)]
        if g.one_in(2):
            return [s.Construct(s.Directive("master"), body)]
        return [s.Construct(s.Directive("masked", g.some(g.numeric("filter", (0,)))), body)]

    def by_number(self, scope, together):
        """A loop that the program itself divides, by thread or team numbers."""
        g, index = self.g, self.g.name()
        count = g.pick((4, 2, 12, 1, 5)) if scope.has_room_for(12) else 2
        inner = self._worker(scope).but(values=(*scope.values, index), runs=scope.runs * count)
        views, inner = sharing.divide(g, together.owned, inner, index, count)
        body = (*views, *sequential.block(g, inner, 1, 2), *sequential.publish(g, inner, scope.owned[-1:]))
        return [s.Repeat(index, count, body, self.among)]

    def single(self, scope, together):
        g, inner, clauses = self.g, self._worker(scope, together.owned), self._nowait()
        if not clauses and "task" not in scope.forbidden and g.one_in(3):
            return [s.Construct(s.Directive("single"), tuple(tasks.graph(g, inner, waits=False)))]
        privates, inner = sharing.privatize(g, together.readable, inner)
        if not clauses and scope.owned and not scope.is_doomed and g.one_in(2):
            variable = g.write(g.recent(scope.owned))
            clauses = (s.Clause("copyprivate({} -> @{} : !llvm.ptr)", (variable,), is_needed=True),)
            inner = inner.without(variable).owning(variable)
        body = (*sequential.block(g, inner, 1, 2), *sequential.publish(g, inner, [p.copy for p in privates]))
        return [s.Construct(s.Directive("single", clauses, privates), body)]

    def sections(self, scope, together):
        g, clauses, sections = self.g, self._nowait(), []
        reductions, inner = sharing.accumulate(g, together, self._worker(scope, together.owned))
        modifier, inner = sharing.with_task_modifier(g, reductions, inner)
        originals = [variable for variable in together.readable if variable in inner.readable]
        start = len(g.accesses)
        privates, inner = sharing.privatize(g, originals, inner, keeps_state=False)
        copies = [item.copy for item in privates]
        for _ in range(g.integer(1, 3)):
            own = inner.beside({access for access in g.accesses[start:] if access[0] not in copies})
            body = (*sequential.block(g, own, 1, 1), *sequential.publish(g, own, copies))
            if not clauses and g.one_in(2 if scope.is_doomed else 10):
                body += tuple(sequential.cancel(g, own.but(cancels="sections")))
            sections.append(s.Construct(s.Directive("section"), body))
        directive = s.Directive("sections", clauses, privates, reductions, modifier)
        return [s.Sections(directive, tuple(sections))]

    def wsloop(self, scope, together):
        g, directive, inner = self.g, s.Directive("wsloop", self._nowait()), self._worker(scope)
        kind = 0 if scope.is_doomed else g.integer(0, 11)
        if kind == 11:
            return loops.doacross(g, together, inner, directive)
        if kind == 10:
            directive = s.Directive("loop", (s.Clause("bind(parallel)", is_needed=True),))
        wrappers = [directive, *[s.Directive("simd")] * (kind in (6, 7, 8))]
        if kind >= 6:
            inner = inner.shared_out()
        if kind in (8, 9):
            return loops.scan(g, together, inner, wrappers)
        return loops.loop(g, together, inner, wrappers, may_cancel=not directive.clauses)

    def distribute(self, scope, together):
        g, inner = self.g, self._worker(scope)
        inner = replace(inner, forbidden=inner.forbidden - {"task", "query", "transform", "simd"})
        wrappers = [s.Directive("distribute")]
        if g.one_in(2):
            directive, inner = _fork(g, inner.shared_out())
            wrappers = [directive, *wrappers, s.Directive("wsloop")]
        if g.one_in(4):
            wrappers, inner = [*wrappers, s.Directive("simd")], inner.shared_out()
        make_body = self._make_body if len(wrappers) == 1 else None
        # Only a team's own copies can be reduced into: the teams do not wait for each other.
        sums_from = scope.but(owned=(), sums=scope.sums * (len(wrappers) > 1))
        return loops.loop(g, together, inner, wrappers, sums_from=sums_from, make_body=make_body)

    def local(self, scope, shared):
        variable, start = self.g.variable(self.g.size()), self._expression(scope)
        return [s.Local(variable, "stack", start, self.block(scope.owning(variable), shared, 2, 3))]

    def branch(self, scope, shared):
        condition, before = self._expression(scope), set(self.pending)
        body = self.block(scope, shared, 1, 2)
        self.pending |= before
        return [s.If(condition, body)]

    def repeat(self, scope, shared):
        if self.among == "teams" or not scope.has_room_for(3):
            return self.call(scope, shared)
        index, count, before = self.g.name(), self.g.pick((2, 3, 0)), set(self.pending)
        body = self.block(scope.but(values=(*scope.values, index), runs=scope.runs * 3), shared, 1, 2)
        body += (s.BARRIER,) * bool(self.pending)
        self.pending = before
        return [s.Repeat(index, self.g.number(count), body)]

    def call(self, scope, shared):
        if scope.is_doomed:  # A barrier in another function does not notice cancellation.
            return self.block(scope, shared, 1, 1)
        return [s.Call(self.block(scope.but(cancels=""), shared, 1, 2), self.g.one_in(6))]


_FOR_THREADS = (
    *(Team.wsloop,) * 7,
    *(Team.by_number, Team.barrier, Team.single, Team.on_one, Team.replicated) * 2,
    *(Team.single, Team.sections, Team.sections),
)
_BY_HAND = (Team.by_number, Team.by_number, Team.on_one, Team.barrier) * 4
_FOR_TEAMS = (*(Team.distribute,) * 8, *(Team.by_number, Team.on_one, Team.replicated) * 2)
_NESTING = (Team.local, Team.branch, Team.repeat, Team.call)


def ends_with_barrier(statement):
    if isinstance(statement, s.Loop):
        return statement.wrappers[0].ends_with_barrier
    if isinstance(statement, s.Construct | s.Sections):
        return statement.directive.ends_with_barrier
    return statement == s.BARRIER


def _fork(g, scope):
    """The directive of a parallel region without its variables, and the scope inside it."""
    clauses, most = g.some(s.Clause("proc_bind(spread)")) if g.one_in(4) else (), None
    if not g.one_in(3) or scope.level:
        # Many threads at once are for a GPU's warps.
        sizes = (2, 3, 1, 4, *(32, 33, 64) * (g.is_for_gpu and "host" in scope.forbidden))
        most = g.pick(sizes if scope.level == 0 and scope.runs < 5 and scope.most_teams == 1 else sizes[:4])
        clauses += (s.Clause("num_threads({} : i32)", ((g.number(most), 32),), is_needed=True),)
    if g.one_in(5):
        condition = g.pick((0, 1, s.Hidden(0), s.Hidden(1)))
        most = 1 if condition in (0, s.Hidden(0)) else most
        clauses += (s.Clause("if({})", ((condition, 1),), is_needed=True),)
    inner = scope.inside(*["parallel"] * (scope.level == 2), level=scope.level + 1, most_threads=most)
    allowed = {
        "query",
        "transform",
        "simd",
        *["task"] * ("critical" not in scope.forbidden or scope.most_teams > 1),
    }
    return s.Directive("parallel", clauses), replace(
        inner, forbidden=inner.forbidden - allowed, runs=scope.runs * 2
    )


def parallel(g, scope):
    directive, inner = _fork(g, scope.shared_out())
    start = len(g.accesses)
    reductions, inner = sharing.accumulate(g, scope, inner)
    modifier, inner = sharing.with_task_modifier(g, reductions, inner)
    privates, inner = sharing.privatize(g, [v for v in scope.readable if v in inner.readable], inner)
    team = Team(g, "threads")
    if has_barrier := bool(privates) and g.one_in(2):
        directive = replace(directive, private_barrier=has_barrier)
    else:
        team.pending.update(g.accesses[start:])
    body = team.block(inner.but(cancels="parallel"), scope.owned)
    return [
        s.Construct(replace(directive, privates=privates, reductions=reductions, modifier=modifier), body)
    ]


def doomed(g, scope):
    """Work that may be cancelled. It shows only in the ledger, in hangs and in crashes."""
    first, second = g.variable(g.size()), g.variable(12)
    inner = scope.shared_out().owning(first, second).but("target", sums=(), is_doomed=True, cancels="")
    return [s.Local(first, "stack", 0, (s.Local(second, "stack", 0, tuple(parallel(g, inner))),))]


def orphan(g, scope):
    """Worksharing and barriers outside any parallel region, where the team is one thread."""
    return Team(g, "threads").block(scope.but(owned=(), sums=(), joinable=(), cancels=""), scope.owned, 1, 2)


def league(g, scope, make_body=sequential.block):
    """`make_body` gives the code that a team runs for each of its `distribute` iterations."""
    count = g.pick((2, 3, 1, 4))
    clauses = (
        s.Clause("num_teams(to {} : i32)", ((count, 32),), is_needed=True),
        *g.some(s.Clause("thread_limit({} : i32)", ((g.pick((2, 3, 5, 40)), 32),))),
    )
    # Only parallel regions and distribute may be nested here, and a lock holds within one team.
    inner = scope.shared_out().inside("critical", "task", "query", "target", "transform", "simd", "orphan")
    start = len(g.accesses)
    reductions, inner = sharing.accumulate(g, scope, inner.but(most_teams=count, is_in_teams=True))
    privates, inner = sharing.privatize(g, [v for v in scope.readable if v in inner.readable], inner)
    team = Team(g, "teams", make_body)
    team.pending.update(g.accesses[start:])
    return [
        s.Construct(s.Directive("teams", clauses, privates, reductions), team.block(inner, scope.owned, 1, 3))
    ]


RULES = (
    Rule("parallel", 10, parallel),
    Rule("parallel", 2, doomed),
    Rule("orphan", 2, orphan),
    Rule("teams", 2, league),
    Rule("simd", 2, lambda g, scope: loops.simd(g, scope.but("simd"))),
)
