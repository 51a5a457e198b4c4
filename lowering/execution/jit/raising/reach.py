"""Which operations a failure may come out of, and which ones a whole team must meet at."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from lowering.execution.jit.raising.checks import LOOP_WRAPPERS
from lowering.llvm.graphs import reached
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Block, Op
from lowering.rewrite import stack
from lowering.rewrite.unit import REGION_ENDS

HOLD_A_TEAM = ("llvm.func", "omp.taskgroup", "omp.target_data")
"""Their regions are run by all threads that reach them."""
ENDS = (*REGION_ENDS, "llvm.return")
MUST_FINISH = ("omp.private", "omp.declare_reduction", "omp.declare_mapper", "omp.atomic.update")
AWAITED = ("omp.scan",)
"""Other iterations need these to run."""

_FOR_THE_TEAM = ("omp.barrier", "omp.wsloop", "omp.single", "omp.sections", "omp.workshare", "omp.loop")
_RECIPE_NAMES = ("private_syms", "reduction_syms", "in_reduction_syms", "task_reduction_syms")
_POLLS = ("omp.atomic.read", "omp.atomic.capture", "omp.critical")
_WAITS = ("omp.taskwait", "omp.taskgroup", *_FOR_THE_TEAM)
_INDIRECT = ""


class Reach:
    """Each set holds operations, with those around them, and the uses of the symbols among these."""

    def __init__(self, ops: Census) -> None:
        self._ops = ops
        self._users: defaultdict[str, list[Op]] = defaultdict(list)
        for op in ops.find("llvm.call", *(name for name in ops.names if name.startswith("omp."))):
            for symbol in _symbols_used(op):
                self._users[symbol].append(op)
        self._addressed = {op.text("global_name") for op in ops.find("llvm.mlir.addressof")}
        self.collective = self._closure(ops.find(*_FOR_THE_TEAM), (*HOLD_A_TEAM, *LOOP_WRAPPERS))
        self.failing: set[Op] = set()

    def spread(self, sources: Iterable[Op], exempt: Collection[Op] = ()) -> set[Op]:
        """Adds to `failing`, and gives, all that a failure in one of `sources` may come out of."""
        ops, failing = self._ops, self._closure(sources)
        if not failing:
            return failing
        # A loop that waits for another thread must see that this thread has failed.
        polls = [op for op in ops.find(*_POLLS) if op not in exempt and stack.is_on_cycle(op.block)]
        failing |= self._closure([op for op in polls if self._closure([op]) & failing])
        # So must whatever waits for a task, or depends on one.
        deferring = self._closure(op for op in ops.find("omp.task") if op in failing)
        waits = (op for op in ops.find("omp.task", *_WAITS) if op not in exempt and not op.flag("nowait"))
        failing |= self._closure(op for op in waits if _symbol_around(op) in deferring)
        self.failing |= failing
        return failing

    def _closure(self, seeds: Iterable[Op], through: tuple[str, ...] | None = None) -> set[Op]:
        def affected(op: Op) -> list[Op]:
            if op != _symbol_around(op):
                return [op.parent] * (through is None or op.parent.name in through)
            return self._users[op.symbol_name] + self._users[_INDIRECT] * (op.symbol_name in self._addressed)

        starts = set(seeds)
        return starts | reached(starts, affected)


def ends_in_barrier(op: Op) -> bool:
    if op.name not in _FOR_THE_TEAM or op.name == "omp.loop":  # That one may bind to a single thread.
        return False
    return not op.flag("nowait")


def next_stops(start: Op, meetings: set[Op]) -> set[Op]:
    """The meetings that can come next after an operation, and the region's ends that can."""
    found, seen = set(), set[Block]()
    pending = [start.next or start]
    while pending:
        op = pending.pop()
        while op not in meetings and (following := op.next):
            op = following
        if op in meetings or op.name in ENDS:
            found.add(op)
        else:
            unseen = set(op.block.successors) - seen
            seen |= unseen
            pending += (block.first for block in unseen)
    return found


def _symbols_used(op: Op) -> list[str]:
    if op.name == "llvm.call":
        return [op.callee or _INDIRECT]
    return [symbol for key in _RECIPE_NAMES for symbol in op.symbols(key)]


def _symbol_around(op: Op) -> Op:
    return (op, *op.ancestors)[-2]
