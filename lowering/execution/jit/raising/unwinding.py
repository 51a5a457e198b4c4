"""Leaving after a failure. Each region is left by its ordinary end, so its construct cleans up and joins.

A thread cannot just leave a region in which its team will wait for it. There the team asks together whether
anyone has failed: after a construct that may fail and ends in a barrier, and ahead of each meeting that
follows other code that may fail. A thread that has failed goes straight to that question, and then all leave.
"""

from collections.abc import Sequence

from mlir import ir

from lowering.abi.python_calls import HAS_FAILED, MOST_SHOWN
from lowering.execution.jit.raising import state
from lowering.execution.jit.raising.checks import LOOP_WRAPPERS
from lowering.execution.jit.raising.cleanups import Cleanups
from lowering.execution.jit.raising.interrupts import POLL
from lowering.execution.jit.raising.large_arrays import after_prologue
from lowering.execution.jit.raising.reach import (
    AWAITED,
    ENDS,
    HOLD_A_TEAM,
    MUST_FINISH,
    Reach,
    ends_in_barrier,
    next_stops,
)
from lowering.execution.jit.raising.state import call
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Block, Op, Region
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.sides import TARGET_CONSTRUCTS

_WITHOUT_CODE = (*LOOP_WRAPPERS, "omp.workshare.loop_wrapper", "omp.sections", "omp.atomic.capture")
_JOINS = ("omp.parallel", "omp.task", "omp.taskgroup", "omp.target")


class Unwinding:
    """The `raises` get the numbers from `first_site` on. They stay in the code, for the caller to erase."""

    def __init__(
        self, types: Types, reach: Reach, raises: Sequence[Op], first_site: int, *, is_device: bool
    ) -> None:
        self._types, self._reach, self._is_device = types, reach, is_device
        self._numbers = {op: number for number, op in enumerate(raises, first_site)}
        self.asks_teams = False

    def rewrite(self, owner: Op) -> None:
        """For an operation that a failure may come out of."""
        if (name := owner.name) in _WITHOUT_CODE:
            return
        for region in filter(None, owner.regions):
            ops, cleanups = region.ops, Cleanups(region)
            must_finish = name in MUST_FINISH or any(op.name in AWAITED for op in ops)
            going_on = set(ops) if must_finish else cleanups.running
            for op in going_on.intersection(self._numbers):
                e = Emitter.before(self._types, op)
                self._record(e, op, e.materialize(e.select(op.operand(0), self._site(e, op), 0)))
            if failing := [op for op in ops if op in self._reach.failing and op not in going_on]:
                self._leave_early(_Exits(self._types, owner, cleanups, self._is_device), region, failing)

    def _site(self, e: Emitter, op: Op) -> Value:
        return e.constant(self._numbers[op], e.types.i32)

    def _record(self, e: Emitter, op: Op, site: Value) -> None:
        shown = op.operands[1:]
        call(e, state.RECORD, site, *shown, *[e.constant(0)] * (MOST_SHOWN - len(shown)))

    def _leave_early(self, exits: "_Exits", region: Region, failing: list[Op]) -> None:
        name, ops, ends = exits.owner.name, region.ops, region.exits(*ENDS)
        has_team = name in (*HOLD_A_TEAM, "omp.parallel")
        meetings = self._reach.collective.intersection(ops) if has_team else set()
        ahead = {op: next_stops(op, meetings) if meetings else set() for op in failing}
        answered = {op for op in failing if ends_in_barrier(op) and ahead[op] & meetings}
        open_ended = [stops for op, stops in ahead.items() if op not in answered]
        asked = {stop for stops in open_ended for stop in stops} & meetings
        if any(stops & meetings and stops - meetings for stops in open_ended):
            asked.update(ends)
        self.asks_teams |= bool(asked or answered)
        # Once the call has failed, what has not begun is skipped. On a GPU, asking would cost too much.
        skips = name in ("omp.loop_nest", "omp.task") and not self._is_device
        start = after_prologue(region) if skips and not region.entry.find(POLL) else None
        for op in reversed(ops):  # So that each operation moves once.
            if op in answered:
                e, following = self._after(op)
                _branch_before(e, following, call(e, state.TEAM_AGREES).result, exits.leave(op))
            elif op in ahead:
                self._follow_failure(op, exits, is_awaited=bool(ahead[op] & asked))
            first = op
            if op in asked:
                e = Emitter.before(self._types, op)
                answer = call(e, state.TEAM_HAS_FAILED)
                if op not in ends:
                    _branch_before(e, op, answer.result, exits.leave(op))
                first = Op.of(answer)
            if op == start:
                e = Emitter.before(self._types, first)
                _branch_before(e, first, call(e, HAS_FAILED).result, exits.leave(op))

    def _after(self, op: Op) -> tuple[Emitter, Op]:
        following = op.next
        assert following is not None, "a terminator cannot fail"
        return Emitter(self._types, following.point, op.location), following

    def _follow_failure(self, op: Op, exits: "_Exits", is_awaited: bool) -> None:
        (e, following), way_out = self._after(op), exits.join_team if is_awaited else exits.leave
        if op in self._numbers:
            raising = Emitter(self._types, ir.InsertionPoint(block := exits.new_block()), e.location)
            self._record(raising, op, self._site(raising, op))
            raising.create("llvm.br", successors=[way_out(op)])
            _branch_before(e, following, op.operand(0), block)
        elif following.name not in ENDS:  # Whoever entered the region asks next.
            _branch_before(e, following, call(e, HAS_FAILED).result, way_out(op))


