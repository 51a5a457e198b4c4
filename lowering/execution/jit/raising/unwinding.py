"""Leaving after a failure. Each region is left by its ordinary end, so its construct cleans up and joins.

A thread cannot just leave a region in which its team will wait for it. There the team asks together whether
anyone has failed, ahead of each meeting that follows code that may fail. A thread that has failed goes
straight to that question, and then all leave.
"""

from collections.abc import Sequence

from mlir import ir

from lowering.execution.jit.raising import state
from lowering.execution.jit.raising.checks import LOOP_WRAPPERS
from lowering.execution.jit.raising.large_arrays import after_prologue
from lowering.execution.jit.raising.reach import HOLD_A_TEAM, Reach
from lowering.execution.jit.raising.state import Site, call
from lowering.mlir_ir import structure
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.nodes import Block, Op, Region
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import REGION_ENDS
from lowering.support.diagnostics import Diagnostic

_ENDS = (*REGION_ENDS, "llvm.return")
_WITHOUT_CODE = (*LOOP_WRAPPERS, "omp.workshare.loop_wrapper", "omp.sections", "omp.atomic.capture")
_MUST_FINISH = ("omp.private", "omp.declare_reduction", "omp.declare_mapper", "omp.atomic.update")
_AWAITED = ("omp.ordered", "omp.scan")
"""Other iterations need these to run."""


class Unwinding:
    def __init__(self, types: Types, reach: Reach, raises: Sequence[Op], *, is_device: bool) -> None:
        self._types, self._reach, self._is_device = types, reach, is_device
        self._numbers = {op: number for number, op in enumerate(raises, 1)}
        self.sites = list(map(_site, raises))
        self.asks_teams = False

    def rewrite(self, owner: Op) -> None:
        """For an operation that a failure may come out of."""
        if (name := owner.name) in _WITHOUT_CODE:
            return
        for region in filter(None, owner.regions):
            ops, ends = region.ops, region.exits(*_ENDS)
            if name in _MUST_FINISH or any(op.name in _AWAITED for op in ops):
                for op in filter(self._numbers.__contains__, ops):
                    self._record_and_go_on(op)
            else:
                self._leave_early(owner, region, ops, ends)

    def _record_and_go_on(self, op: Op) -> None:
        e = Emitter.before(self._types, op)
        site = e.constant(self._numbers[op], e.types.i32)
        call(e, state.RECORD, e.materialize(e.select(op.operands[0], site, 0)))
        op.erase()

    def _leave_early(self, owner: Op, region: Region, ops: list[Op], ends: list[Op]) -> None:
        name, failing = owner.name, [op for op in ops if op in self._reach.failing]
        has_team = name in (*HOLD_A_TEAM, "omp.parallel")
        meetings = self._reach.collective.intersection(ops) if has_team else set()
        ahead = {op: _next_stops(op, meetings) if meetings else set() for op in failing}
        asked = {stop for stops in ahead.values() for stop in stops} & meetings
        if any(stops & meetings and stops - meetings for stops in ahead.values()):
            asked.update(ends)
        self.asks_teams |= bool(asked)
        exits = _Exits(self._types, owner)
        # Once the call has failed, what has not begun is skipped. On a GPU, asking would cost too much.
        skips = name in ("omp.loop_nest", "omp.task") and not self._is_device
        start = after_prologue(region) if skips else None
        for op in reversed(ops):  # So that each operation moves once.
            first = op
            if op in ahead:
                first = self._follow_failure(op, exits, is_awaited=bool(ahead[op] & asked))
            if op in asked:
                e = Emitter.before(self._types, first)
                answer = call(e, state.TEAM_HAS_FAILED)
                if op not in ends:
                    _branch_before(e, first, answer.result, exits.leave())
                first = Op.of(answer)
            if op == start:
                e = Emitter.before(self._types, first)
                _branch_before(e, first, call(e, state.HAS_FAILED).result, exits.leave())

    def _follow_failure(self, op: Op, exits: "_Exits", is_awaited: bool) -> Op:
        """Gives the operation that now stands in the place of `op`."""
        following = op.next
        assert following is not None, "a terminator cannot fail"
        e = Emitter(self._types, following.point, op.location)
        if number := self._numbers.get(op):
            condition, block = op.operands[0], exits.new_block()
            raising = Emitter(self._types, ir.InsertionPoint(block), e.location)
            call(raising, state.RECORD, raising.constant(number, e.types.i32))
            raising.create("llvm.br", successors=[exits.join_team() if is_awaited else exits.leave()])
            op.erase()
            return _branch_before(e, following, condition, block)
        if following.name not in _ENDS:  # Whoever entered the region asks next.
            has_failed = call(e, state.HAS_FAILED).result
            _branch_before(e, following, has_failed, exits.join_team() if is_awaited else exits.leave())
        return op


