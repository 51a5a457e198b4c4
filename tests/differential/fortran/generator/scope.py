"""What code at one point may touch, and which constructs it may hold."""

import itertools
import random
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from tests.differential.fortran.data import Place, Variable
from tests.differential.fortran.tree import Construct, Procedure, does_work

_MOST_TRIPS = 400
"""How often a statement may run. It keeps every sum exact in `real(4)`."""


class Mode(Enum):
    ALONE = auto()
    """One thread that is a whole team."""
    INNER = auto()
    """One thread's own work inside a team: no barriers and no worksharing."""
    TEAM = auto()
    """Every thread of a team runs it, and computes the same values."""
    LEAGUE = auto()
    """Every team's first thread runs it."""
    PLAIN = auto()
    """No directives, as in a `simd` loop."""
    RESIDENT = auto()
    """Host code in a data region, where the device may have the only current values."""


class Dice(random.Random):
    def chance(self, probability):
        return self.random() < probability

    def shuffled(self, items):
        items = list(items)
        self.shuffle(items)
        return items


@dataclass
class Whole:
    """What the scopes of one program share."""

    dice: Dice
    budget: int
    """How many more constructs and calls it may have."""
    types: list = field(default_factory=list)
    mapped: set = field(default_factory=set)
    """The variables that a `map` clause has named so far."""
    numbers: itertools.count = field(default_factory=lambda: itertools.count(1))


@dataclass(frozen=True)
class Sum:
    """A place that code may only accumulate into."""

    place: Place
    operator: str
    guard: str = ""
    """The directive that each update needs. With none, no other thread has this copy."""

    @property
    def is_idempotent(self):
        return self.operator in ("max", "min", "iand", "ior", ".and.", ".or.")


_MAKERS = []


def statement(weight, *modes, is_free=False):
    """Registers a maker of statements. It takes a scope, and gives `None` if that lacks what it needs."""

    def register(maker):
        _MAKERS.append((maker, weight, modes, is_free))
        return maker

    return register


@dataclass(frozen=True)
class Scope:
    """No two of its places overlap."""

    whole: Whole
    procedure: Procedure
    owns: tuple[Place, ...] = ()
    reads: tuple[Place, ...] = ()
    """What nobody writes meanwhile."""
    team: tuple[Place, ...] = ()
    """What the team or league owns together, for a worksharing construct to hand out."""
    sums: tuple[Sum, ...] = ()
    absent: tuple[Variable, ...] = ()
    indices: tuple[str, ...] = ()
    extents: tuple[tuple[str, int], ...] = ()
    """Dummy arguments that can size an automatic array, with their values."""
    mode: Mode = Mode.ALONE
    shared: frozenset[str] = frozenset()
    """The variables that the whole team shares."""
    resident: frozenset[str] = frozenset()
    """The variables that a data region has mapped."""
    enclosing: tuple[Construct, ...] = ()
    """The constructs of this procedure around it that take `private`."""
    trips: int = 1
    is_outermost: bool = True
    is_in_block: bool = False
    is_concurrent: bool = False
    on_device: bool = False
    may_offload: bool = True

    @property
    def dice(self):
        return self.whole.dice

    def name(self, prefix):
        return f"{prefix}{next(self.whole.numbers)}"

    def but(self, **changes):
        return replace(self, **{k: tuple(v) if isinstance(v, list) else v for k, v in changes.items()})

    def inside(self, construct, **changes):
        return self.but(enclosing=(*self.enclosing, construct), is_outermost=False, **changes)

    def keeping(self, accepts):
        """With only the places that pass a test."""
        places = {name: list(filter(accepts, getattr(self, name))) for name in ("owns", "reads", "team")}
        return self.but(**places, sums=[s for s in self.sums if accepts(s.place)])

    def on_any_thread(self):
        return self.keeping(lambda place: not place.variable.is_threadprivate)

    def for_each_thread(self):
        """For code that every thread of the team runs by itself, however many there are."""
        return self.but(mode=Mode.INNER, team=(), sums=[s for s in self.sums if s.is_idempotent])

    def may_repeat(self, count):
        return self.trips * count <= _MOST_TRIPS

    @property
    def has_effect(self):
        return bool(self.owns or self.team or self.sums)

    def one(self):
        """A statement, or `None`. While the budget lasts it is mostly a construct."""
        is_spent = self.whole.budget <= 0 or (not self.is_outermost and self.dice.chance(0.3))
        offers = [
            (self.dice.random() ** (1 / (weight(self) if callable(weight) else weight)), maker, is_free)
            for maker, weight, modes, is_free in _MAKERS
            if self.mode in modes and (is_free or not is_spent)
        ]
        for _, maker, is_free in sorted(offers, key=lambda offer: -offer[0]):
            budget = self.whole.budget
            self.whole.budget -= not is_free
            if (made := maker(self)) and does_work(made):
                return made
            self.whole.budget = budget
        return None

    def block(self):
        if not self.has_effect:
            return []
        count = 1 + self.dice.chance(0.35 if self.whole.budget > 0 else 0.15)
        return [made for _ in range(count) if (made := self.one())]
