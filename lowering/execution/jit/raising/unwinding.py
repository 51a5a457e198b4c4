"""Leaving after a failure. Each region is left by its ordinary end, so its construct cleans up and joins.

A thread cannot just leave a region in which its team will wait for it. There the team asks together whether
anyone has failed, ahead of each meeting that follows code that may fail. A thread that has failed goes
straight to that question, and then all leave.
"""

from collections.abc import Iterator, Sequence

from mlir import ir

from lowering.execution.jit.raising import state
from lowering.execution.jit.raising.checks import LOOP_WRAPPERS, before
from lowering.execution.jit.raising.large_arrays import after_prologue
from lowering.execution.jit.raising.reach import HOLD_A_TEAM, Reach
from lowering.execution.jit.raising.state import Site, call
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.operand_groups import OPERAND_GROUPS
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.regions import REGION_ENDS
from lowering.support.diagnostics import Diagnostic

_ENDS = (*REGION_ENDS, "llvm.return")
_WITHOUT_CODE = (*LOOP_WRAPPERS, "omp.workshare.loop_wrapper", "omp.sections", "omp.atomic.capture")
_MUST_FINISH = ("omp.private", "omp.declare_reduction", "omp.declare_mapper", "omp.atomic.update")
_AWAITED = ("omp.ordered", "omp.scan")
"""Other iterations need these to run."""


class Unwinding:
    def __init__(self, types: Types, reach: Reach, raises: Sequence[Handle], *, is_device: bool) -> None:
        self._types, self._reach, self._is_device = types, reach, is_device
        self._numbers = {op: number for number, op in enumerate(raises, 1)}
        self.sites = [_site(Construct(op)) for op in raises]
        self.asks_teams = False

    def rewrite(self, owner: Handle) -> None:
        """For an operation that a failure may come out of."""
        if (name := native.name(owner)) in _WITHOUT_CODE:
            return
        for region in (each.handle for each in Construct(owner).regions if each):
            ops = native.region_ops(region)
            ends = [op for op in map(native.terminator, native.blocks(region)) if native.name(op) in _ENDS]
            if name in _MUST_FINISH or any(native.name(op) in _AWAITED for op in ops):
                for op in filter(self._numbers.__contains__, ops):
                    self._record_and_go_on(op)
            else:
                self._leave_early(owner, region, ops, ends)

    def _record_and_go_on(self, op: Handle) -> None:
        e = before(self._types, op)
        site = e.constant(self._numbers[op], e.types.i32)
        call(e, state.RECORD, e.materialize(e.select(native.wrap_op(op).operands[0], site, 0)))
        native.erase(op)

    def _leave_early(self, owner: Handle, region: Handle, ops: list[Handle], ends: list[Handle]) -> None:
        name, failing = native.name(owner), [op for op in ops if op in self._reach.failing]
        has_team = name in (*HOLD_A_TEAM, "omp.parallel")
        meetings = self._reach.collective.intersection(ops) if has_team else set()
        ahead = {op: _next_stops(op, meetings) if meetings else set() for op in failing}
        asked = {stop for stops in ahead.values() for stop in stops} & meetings
        if any(stops & meetings and stops - meetings for stops in ahead.values()):
            asked.update(ends)
        self.asks_teams |= bool(asked)
        exits = _Exits(self._types, owner, region)
        # Once the call has failed, what has not begun is skipped. On a GPU, asking would cost too much.
        skips = name in ("omp.loop_nest", "omp.task") and not self._is_device
        start = after_prologue(region) if skips else None
        for op in reversed(ops):  # So that each operation moves once.
            first = op
            if op in ahead:
                first = self._follow_failure(op, exits, is_awaited=bool(ahead[op] & asked))
            if op in asked:
                e = before(self._types, first)
                answer = call(e, state.TEAM_HAS_FAILED)
                if op not in ends:
                    _branch_before(e, first, answer.result, exits.leave())
                first = native.handle(answer)
            if op == start:
                e = before(self._types, first)
                _branch_before(e, first, call(e, state.HAS_FAILED).result, exits.leave())

    def _follow_failure(self, op: Handle, exits: "_Exits", is_awaited: bool) -> Handle:
        """Gives the operation that now stands in the place of `op`."""
        e, following = before(self._types, native.next_op(op)), native.next_op(op)
        e.location = native.location(op)
        if number := self._numbers.get(op):
            condition, block = native.wrap_op(op).operands[0], exits.new_block()
            raising = Emitter(self._types, ir.InsertionPoint(block), e.location)
            call(raising, state.RECORD, raising.constant(number, e.types.i32))
            raising.create("llvm.br", successors=[exits.join_team() if is_awaited else exits.leave()])
            native.erase(op)
            return _branch_before(e, following, condition, block)
        if native.name(following) not in _ENDS:  # Whoever entered the region asks next.
            has_failed = call(e, state.HAS_FAILED).result
            _branch_before(e, following, has_failed, exits.join_team() if is_awaited else exits.leave())
        return op