class _Exits:
    """The blocks through which a failure leaves one region."""

    def __init__(self, types: Types, owner: Op) -> None:
        self._types, self._owner = types, owner
        self._leave: ir.Block | None = None
        self._join_team: ir.Block | None = None

    def new_block(self) -> ir.Block:
        return self._owner.operation.regions[0].blocks.append()

    def _emitter(self, block: ir.Block) -> Emitter:
        return Emitter(self._types, ir.InsertionPoint(block), self._owner.location)

    def leave(self) -> ir.Block:
        if self._leave is None:
            self._leave = self.new_block()
            e, name = self._emitter(self._leave), self._owner.name
            if name == "llvm.func":
                result = structure.function(self._owner.type("function_type")).result
                e.create("llvm.return", [] if result == e.types.void else [e.zero(result)])
            else:
                e.create("omp.yield" if name == "omp.loop_nest" else "omp.terminator")
        return self._leave

    def join_team(self) -> ir.Block:
        if self._join_team is None:
            self._join_team = self.new_block()
            call(e := self._emitter(self._join_team), state.TEAM_HAS_FAILED)
            e.create("llvm.br", successors=[self.leave()])
        return self._join_team


def _site(op: Op) -> Site:
    return Site(
        op.text("exception") or "", Diagnostic(op.text("message") or "", source_location(op.location))
    )


def _branch_before(e: Emitter, op: Op, condition: Value, target: ir.Block) -> Op:
    """Goes to `target` in place of `op` if the condition holds. Gives the branch."""
    block = op.block.mlir
    Block.of(rest := block.create_after()).take_from(op)
    attributes = {
        "operandSegmentSizes": e.types.attribute("array<i32: 1, 0, 0>"),
        "branch_weights": e.types.attribute("array<i32: 1, 1000000>"),
    }
    e.point = ir.InsertionPoint(block)
    return Op.of(e.create("llvm.cond_br", [condition], (), attributes, (target, rest)))


def _next_stops(start: Op, meetings: set[Op]) -> set[Op]:
    """The meetings that can come next after an operation, and the region's ends that can."""
    found, pending, seen = set(), [start.next], set[Block]()
    while pending and (op := pending.pop()):
        while op not in meetings and (following := op.next):
            op = following
        if op in meetings or op.name in _ENDS:
            found.add(op)
        else:
            unseen = set(op.block.successors) - seen
            seen |= unseen
            pending += (block.first for block in unseen)
    return found


def hand_word_to_team(types: Types, fork: Op) -> None:
    """Adds a first private variable, so that the word is there before any other privatizer runs."""
    e = Emitter.before(types, fork)
    fork.insert_in_group("private_vars", 0, call(e, state.OWN_WORD).result)
    names = [ir.FlatSymbolRefAttr.get(state.ADOPT, e.location.context), *fork.items("private_syms")]
    fork.set_attribute("private_syms", ir.ArrayAttr.get(names, e.location.context))
