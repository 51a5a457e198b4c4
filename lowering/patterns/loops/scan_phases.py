"""Cutting the body of a loop in two at its `omp.scan`."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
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

    before: Op
    after: Op
    is_inclusive: bool
    carried_types: list[ir.Type]
    are_independent: bool
    """All input phases may run before any scan phase. If not, the iterations must run in order."""

    @classmethod
    def of(cls, b: Builder, nest: Construct, variables: Sequence[Value]) -> Self:
        scan = _only_scan(nest)
        is_inclusive = bool(scan.values("inclusive_vars"))
        named = {*scan.values("inclusive_vars"), *scan.values("exclusive_vars")}
        if named != set(variables):
            raise scan.error("'omp.scan' must name exactly the variables of the 'inscan' reduction")
        b.unit.report_unread(scan)
        entry = nest.region.entry.mlir
        for variable in variables:
            variable.replace_all_uses_with(entry.add_argument(variable.type, b.location))
        _end_paths_at_stops(b, nest)
        for alloca in nest.region.entry.find("llvm.alloca"):
            b.frame.holds_storage |= b.hoist(alloca)
        before, after = _Body(b, _copy_of(nest), len(variables)), _Body(b, _copy_of(nest), len(variables))
        carried = [value.type for value in before.carried]
        are_independent = not before.shares_local_memory() and (is_inclusive or not carried)
        before.keep_before()
        after.keep_after()
        return cls(before.op, after.op, is_inclusive, carried, are_independent)

    def run_before(self, b: Builder, *arguments: Value) -> list[Value]:
        carried = b.inline(_copy_of(self.before).region, *arguments, name="omp.scan.before")
        return carried or [b.poison(type) for type in self.carried_types]

    def run_after(self, b: Builder, *arguments: Value) -> None:
        b.inline(_copy_of(self.after).region, *arguments, name="omp.scan.after")


def _copy_of(nest: Op) -> Op:
    """The copy lies beside the nest, and so is erased with its wrapper."""
    return nest.clone(nest.point)


def _end_paths_at_stops(b: Builder, nest: Construct) -> None:
    """Flang ends an iteration after a `stop` statement, which would look like a way round the scan."""
    for block in nest.region.blocks:
        *ops, end = block.ops
        if ops and (ops[-1].callee or "").startswith(_STOPS):
            with b.at(end.point):
                b.create("llvm.unreachable")
            end.erase()


def _only_scan(nest: Op) -> Construct:
    scans = nest.region.find("omp.scan")
    if len(scans) != 1:
        raise nest.error("a loop with an 'inscan' reduction needs exactly one 'omp.scan' in its body")
    return Construct(scans[0])


class _Body:
    """A copy of a loop's body, split into blocks before and after the scan. Only one side is kept."""

    def __init__(self, b: Builder, op: Op, reduction_count: int) -> None:
        self.b, self.op = b, op
        scan = _only_scan(op)
        self._entry, self._head = op.region.entry, scan.block
        self._loop_variables = op.region.arguments[:-reduction_count]
        self._tail = Block.of(self._head.mlir.create_after())
        self._tail.take_from(scan)
        self._head.append(scan)
        with b.at(ir.InsertionPoint(self._head.mlir)):
            b.create("omp.yield")
        self._before, self._after = _reachable(self._entry), _reachable(self._tail)
        ends = [block for block in self._before if block.ops[-1].name == "omp.yield"]
        if ends != [self._head] or self._head in self._after:
            raise scan.error("every iteration must pass 'omp.scan' exactly once")
        scan.erase()
        self._repeated: dict[Op, None] = {}
        self.carried: dict[Value, None] = {}
        """Values from before the scan that are used after it, and cannot be computed again there."""
        self._early = set(self._before) - set(self._after)
        for user in (*self._variable_stores, *_ops_in(self._after)):
            for value in user.operands:
                self._need(value)
        for value in self.carried:
            if self._alloca_behind(value) in set(op.region.ops):
                raise op.error("a variable of run-time size cannot be used on both sides of 'omp.scan'")

    def keep_before(self) -> None:
        end = self._head.ops[-1]
        with self.b.at(end.point):
            self.b.create("omp.yield", list(self.carried))
        end.erase()
        self._drop_all_but(self._before)

    def keep_after(self) -> None:
        values = [*self.op.region.arguments, *self.carried]
        types, locations = [value.type for value in values], [self.b.location] * len(values)
        start = self._entry.mlir.create_before(*types, arg_locs=locations)
        for op in (*self._repeated, *self._variable_stores):
            Block.of(start).append(op)
        for value, argument in zip(values, start.arguments, strict=True):
            value.replace_all_uses_with(argument)
        self.b.unit.rewriter.merge(self._tail, Block.of(start))
        self._drop_all_but(_reachable(Block.of(start)))

    def shares_local_memory(self) -> bool:
        """Whether one phase may read a variable of this thread's that the other has written."""
        restored = {store.operand(1) for store in self._variable_stores}
        for writer, reader in ((self._before, self._tail), (self._after, self._entry)):
            written = {alloca for op in _ops_in(writer) for alloca, writes, _ in self._accesses(op) if writes}
            if any(self._is_live(alloca, reader) for alloca in written if alloca.result not in restored):
                return True
        return False

    @cached_property
    def _variable_stores(self) -> list[Op]:
        """Flang begins the body by storing the loop variables. The second phase needs that too."""
        stores = [op for op in _ops_in(self._before) if op.name == "llvm.store"]
        targets = [store.operand(1) for store in stores]
        found = []
        for store, target in zip(stores, targets, strict=True):
            value = store.operand(0)
            while source := Op.defining(value, *_CASTS):
                value = source.operand(0)
            is_local = self._alloca_behind(target) == Op.defining(target) is not None
            is_only = store.block == self._entry and targets.count(target) == 1
            if value in self._loop_variables and is_only and is_local:
                found.append(store)
        return found

    def _need(self, value: Value) -> None:
        source = Op.defining(value)
        if source is None:
            block = Block.defining(value)
            if block in self._early and block != self._entry:
                self.carried[value] = None
        elif source.block in self._early and source not in self._repeated:
            if source.name not in _REPEATABLE:
                self.carried[value] = None
                return
            for operand in source.operands:
                self._need(operand)
            self._repeated[source] = None

    def _alloca_behind(self, value: Value) -> Op | None:
        """The alloca that an address points into, unless the team shares it."""
        while (source := Op.defining(value)) and source.name in _ADDRESSES:
            value = source.operand(0)
        if not source or source.name != "llvm.alloca":
            return None
        return source if source.parent in (self.b.frame.op, self.op) else None

    def _accesses(self, op: Op) -> Iterator[tuple[Op, bool, bool]]:
        """Each alloca that an operation may access, whether it may write, and whether it may read."""
        name = op.name
        target = 1 if name == "llvm.store" else 0 if name in _COPIES else None
        for position, value in enumerate([] if name.startswith(_NO_ACCESS) else op.operands):
            if alloca := self._alloca_behind(value):
                only_reads = name == "llvm.load" or (name in _COPIES and position != target)
                yield alloca, not only_reads, position != target

    def _is_live(self, alloca: Op, start: Block) -> bool:
        address, type = alloca.result, alloca.type("elem_type")
        seen, pending = {start}, [start]
        while pending:
            block = pending.pop()
            for op in _ops_in([block]):
                if any(found == alloca and reads for found, _, reads in self._accesses(op)):
                    return True
                is_store = op.name == "llvm.store" and op.block == block
                if is_store and op.operand(1) == address and op.operands[0].type == type:
                    break
            else:
                pending += set(block.successors) - seen
                seen.update(pending)
        return False

    def _drop_all_but(self, kept: Sequence[Block]) -> None:
        with self.b.at(self.op.point):
            discarded = self.b.create("llvm.func", regions=1)
        for block in set(self.op.region.blocks) - set(kept):
            block.mlir.append_to(discarded.regions[0])
        Op.of(discarded).erase()


def _reachable(start: Block) -> list[Block]:
    found, seen = [start], {start}
    for block in found:
        for successor in block.successors:
            if successor not in seen:
                seen.add(successor)
                found.append(successor)
    return found


def _ops_in(blocks: Sequence[Block]) -> Iterator[Op]:
    for block in blocks:
        for op in block.ops:
            yield op
            yield from op.nested()