class _Exits:
    """The blocks through which a failure leaves one region, from each of its operations."""

    def __init__(self, types: Types, owner: Op, cleanups: Cleanups, is_device: bool) -> None:
        self._types, self.owner, self._cleanups = types, owner, cleanups
        self._blocks: dict[object, ir.Block] = {}
        # They may use the memory that is about to go. On a device they have all run.
        self._awaits_tasks = not is_device and _leaves_tasks(owner)
        self._doacross = next(iter(owner.region.find("omp.ordered")), None)

    def new_block(self) -> ir.Block:
        return self.owner.operation.regions[0].blocks.append()

    def _start(self, key: object) -> Emitter:
        block = self._blocks[key] = self.new_block()
        return Emitter(self._types, ir.InsertionPoint(block), self.owner.location)

    def leave(self, op: Op) -> ir.Block:
        cleanup = self._cleanups.pending.get(op)
        if not self._awaits_tasks:
            return self._cleanups.way_out(self._types, cleanup, self._end)
        if (key := ("wait", cleanup)) not in self._blocks:
            (e := self._start(key)).create("omp.taskwait")
            e.create("llvm.br", successors=[self._cleanups.way_out(self._types, cleanup, self._end)])
        return self._blocks[key]

    def join_team(self, op: Op) -> ir.Block:
        if (key := ("join", self._cleanups.pending.get(op))) not in self._blocks:
            call(e := self._start(key), state.TEAM_HAS_FAILED)
            e.create("llvm.br", successors=[self.leave(op)])
        return self._blocks[key]

    def _end(self) -> ir.Block:
        if "end" not in self._blocks:
            e, name = self._start("end"), self.owner.name
            if name == "llvm.func":
                result = structure.function(self.owner.type("function_type")).result
                e.create("llvm.return", [] if result == e.types.void else [e.zero(result)])
            else:
                self._release_later_iterations(e)
                e.create("omp.yield" if name == "omp.loop_nest" else "omp.terminator")
        return self._blocks["end"]

    def _release_later_iterations(self, e: Emitter) -> None:
        if not self._doacross or self.owner.name != "omp.loop_nest":
            return
        depth, variables = self._doacross.integer("doacross_num_loops") or 0, self.owner.region.arguments
        if depth <= len(variables):  # Otherwise whole iterations run in order.
            attributes = {
                "doacross_depend_type": e.types.attribute("#omp<clause_depend(dependsource)>"),
                "doacross_num_loops": self._doacross.attribute("doacross_num_loops"),
            }
            e.create("omp.ordered", variables[:depth], (), attributes)


def _leaves_tasks(owner: Op) -> bool:
    """Whether tasks that were made in the region may still run when it ends."""
    made = owner.nested("omp.task", "omp.taskloop", *TARGET_CONSTRUCTS)
    deferred = (op for op in made if op.name == "omp.task" or op.flag("nogroup") or op.flag("nowait"))
    holders = (next(each for each in op.ancestors if each == owner or each.name in _JOINS) for op in deferred)
    return owner in holders


def _branch_before(e: Emitter, op: Op, condition: Value, target: ir.Block) -> None:
    """Goes to `target` in place of `op` if the condition holds."""
    block = op.block.mlir
    Block.of(rest := block.create_after()).take_from(op)
    attributes = {
        "operandSegmentSizes": e.types.attribute("array<i32: 1, 0, 0>"),
        "branch_weights": e.types.attribute("array<i32: 1, 1000000>"),
    }
    e.point = ir.InsertionPoint(block)
    e.create("llvm.cond_br", [condition], (), attributes, (target, rest))


def hand_record_over(types: Types, construct: Op) -> None:
    """Adds a first private variable, so that the record is there before any other privatizer runs.

    A target region needs it too, since it may run on a thread of its own.
    """
    is_target = construct.name == "omp.target" and not construct.flag("nowait")
    if not is_target and construct.name not in ("omp.parallel", "omp.teams"):
        return
    e = Emitter.before(types, construct)
    construct.insert_in_group("private_vars", 0, call(e, state.OWN_RECORD).result)
    name = ir.FlatSymbolRefAttr.get(state.BORROW if is_target else state.ADOPT, e.location.context)
    names = [name, *construct.items("private_syms")]
    construct.set_attribute("private_syms", ir.ArrayAttr.get(names, e.location.context))
    if maps := construct.items("private_maps"):
        construct.set_attribute("private_maps", ir.DenseI64ArrayAttr.get([-1, *maps], e.location.context))
