"""The language of the random programs.

Every variable is an array of 64-bit cells. No program's result depends on the number of threads or teams, so
running it in order, with every construct ignored but for its private copies, gives the expected values.
"""

from dataclasses import dataclass, field
from math import prod

node = dataclass(frozen=True)


@node
class Variable:
    number: int
    size: int
    parts_of: tuple["Variable", ...] = field(default=(), compare=False, repr=False)
    """The variables whose storage this one names."""


# Expressions. A plain `int` is one too.


@node
class Value:
    """An SSA value: a loop's index, or what a `Let` names."""

    number: int


@node
class Hidden:
    """A constant that no compiler can see."""

    value: int


@node
class Load:
    variable: Variable
    index: object


@node
class Digest:
    """A hash of every cell."""

    variable: Variable


@node
class Binary:
    operator: str
    left: object
    right: object


@node
class Query:
    """A call of the OpenMP API, whose result the specification fixes here, or keeps within 1 and `result`."""

    routine: str
    result: int
    is_limit: bool = False


# Clauses.


@node
class Operator:
    """Commutative and associative. It works on the low `width` bits of a cell."""

    name: str
    width: int = 64


@node
class Clause:
    """`text` has a `{}` for each operand, which is a variable, or an expression with a width."""

    text: str
    operands: tuple = ()
    is_needed: bool = False
    """The program would be invalid or racy without it."""


@node
class Private:
    """With a `start`, each run of the body first fills the copy from it. Without, it is firstprivate."""

    original: Variable
    copy: Variable
    recipe: str
    start: object = None


@node
class Reduction:
    original: Variable
    copy: Variable
    operator: Operator
    recipe: str
    clause: str = "reduction"


@node
class Directive:
    name: str
    clauses: tuple[Clause, ...] = ()
    privates: tuple[Private, ...] = ()
    reductions: tuple[Reduction, ...] = ()
    modifier: str = ""
    private_barrier: bool = False

    @property
    def ends_with_barrier(self):
        is_worksharing = self.name in ("wsloop", "sections", "single", "workshare", "loop")
        return is_worksharing and not any(c.text in ("nowait", "bind(thread)") for c in self.clauses)


# Statements.


@node
class Store:
    """`cell = cell * 3 + value`, so that running twice or out of order shows; or else a plain store."""

    variable: Variable
    index: object
    value: object
    mixes: bool = True


@node
class Update:
    """`guard` is empty, `atomic`, or the name of a critical section."""

    variable: Variable
    index: object
    operator: Operator
    value: object
    guard: str = ""
    order: str = "relaxed"


@node
class Capture:
    """An atomic update of `variable`, which also stores the old or the new value in `into`."""

    variable: Variable
    operator: Operator
    value: object
    into: Variable
    takes_old: bool


@node
class Let:
    name: Value
    value: object


@node
class Local:
    """`storage` is `stack`, `heap` or `global`. Cell `i` starts as `start + i`."""

    variable: Variable
    storage: str
    start: object
    body: tuple


@node
class View:
    """Names part of `variable`: cells from `offset`, or with a `condition` perhaps those of `otherwise`."""

    view: Variable
    variable: Variable
    offset: object
    condition: object = None
    otherwise: Variable | None = None
    kept_in: str = ""
    """`stack` or `global` memory holds the pointer, and each access loads it from there."""


@node
class If:
    """Tests the lowest bit."""

    condition: object
    body: tuple
    otherwise: tuple = ()


@node
class Repeat:
    """`shared_by` is empty, or the `threads` or `teams` that deal the rounds out by their own numbers."""

    index: Value
    count: object
    body: tuple
    shared_by: str = ""


@node
class OnOne:
    """A plain branch on being the first or the last of the `threads` or `teams`."""

    among: str
    is_first: bool
    body: tuple


@node
class Call:
    """The body is a function of its own."""

    body: tuple
    is_indirect: bool = False


@node
class Standalone:
    """A directive without a region."""

    name: str
    clauses: tuple[Clause, ...] = ()
    is_needed: bool = False


@node
class Construct:
    directive: Directive
    body: tuple


@node
class Sections:
    """Each section is a `Construct`."""

    directive: Directive
    body: tuple


@node
class Dimension:
    index: Value
    position: Value
    """Counts the iterations from 0."""
    lower: int
    upper: int
    step: int


@node
class Loop:
    """Each iteration ends by adding its step to each of the `linear` variables."""

    wrappers: tuple[Directive, ...]
    dimensions: tuple[Dimension, ...]
    width: int
    is_inclusive: bool
    hides_bounds: bool
    body: tuple
    collapse: int = 1
    tiles: tuple[int, ...] = ()
    linear: tuple[tuple[Variable, Variable, int], ...] = ()


@node
class CanonicalLoop:
    index: Value
    count: object
    body: tuple
    tile: int = 0
    unrolls: bool = False


@node
class Target:
    """Maps what its body uses: both ways if it is `written`, by value if it is `copied`, or else `to`."""

    directive: Directive
    body: tuple
    written: tuple[Variable, ...]
    copied: tuple[Variable, ...]
    evaluates_on_host: bool


@node
class Resident:
    """Keeps variables on the device. Updates keep both sides the same after each statement."""

    variables: tuple[Variable, ...]
    is_structured: bool
    body: tuple


@node
class Program:
    """Its result is what `variables` hold at the end. Each comes with its storage."""

    variables: tuple[tuple[Variable, str], ...]
    body: tuple

    @property
    def cell_count(self):
        return sum(variable.size for variable, _ in self.variables)


BARRIER = Standalone("barrier", is_needed=True)


def flat_position(dimensions, trips):
    """The number of an iteration within its whole nest."""
    total = dimensions[-1].position
    for depth, dimension in enumerate(dimensions[:-1]):
        total = Binary("add", total, Binary("mul", dimension.position, prod(trips[depth + 1 :])))
    return total
