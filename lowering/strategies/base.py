"""What patterns may ask of a runtime."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from enum import Enum, auto
from typing import NamedTuple

from mlir import ir

from lowering.abi import common, tasks
from lowering.abi.common import IdentFlag, ProcBind
from lowering.abi.libomp import Cancellation
from lowering.abi.offload import source_text
from lowering.abi.signature import Signature
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.flow import Exit
from lowering.rewrite.unit import Address
from lowering.strategies.partials import Partial, Rounds
from lowering.strategies.schedules import Schedule, Span, static_share
from lowering.strategies.wide_atomics import LockedAccess

THREAD_ID = "thread id"
"""The key of the thread's id in a frame's cache."""


class TeamShape(NamedTuple):
    """The clauses that decide which threads run a parallel region."""

    condition: Value | None = None
    num_threads: Value | None = None
    proc_bind: ProcBind | None = None


class LeagueShape(NamedTuple):
    """The clauses that decide which teams run a teams region."""

    condition: Value | None = None
    min_teams: Value | None = None
    max_teams: Value | None = None
    thread_limit: Value | None = None
    may_create_tasks: bool = False
    """Outside its parallel regions."""


class Ordering(NamedTuple):
    schedule: Schedule
    iteration: Callable[[Int], AbstractContextManager[None]]
    """Surrounds the iteration of this number."""


class Cancellable(NamedTuple):
    """A construct that can be cancelled, and where its threads go then."""

    kind: Cancellation
    exit: Exit


def cancellable_scope(b: Builder, kind: Cancellation) -> Cancellable | None:
    return next((s for s in reversed(b.scopes) if isinstance(s, Cancellable) and s.kind == kind), None)


class Contributors(Enum):
    """Who holds the private copies of a reduction."""

    THREAD = auto()
    """One thread alone, as in a simd loop."""
    TEAM = auto()
    LEAGUE = auto()


class Runtime(ABC):
    """Emits calls of one OpenMP runtime with one builder."""

    interleaves_iterations = False
    """Neighbouring threads should take neighbouring iterations where the schedule is ours to choose."""
    is_ready_at_entry = True
    """A function's entry block may call it. A kernel's runs on every thread, before the runtime starts."""
    tracks_dependences = True
    """It can order the iterations of a doacross nest by their dependences."""
    has_spare_heap = True
    """A buffer with an element for each iteration of a loop is affordable."""
    merges_by_calls = True
    """The code that merges a reduction's arrays lies in functions of its own."""
    has_costly_assignment = True
    """Assigning an array through Flang's library costs more than starting a team."""

    def __init__(self, b: Builder) -> None:
        self.b = b

    @abstractmethod
    def team(self, shape: TeamShape) -> AbstractContextManager[Builder]:
        """Gives a builder for the code that each thread of a new team runs."""

    @abstractmethod
    def league(self, shape: LeagueShape) -> AbstractContextManager[Builder]:
        """Gives a builder for the code that the first thread of each team runs."""

    @abstractmethod
    def share(self, span: Span, schedule: Schedule) -> AbstractContextManager[Span]:
        """Runs its body for each part of `span` that falls to this thread."""

    @abstractmethod
    def thread_id(self) -> Value:
        """What the runtime's entry points take to identify their caller."""

    @abstractmethod
    def single(self) -> AbstractContextManager[Int]:
        """Runs its body on one thread of the team. Gives the condition that holds on that thread."""

    @abstractmethod
    def broadcast(self, is_source: Int, variables: Sequence[tuple[Value, str]]) -> None:
        """Copies one thread's variables to the others', each by a function of (target, source). Waits."""

    @abstractmethod
    def cancel(self, scope: Cancellable, requests: Int) -> None:
        """Requests cancellation if `requests` holds, and leaves the construct if anyone has."""

    @abstractmethod
    def ordered(self) -> AbstractContextManager[None]:
        """Runs its body after the ordered regions of all earlier iterations."""

    @abstractmethod
    def ordering(self, schedule: Schedule, *, sees_all_regions: bool) -> Ordering:
        """Prepares an ordered loop. Unless it `sees_all_regions`, a called procedure may hold one."""

    @abstractmethod
    def thread_copy(self, variable: Op, address: Value) -> Value:
        """The running thread's copy of the threadprivate global that is at `address`."""

    def wide_atomics(self) -> LockedAccess:
        """How to access, under a lock, a variable that the hardware cannot access atomically."""
        return LockedAccess(self.b)

    def work(self, kind: IdentFlag, count: Int, chunk: Int | None = None) -> AbstractContextManager[None]:
        """Surrounds a thread's part in `sections` or `distribute`, for tools."""
        return nullcontext()

    def masked(self) -> AbstractContextManager[None]:
        """Surrounds a masked region on the thread that runs it, for tools."""
        return nullcontext()

    def cancellable_team(self, forker: Builder) -> AbstractContextManager[None]:
        """Surrounds a thread's part in a parallel region that may be cancelled, and which `forker` starts."""
        return nullcontext()

    def barrier(
        self, kind: IdentFlag = IdentFlag.IMPLICIT_BARRIER, *, ends: Cancellation | None = None
    ) -> None:
        """Waits for the team. `ends` names the cancellable worksharing construct that this barrier closes."""
        self.b.run(common.BARRIER, self.ident(kind), self.thread_id())

    def interleave_over_league(self, span: Span) -> AbstractContextManager[Span]:
        """Deals single iterations of a whole nest to all threads of all teams in turn."""
        b, size = self.b, self.team_size()
        member = b.add(b.mul(self.team_number(), size), self.thread_number())
        return static_share(b, span, member, b.mul(self.league_size(), size), 1)

    def share_among_teams(self, span: Span) -> AbstractContextManager[Span]:
        """Runs its body for this team's part of a whole nest, which its threads will not divide again."""
        return static_share(self.b, span, self.team_number(), self.league_size(), None)

    def rounds(self, types: Sequence[ir.Type]) -> Rounds | None:
        """For scanning plain values of these types, where that is the better way."""
        return None

    def gathered(self, partials: Sequence[Partial]) -> AbstractContextManager[None]:
        """Surrounds `combine` in a construct that ends in a barrier, where threads may wait."""
        return nullcontext()

    @abstractmethod
    def combine(self, partials: Sequence[Partial], contributors: Contributors) -> None:
        """Merges this thread's copies into the originals. No thread waits for another to arrive."""

    def critical(self, name: str, hint: int = 0) -> AbstractContextManager[None]:
        """One thread at a time, among all that use this name."""
        return self._holding(self.lock(name), hint)

    @abstractmethod
    def _holding(self, lock: Value, hint: int = 0) -> AbstractContextManager[None]: ...

    def lock(self, name: str) -> Value:
        # Clang's and GCC's name for it, so that critical sections exclude each other across languages.
        symbol = f".gomp_critical_user_{name}.var"
        unit = self.b.unit
        if unit.target.is_gpu:  # PTX allows only letters, digits, `_` and `$` in a name.
            symbol = "".join(
                c if c.isascii() and (c.isalnum() or c == "_") else f"${ord(c):x}$" for c in symbol
            )

        def define() -> Address:
            type = unit.types.array(common.CRITICAL_NAME_WORDS, unit.types.i32)
            linkage = "weak" if unit.target.is_gpu else "common"
            return unit.add_global(symbol, type, linkage=linkage, alignment=unit.types.attribute("8 : i64"))

        return self.b.address_of(*unit.shared(("lock", name), define))

    def thread_number(self) -> Int:
        return self._query(common.GET_THREAD_NUM)

    def team_size(self) -> Int:
        return self._query(common.GET_NUM_THREADS)

    def team_number(self) -> Int:
        return self._query(common.GET_TEAM_NUM)

    def league_size(self) -> Int:
        return self._query(common.GET_NUM_TEAMS)

    def _query(self, function: Signature) -> Int:
        return self.b.widen(self.b.call(function), signed=False)

    def call(self, function: Signature, *arguments: Int | None) -> Value:
        """Calls an entry point whose first parameters are an ident and the thread id."""
        return self.b.call(function, self.ident(), self.thread_id(), *arguments)

    def run(self, function: Signature, *arguments: Int | None) -> None:
        """Like `call`, for an entry point without a result."""
        self.b.run(function, self.ident(), self.thread_id(), *arguments)

    @contextmanager
    def undeferred_task(self, flags: Int) -> Iterator[None]:
        """The runtime takes the code inside for a task, which has no routine and no data."""
        task = self.call(tasks.TASK_ALLOC, flags, self.b.size_of(self.b.types.of(tasks.TASK_FIELDS)), 0, None)
        self.run(tasks.BEGIN_UNDEFERRED, task)
        with self.b.finally_(lambda: self.run(tasks.END_UNDEFERRED, task)):
            yield

    def ident(self, flags: IdentFlag = IdentFlag.KMPC, *, located: bool = False) -> Value:
        return self.b.address_of(*self.ident_address(flags, located=located))

    def ident_address(self, flags: IdentFlag = IdentFlag.KMPC, *, located: bool = False) -> Address:
        """A `located` ident names the construct's line, for the runtime's messages and for tools."""
        unit, source = self.b.unit, ";unknown;unknown;0;0;;"
        if located and (place := source_location(self.b.location)):
            source = source_text(place.file, self.b.frame.source_name, place.line, place.column)

        def define() -> Address:
            length = len(source.encode(errors="surrogateescape"))
            value = 0, int(flags | IdentFlag.KMPC), 0, length, unit.string(source)
            return unit.add_global(unit.unique_name("omp.ident"), common.IDENT_FIELDS, value, constant=True)

        return unit.shared(("ident", flags, source), define)
