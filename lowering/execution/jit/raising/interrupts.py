"""Where host code looks for Ctrl-C: in each loop that may run for long, but only as often as it must.

An innermost loop that sweeps over memory ends soon by itself, and is left alone. So is code in which asking
would make threads wait for each other where the program does not.
"""

from collections.abc import Iterable
from functools import cache
from itertools import takewhile

from lowering.abi.python_calls import STOPPABLE
from lowering.execution.jit.raising.checks import LOOP_WRAPPERS
from lowering.execution.jit.raising.large_arrays import after_prologue
from lowering.execution.jit.raising.loops import Loop, loops_in, sweeps, trips_between
from lowering.execution.jit.raising.reach import (
    AWAITED,
    HOLD_A_TEAM,
    MUST_FINISH,
    Reach,
    ends_in_barrier,
    next_stops,
)
from lowering.execution.jit.raising.recursion import INDIRECT, Calls
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, Region
from lowering.mlir_ir.types import Types
from lowering.rewrite.emitter import Emitter

POLL = "lowering.poll"

_FEW_TRIPS, _SOON_OVER = 16, 1 << 16
_QUICK_CALLS = ("omp_", "llvm.", "malloc", "free")
_WAITS = ("omp.task", "omp.taskwait", "omp.taskgroup", "omp.target")
_LOCKS = ("omp_set_lock", "omp_set_nest_lock", "omp_set_lock_", "omp_set_nest_lock_")


class Interrupts:
    def __init__(self, types: Types, ops: Census, calls: Calls, reach: Reach, *, offloads: bool) -> None:
        self._types, self._calls, self._collective = types, calls, reach.collective
        self._loops = cache(loops_in)
        self._has_loop = cache(self._find_loop)
        self._is_slow_callee = cache(self._find_slow_callee)
        self.polls: list[Op] = []
        """The operations after which the code must ask whether it has been stopped."""
        self.exempt: set[Op] = set()
        """Those that an interrupt must not come out of."""
        names = (name for name in ops.names if name.startswith("omp."))
        owners = [op for op in ops.find("llvm.func", *names) if any(op.regions)]
        if any(op.symbol_name in _LOCKS for op in ops.find("llvm.func")):
            self.exempt.update(op for owner in calls.functions.values() for op in (owner, *owner.nested()))
            return  # A thread that left with a lock would keep the others waiting.
        for op in owners:
            if self._must_go_on(op):
                self._spare(op)
            elif offloads and op.name == "omp.target":  # Both sides must see the same form of kernel.
                self.exempt.update((op, *op.nested()))
        plans = [(op, list(self._plan(op))) for op in owners if op not in self.exempt]
        for owner, loops in plans:
            self._add_polls(owner, loops)

    # Where no interrupt may come out

    def _spare(self, owner: Op) -> None:
        callees = {op.callee or INDIRECT for op in owner.nested("llvm.call")}
        functions = filter(None, map(self._calls.functions.get, callees | self._calls.reached_from(callees)))
        self.exempt.update(op for outer in (owner, *functions) for op in (outer, *outer.nested()))

    def _must_go_on(self, owner: Op) -> bool:
        if owner.name in MUST_FINISH or owner.region.find(*AWAITED):
            return True
        if owner.name not in (*HOLD_A_TEAM, "omp.parallel"):
            return False
        ops = owner.region.ops
        if not (meetings := self._collective.intersection(ops)):
            return False
        # Asking makes the team meet, which is harmless only beside a barrier that it has anyway.
        unasked = (loop.header.first for loop in self._loops(owner.region) if not self._barrier_in(loop))
        slow = (op for op in ops if not ends_in_barrier(op) and self._may_take_long(op))
        return any(
            stop.name != "omp.barrier"
            for op in (*unasked, *slow)
            for stop in next_stops(op, meetings) & meetings
        )

    def _may_take_long(self, op: Op) -> bool:
        inside = [op, *op.nested()] if op.regions else [op]
        return any(each.name in _WAITS for each in inside) or self._has_work([op])

    @staticmethod
    def _barrier_in(loop: Loop) -> Op | None:
        ops = (op for block in loop.header.region.blocks if block in loop.blocks for op in block.ops)
        return next(filter(ends_in_barrier, ops), None)

    # How long code may run

    def _has_work(self, ops: Iterable[Op]) -> bool:
        """Whether any of these takes more than a fixed time."""
        return any(map(self._is_work, ops))

    def _is_work(self, op: Op) -> bool:
        if op.name == "llvm.call":
            return self._is_slow_callee(op.callee or INDIRECT)
        is_construct = op.name.startswith("omp.") and bool(op.regions)
        return is_construct and (self._has_loop(op) or self._has_work(op.nested("llvm.call")))

    def _find_loop(self, owner: Op) -> bool:
        inside = (op for op in owner.nested() if op.name.startswith("omp."))
        return any(
            op.name == "omp.loop_nest" or any(self._long_loops(region) for region in op.regions)
            for op in (owner, *inside)
        )

    def _long_loops(self, region: Region) -> list[Loop]:
        return [loop for loop in self._loops(region) if not _is_within(loop.most_trips, _FEW_TRIPS)]

    def _find_slow_callee(self, name: str) -> bool:
        names, defined = {name, *self._calls.reached_from({name})}, self._calls.functions
        return any(
            self._has_loop(defined[each]) if each in defined else not each.startswith(_QUICK_CALLS)
            for each in names
        )

    def _plan(self, owner: Op) -> Iterable[tuple[Loop, bool]]:
        """The loops that must ask, each with whether it is enough to ask between strips."""
        loops = self._long_loops(owner.region)
        for loop in loops:
            is_innermost = not any(other is not loop and other.header in loop.blocks for other in loops)
            if not is_innermost or self._has_work(loop.ops):
                yield loop, False
            elif not (_is_within(loop.most_trips, _SOON_OVER) or loop.sweeps_memory):
                is_wide = loop.counter and loop.counter.variable.type in (self._types.i32, self._types.i64)
                yield loop, bool(is_wide) and loop.has_one_exit

    # Asking

    def _add_polls(self, owner: Op, loops: list[tuple[Loop, bool]]) -> None:
        if owner.name == "omp.loop_nest":
            self._make_stoppable(owner)
        for loop, in_strips in loops:
            if barrier := self._barrier_in(loop):
                self.polls.append(barrier)
            else:
                self._poll_before(loop.cut_into_strips(self._types) if in_strips else loop.header.first)

    def _make_stoppable(self, nest: Op) -> None:
        body, lows, highs = nest.region, nest.values("loop_lower_bounds"), nest.values("loop_upper_bounds")
        is_busy = bool(self._long_loops(body)) or self._has_work(body.ops)
        blocks = set(body.blocks)
        if not is_busy and all(
            _is_within(trips_between(low, high), _FEW_TRIPS) or sweeps(variable, body.entry, blocks)
            for low, high, variable in zip(lows, highs, body.arguments, strict=True)
        ):
            return
        wrappers = takewhile(lambda op: op.name in LOOP_WRAPPERS, nest.ancestors)
        if all(op.attribute("ordered") is None for op in wrappers):
            nest.set_attribute(STOPPABLE, self._types.attribute("unit"))
            self.polls.append(nest)
        if is_busy:
            self._poll_before(after_prologue(body))

    def _poll_before(self, op: Op) -> None:
        self.polls.append(Op.of(Emitter.before(self._types, op).create(POLL)))


def _is_within(trips: int | None, most: int) -> bool:
    return trips is not None and trips <= most
