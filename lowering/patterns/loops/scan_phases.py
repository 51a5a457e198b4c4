"""Cutting the body of a loop in two at its `omp.scan`."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Value
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct

_CASTS = ("llvm.trunc", "llvm.sext", "llvm.zext")
_ADDRESSES = ("llvm.getelementptr", "llvm.addrspacecast")
_ARITHMETIC = "add sub mul sdiv udiv srem urem and or xor shl lshr ashr icmp select ptrtoint inttoptr bitcast"
_VALUES = "insertvalue extractvalue mlir.constant mlir.addressof mlir.zero mlir.undef mlir.poison"
_REPEATABLE = (*_CASTS, *_ADDRESSES, *(f"llvm.{name}" for name in f"{_ARITHMETIC} {_VALUES}".split()))
_NO_ACCESS = (*_ADDRESSES, "llvm.intr.dbg.", "llvm.intr.lifetime.")
_STOPS = ("_FortranAStopStatement", "_FortranAFailImageStatement")
_COPIES = ("llvm.intr.memcpy", "llvm.intr.memmove", "llvm.intr.memset")


class Phases(NamedTuple):
    """Two regions. Both take the loop variables and the reduction variables.

    The one before the scan yields values of `carried_types`, and the one after it takes those as well.
    """

    before: Construct
    after: Construct
    is_inclusive: bool
    carried_types: list[ir.Type]
    are_independent: bool
    """All input phases may run before any scan phase. If not, the iterations must run in order."""

    @classmethod
    def of(cls, b: Builder, nest: Construct, variables: Sequence[Value]) -> Self:
        scan = _only_scan(b, nest)
        is_inclusive = bool(scan.values("inclusive_vars"))
        named = {*scan.values("inclusive_vars"), *scan.values("exclusive_vars")}
        if named != set(variables):
            raise scan.error("'omp.scan' must name exactly the variables of the 'inscan' reduction")
        b.unit.report_unread(scan)
        entry = native.wrap_block(nest.region.blocks[0])
        for variable in variables:
            variable.replace_all_uses_with(entry.add_argument(variable.type, b.location))
        _end_paths_at_stops(b, nest)
        for op in native.ops(native.handle(entry)):
            if b.unit.op_name(op) == "llvm.alloca":
                b.frame.holds_storage |= stack.hoist(b, op)
        before, after = _Body(b, _copy_of(nest), len(variables)), _Body(b, _copy_of(nest), len(variables))
        carried = [native.wrap_value(value).type for value in before.carried]
        are_independent = not before.shares_local_memory() and (is_inclusive or not carried)
        before.keep_before()
        after.keep_after()
        return cls(before.op, after.op, is_inclusive, carried, are_independent)

    def run_before(self, b: Builder, *arguments: Value) -> list[Value]:
        carried = b.inline(_copy_of(self.before).region, *arguments, name="omp.scan.before")
        return carried or [b.poison(type) for type in self.carried_types]

    def run_after(self, b: Builder, *arguments: Value) -> None:
        b.inline(_copy_of(self.after).region, *arguments, name="omp.scan.after")


def _copy_of(nest: Construct) -> Construct:
    """The copy lies beside the nest, and so is erased with its wrapper."""
    return Construct(native.handle(nest.operation.clone(ir.InsertionPoint(nest.operation))))


def _end_paths_at_stops(b: Builder, nest: Construct) -> None:
    """Flang ends an iteration after a `stop` statement, which would look like a way round the scan."""
    for block in nest.region.blocks:
        *ops, end = native.ops(block)
        if ops and (b.unit.callee(ops[-1]) or "").startswith(_STOPS):
            with b.at(ir.InsertionPoint(native.wrap_op(end))):
                b.create("llvm.unreachable")
            native.erase(end)


def _only_scan(b: Builder, nest: Construct) -> Construct:
    scans = [op for op in nest.region.ops if b.unit.op_name(op) == "omp.scan"]
    if len(scans) != 1:
        raise nest.error("a loop with an 'inscan' reduction needs exactly one 'omp.scan' in its body")
    return Construct(scans[0])


class _Body:
    """A copy of a loop's body, split into blocks before and after the scan. Only one side is kept."""

    def __init__(self, b: Builder, op: Construct, reduction_count: int) -> None:
        self.b, self.op, self._name = b, op, b.unit.op_name
        scan = _only_scan(b, op)
        self._entry, self._head = op.region.blocks[0], native.block_of(scan.handle)
        self._loop_variables = [native.handle(a) for a in op.region.arguments[:-reduction_count]]
        self._tail = native.handle(native.wrap_block(self._head).create_after())
        while following := native.next_op(scan.handle):
            native.move_to_end(following, self._tail)
        with b.at(ir.InsertionPoint(native.wrap_block(self._head))):
            b.create("omp.yield")
        self._before, self._after = _reachable(self._entry), _reachable(self._tail)
        ends = [block for block in self._before if self._name(native.terminator(block)) == "omp.yield"]
        if ends != [self._head] or self._head in self._after:
            raise scan.error("every iteration must pass 'omp.scan' exactly once")
        native.erase(scan.handle)
        self._repeated: dict[Handle, None] = {}
        self.carried: dict[Handle, None] = {}
        """Values from before the scan that are used after it, and cannot be computed again there."""
        self._early = set(self._before) - set(self._after)
        for user in (*self._variable_stores, *_ops_in(self._after)):
            for value in native.operands(user):
                self._need(value)
        for value in self.carried:
            if self._alloca_behind(value) in set(op.region.ops):
                raise op.error("a variable of run-time size cannot be used on both sides of 'omp.scan'")

    def keep_before(self) -> None:
        end = native.terminator(self._head)
        with self.b.at(ir.InsertionPoint(native.wrap_op(end))):
            self.b.create("omp.yield", [native.wrap_value(value) for value in self.carried])
        native.erase(end)
        self._drop_all_but(self._before)

    def keep_after(self) -> None:
        values = [*self.op.region.arguments, *map(native.wrap_value, self.carried)]
        types, locations = [value.type for value in values], [self.b.location] * len(values)
        start = native.wrap_block(self._entry).create_before(*types, arg_locs=locations)
        for op in (*self._repeated, *self._variable_stores):
            native.move_to_end(op, native.handle(start))
        for value, argument in zip(values, start.arguments, strict=True):
            value.replace_all_uses_with(argument)
        self.b.unit.rewriter.merge(self._tail, native.handle(start))
        self._drop_all_but(_reachable(native.handle(start)))

    def shares_local_memory(self) -> bool:
        """Whether one phase may read a variable of this thread's that the other has written."""
        restored = {native.operand(store, 1) for store in self._variable_stores}
        for writer, reader in ((self._before, self._tail), (self._after, self._entry)):
            written = {alloca for op in _ops_in(writer) for alloca, writes, _ in self._accesses(op) if writes}
            if any(
                self._is_live(alloca, reader)
                for alloca in written
                if native.result(alloca, 0) not in restored
            ):
                return True
        return False

    @cached_property
    def _variable_stores(self) -> list[Handle]:
        """Flang begins the body by storing the loop variables. The second phase needs that too."""
        stores = [op for op in _ops_in(self._before) if self._name(op) == "llvm.store"]
        targets = [native.operand(store, 1) for store in stores]
        found = []
        for store, target in zip(stores, targets, strict=True):
            value = native.operand(store, 0)
            while (source := native.defining_op(value)) and self._name(source) in _CASTS:
                value = native.operand(source, 0)
            is_local = self._alloca_behind(target) == native.defining_op(target) is not None
            is_only = native.block_of(store) == self._entry and targets.count(target) == 1
            if value in self._loop_variables and is_only and is_local:
                found.append(store)
        return found

    def _need(self, value: Handle) -> None:
        source = native.defining_op(value)
        if source is None:
            block = native.handle(ir.BlockArgument(native.wrap_value(value)).owner)
            if block in self._early and block != self._entry:
                self.carried[value] = None
        elif native.block_of(source) in self._early and source not in self._repeated:
            if self._name(source) not in _REPEATABLE:
                self.carried[value] = None
                return
            for operand in native.operands(source):
                self._need(operand)
            self._repeated[source] = None

    def _alloca_behind(self, value: Handle) -> Handle | None:
        """The alloca that an address points into, unless the team shares it."""
        while (source := native.defining_op(value)) and self._name(source) in _ADDRESSES:
            value = native.operand(source, 0)
        if not source or self._name(source) != "llvm.alloca":
            return None
        return (
            source if native.parent_op(source) in (native.handle(self.b.frame.op), self.op.handle) else None
        )

    def _accesses(self, op: Handle) -> Iterator[tuple[Handle, bool, bool]]:
        """Each alloca that an operation may access, whether it may write, and whether it may read."""
        name = self._name(op)
        target = 1 if name == "llvm.store" else 0 if name in _COPIES else None
        for position, value in enumerate([] if name.startswith(_NO_ACCESS) else native.operands(op)):
            if alloca := self._alloca_behind(value):
                only_reads = name == "llvm.load" or (name in _COPIES and position != target)
                yield alloca, not only_reads, position != target

    def _is_live(self, alloca: Handle, start: Handle) -> bool:
        address, type = native.result(alloca, 0), Construct(alloca).type("elem_type")
        seen, pending = {start}, [start]
        while pending:
            block = pending.pop()
            for op in _ops_in([block]):
                if any(found == alloca and reads for found, _, reads in self._accesses(op)):
                    return True
                is_store = self._name(op) == "llvm.store" and native.block_of(op) == block
                if (
                    is_store
                    and native.operand(op, 1) == address
                    and native.wrap_op(op).operands[0].type == type
                ):
                    break
            else:
                pending += set(_successors(block)) - seen
                seen.update(pending)
        return False

    def _drop_all_but(self, kept: Sequence[Handle]) -> None:
        with self.b.at(ir.InsertionPoint(self.op.operation)):
            discarded = self.b.create("llvm.func", regions=1)
        for block in set(self.op.region.blocks) - set(kept):
            native.wrap_block(block).append_to(discarded.regions[0])
        native.erase(native.handle(discarded))


def _successors(block: Handle) -> list[Handle]:
    return [native.successor(block, index) for index in range(native.successor_count(block))]


def _reachable(start: Handle) -> list[Handle]:
    found, seen = [start], {start}
    for block in found:
        for successor in _successors(block):
            if successor not in seen:
                seen.add(successor)
                found.append(successor)
    return found


def _ops_in(blocks: Sequence[Handle]) -> Iterator[Handle]:
    for block in blocks:
        for op in native.ops(block):
            yield op
            yield from native.nested_ops(op)