class _Exits:
    """The blocks through which a failure leaves one region."""

    def __init__(self, types: Types, owner: Handle, region: Handle) -> None:
        self._types, self._owner, self._region = types, owner, region
        self._leave: ir.Block | None = None
        self._join_team: ir.Block | None = None

    def new_block(self) -> ir.Block:
        return native.wrap_op(self._owner).regions[0].blocks.append()

    def _emitter(self, block: ir.Block) -> Emitter:
        return Emitter(self._types, ir.InsertionPoint(block), native.location(self._owner))

    def leave(self) -> ir.Block:
        if self._leave is None:
            self._leave = self.new_block()
            e, name = self._emitter(self._leave), native.name(self._owner)
            if name == "llvm.func":
                result = native.result_type(Construct(self._owner).type("function_type"))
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


def _site(op: Construct) -> Site:
    return Site(
        op.text("exception") or "", Diagnostic(op.text("message") or "", source_location(op.location))
    )


def _branch_before(e: Emitter, op: Handle, condition: Value, target: ir.Block) -> Handle:
    """Goes to `target` in place of `op` if the condition holds. Gives the branch."""
    block = native.wrap_block(native.block_of(op))
    rest = block.create_after()
    while op:
        following = native.next_op(op)
        native.move_to_end(op, native.handle(rest))
        op = following
    attributes = {
        "operandSegmentSizes": e.types.attribute("array<i32: 1, 0, 0>"),
        "branch_weights": e.types.attribute("array<i32: 1, 1000000>"),
    }
    e.point = ir.InsertionPoint(block)
    return native.handle(e.create("llvm.cond_br", [condition], (), attributes, (target, rest)))


def _next_stops(start: Handle, meetings: set[Handle]) -> set[Handle]:
    """The meetings that can come next after an operation, and the region's ends that can."""
    found, pending = set(), [native.next_op(start)]
    seen: set[Handle] = set()
    while pending:
        op = pending.pop()
        while op not in meetings and native.next_op(op):
            op = native.next_op(op)
        if op in meetings or native.name(op) in _ENDS:
            found.add(op)
        else:
            following = set(_successors(native.block_of(op))) - seen
            seen |= following
            pending += map(native.first_op, following)
    return found


def _successors(block: Handle) -> Iterator[Handle]:
    return (native.successor(block, index) for index in range(native.successor_count(block)))


def hand_word_to_team(types: Types, fork: Handle) -> None:
    """Adds a first private variable, so that the word is there before any other privatizer runs."""
    e, op = before(types, fork), Construct(fork)
    groups, operands = OPERAND_GROUPS[op.name].split(), native.operands(fork)
    operands.insert(op.positions("private_vars").start, native.handle(call(e, state.OWN_WORD).result))
    sizes = ", ".join(str(len(op.positions(group)) + (group == "private_vars")) for group in groups)
    names = [ir.FlatSymbolRefAttr.get(state.ADOPT, e.location.context), *op.items("private_syms")]
    native.set_operands(fork, operands)
    op.operation.attributes["operandSegmentSizes"] = types.attribute(f"array<i32: {sizes}>")
    op.operation.attributes["private_syms"] = ir.ArrayAttr.get(names, e.location.context)
    body = native.first_block(op.region.handle)
    native.insert_argument(body, 0, native.handle(types.ptr), native.handle(e.location))
