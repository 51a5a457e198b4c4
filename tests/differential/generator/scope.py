"""What code may touch without a race, and the random choices that are made within that."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from hypothesis import strategies as st

from tests.differential import syntax as s

_STATEMENTS = (3, 3, 6, 6, 10, 20)
_MOST_RUNS = 150
_OPERATORS = ("add", "add", "add", "xor", "mul", "and", "or", "smax", "smin", "umax", "umin")


@dataclass(frozen=True)
class Sum:
    """A variable that code may only update, with this operator. See `syntax.Update` for `guard`."""

    variable: s.Variable
    operator: s.Operator
    guard: str = ""
    recipe: str = ""
    """That of the reduction whose copy it is. A task that joins must name the same."""


@dataclass(frozen=True)
class Scope:
    readable: tuple
    owned: tuple
    """Nothing else touches these meanwhile. They are readable too."""
    sums: tuple = ()
    joinable: tuple = ()
    """The sums that a task can name in `in_reduction`."""
    values: tuple = ()
    forbidden: frozenset = frozenset()
    """The kinds of rule that OpenMP's restrictions on nesting exclude here."""
    level: int = 0
    most_threads: int | None = 1
    most_teams: int = 1
    is_in_teams: bool = False
    runs: int = 1
    """Roughly how often this code runs."""
    depth: int = 0
    is_concurrent: bool = False
    cancels: str = ""
    """The construct that a `cancel` here would end."""
    is_doomed: bool = False
    """Nothing that is written here is ever part of the result, so it may be cancelled."""

    def but(self, *forbidden, **changes):
        return replace(self, forbidden=self.forbidden.union(forbidden), **changes)

    def inside(self, *forbidden, **changes):
        """The scope of a construct's region, in which no `teams` may start."""
        return self.but("teams", *forbidden, **{"cancels": "", **changes})

    def reading(self, *variables):
        return replace(self, readable=self.readable + variables)

    def owning(self, *variables):
        return replace(self, readable=self.readable + variables, owned=self.owned + variables)

    def without(self, *variables):
        return replace(
            self,
            readable=tuple(v for v in self.readable if v not in variables),
            owned=tuple(v for v in self.owned if v not in variables),
            sums=tuple(item for item in self.sums if item.variable not in variables),
            joinable=tuple(item for item in self.joinable if item.variable not in variables),
        )

    def beside(self, accesses):
        """For code that may run at the same time as these accesses."""
        scope = self.without(*(v for v, writes in accesses if writes and v in self.readable))
        return replace(scope, owned=tuple(v for v in scope.owned if (v, False) not in accesses))

    def shared_out(self):
        """For code that runs several times at once: it only reads, and updates what has a guard."""
        sums = tuple(item for item in self.sums if item.guard)
        return replace(self, owned=(), sums=sums, joinable=(), is_concurrent=True)

    def has_room_for(self, runs):
        return self.runs * runs <= _MOST_RUNS


@dataclass(frozen=True)
class Rule:
    """A way to make statements for one thread: `make(choices, scope)` gives a list of them."""

    kind: str
    weight: int
    make: Callable


_integers = cache(st.integers)


class Choices:
    def __init__(self, draw, rules, is_for_gpu):
        self._draw, self._numbers = draw, itertools.count()
        self.rules, self.fuel = rules, self.pick(_STATEMENTS)
        self.is_for_gpu = is_for_gpu
        self.is_lean = is_for_gpu and not self.one_in(3)
        """Few clauses and no counting, whose atomics would hold the kernel optimizer back."""
        self.accesses = []
        """Each variable that the code so far uses, and whether it writes it."""

    def integer(self, low, high):
        return low + self._draw(_integers(0, high - low)) if high > low else low

    def pick(self, options):
        return options[self.integer(0, len(options) - 1)]

    def recent(self, options):
        """Prefers the last ones, which the nearest constructs made."""
        return self.pick((*options, *options[-2:], *options[-1:]))

    def one_in(self, count):
        return self.integer(1, count) == count

    def size(self):
        return self.pick((1, 1, 1, 2, 5, 12, 40))

    def operator(self):
        return s.Operator(self.pick(_OPERATORS), self.pick((64, 64, 64, 32, 32, 16, 8)))

    def variable(self, size, *parts_of):
        return s.Variable(next(self._numbers), size, parts_of)

    def name(self):
        return s.Value(next(self._numbers))

    def read(self, variable, *, writes=False):
        self.accesses.append((variable, writes))
        for whole in variable.parts_of:
            self.read(whole, writes=writes)
        return variable

    def write(self, variable):
        return self.read(variable, writes=True)

    def number(self, value):
        return s.Hidden(value) if self.one_in(3) else value

    def expression(self, scope, depth=2):
        kind = self.integer(0, 9 if depth else 5)
        if kind in (1, 2, 3) and scope.readable:
            variable = self.read(self.recent(scope.readable))
            if variable.size == 1:
                return s.Load(variable, 0)
            return s.Digest(variable) if kind == 1 else s.Load(variable, self.index(scope))
        if kind == 4 and scope.values:
            return self.recent(scope.values)
        if kind == 5 and "query" not in scope.forbidden:
            return self.query(scope)
        if kind > 5:
            name = ("add", "xor", "sub", "mul")[kind - 6]
            return s.Binary(name, self.expression(scope, depth - 1), self.expression(scope, depth - 1))
        return self.integer(0, 98) + 1

    def index(self, scope):
        return self.recent(scope.values) if scope.values and self.one_in(2) else self.integer(0, 39)

    def query(self, scope):
        queries = [s.Query("omp_get_level", scope.level)]
        # Between a team's parallel regions, libomp counts the workers that wait for the next.
        is_miscounted = scope.is_in_teams and scope.level == 0 and not self.is_for_gpu
        if scope.most_threads and not is_miscounted:
            queries.append(s.Query("omp_get_num_threads", scope.most_threads, is_limit=True))
        if scope.most_threads == 1:
            queries += [s.Query("omp_get_thread_num", 0), s.Query("omp_get_num_threads", 1)][
                : 2 - is_miscounted
            ]
        if scope.level == 0:
            queries += s.Query("omp_in_parallel", 0), s.Query("omp_get_active_level", 0)
        if scope.most_teams == 1:
            queries += s.Query("omp_get_team_num", 0), s.Query("omp_get_num_teams", 1)
        return self.pick(queries)

    def condition(self, scope):
        return self.pick((1, 0, s.Hidden(1), s.Hidden(0))) if self.one_in(2) else self.expression(scope, 1)

    def some(self, *clauses):
        """Each of these clauses or flags, now and then."""
        chosen = (clause for clause in clauses if self.one_in(4))
        return tuple(s.Clause(clause) if isinstance(clause, str) else clause for clause in chosen)

    def numeric(self, text, values, width=32):
        return s.Clause(f"{text}({{}} : i{width})", ((self.number(self.pick(values)), width),))
