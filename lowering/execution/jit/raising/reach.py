"""Which operations a failure may come out of, and which ones a whole team must meet at."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from lowering.execution.jit.raising.checks import LOOP_WRAPPERS, RAISE_IF
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite import stack
from lowering.rewrite.construct import Construct

HOLD_A_TEAM = ("llvm.func", "omp.taskgroup", "omp.target_data")
"""Their regions are run by all threads that reach them."""

_FOR_THE_TEAM = ("omp.barrier", "omp.wsloop", "omp.single", "omp.sections", "omp.workshare", "omp.loop")
_RECIPE_NAMES = ("private_syms", "reduction_syms", "in_reduction_syms", "task_reduction_syms")
_POLLS = ("omp.atomic.read", "omp.atomic.capture", "omp.critical")
_WAITS = ("omp.taskwait", "omp.taskgroup", *_FOR_THE_TEAM)
_INDIRECT = ""


class Reach:
    """Each set holds operations, with those around them, and the uses of the symbols among these."""

    def __init__(self, ops: Mapping[str, list[Handle]], fallible: Iterable[str]) -> None:
        """The operations named `fallible` can fail by themselves."""
        self._ops = ops
        self._users: defaultdict[str, list[Handle]] = defaultdict(list)
        for name, group in ops.items():
            for op in group if name == "llvm.call" or name.startswith("omp.") else ():
                for symbol in _symbols_used(op, name):
                    self._users[symbol].append(op)
        self._addressed = {Construct(op).text("global_name") for op in ops.get("llvm.mlir.addressof", ())}
        self.failing = self._closure(self._named(RAISE_IF, *fallible))
        # A loop that waits for another thread must see that this thread has failed.
        polls = [op for op in self._named(*_POLLS) if stack.is_on_cycle(native.block_of(op))]
        self.failing |= self._closure([op for op in polls if self._closure([op]) & self.failing])
        # So must whatever waits for a task, or depends on one.
        deferring = self._closure(op for op in self._named("omp.task") if op in self.failing)
        waits = self._named("omp.task", *_WAITS)
        self.failing |= self._closure(op for op in waits if _symbol_around(op) in deferring)
        self.collective = self._closure(self._named(*_FOR_THE_TEAM), (*HOLD_A_TEAM, *LOOP_WRAPPERS))

    def _named(self, *names: str) -> list[Handle]:
        return [op for name in names for op in self._ops.get(name, ())]

    def _closure(self, seeds: Iterable[Handle], through: tuple[str, ...] | None = None) -> set[Handle]:
        found: set[Handle] = set()
        pending = list(seeds)
        while pending:
            if (op := pending.pop()) in found:
                continue
            found.add(op)
            if native.parent_op(parent := native.parent_op(op)):
                pending += [parent] * (through is None or native.name(parent) in through)
            else:
                name = native.symbol_name(op)
                pending += self._users[name] + self._users[_INDIRECT] * (name in self._addressed)
        return found


def _symbols_used(op: Handle, name: str) -> list[str]:
    if name == "llvm.call":
        return [native.callee(op) or _INDIRECT]
    keys = [key for key in _RECIPE_NAMES if native.attribute(op, key.encode())]
    return [symbol for key in keys for symbol in Construct(op).symbols(key)]


def _symbol_around(op: Handle) -> Handle:
    while native.parent_op(parent := native.parent_op(op)):
        op = parent
    return op
