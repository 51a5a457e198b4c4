"""`omp.scan`, and the loops whose reductions have the `inscan` modifier."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from mlir import ir

from lowering.abi import tasks
from lowering.abi.common import FREE
from lowering.mlir_ir.types import Value
from lowering.patterns.data.reducer import ReductionItem
from lowering.patterns.data.reduction import ReductionClause, reduced
from lowering.patterns.loops.scan_phases import Phases
from lowering.patterns.loops.wrapper import LoopPlan
from lowering.patterns.tasks.cells import Cell
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors
from lowering.strategies.partials import Rounds
from lowering.strategies.schedules import Schedule, Span, static_share

# The most iterations whose inputs a thread keeps at a time: they should stay in its cache.
_BLOCK = 16384
_BLOCK_BY_REFERENCE = 256


class LowerScan(Pattern):
    """The loop around it takes the operation out, so any that is left is misplaced."""

    op_name = "omp.scan"

    def rewrite(self, op: Construct, b: Builder) -> None:
        raise op.error("'omp.scan' must lie directly in a loop with an 'inscan' reduction")


@contextmanager
def reduced_or_scanned(
    b: Builder, clause: ReductionClause, contributors: Contributors, plan: LoopPlan
) -> Iterator[None]:
    """Like `reduced`, for a loop wrapper. A scan takes over the emitting of the loops."""
    if plan.emit is not None:  # The inner half of `wsloop simd`, whose outer half scans for both.
        for item in clause.items:
            b.replace(item.argument, item.original)
    elif clause.modifier == "inscan" and clause.items:
        _check(plan, contributors)
        plan.emit = partial(_emit, plan, clause.items, contributors)
    else:
        with reduced(b, clause, contributors):
            yield
        return
    yield


def _check(plan: LoopPlan, contributors: Contributors) -> None:
    outermost = plan.wrappers[0]
    if outermost.name != ("omp.wsloop" if contributors is Contributors.TEAM else "omp.simd"):
        raise outermost.error(f"an 'inscan' reduction cannot be part of '{outermost.name}'")
    if outermost.name == "omp.wsloop" and outermost.attribute("ordered") is not None:
        raise outermost.error("a loop with an 'inscan' reduction cannot be 'ordered'")
    if outermost.value("schedule_chunk") is not None:
        raise outermost.error("a loop with an 'inscan' reduction cannot have a chunk size")


def _emit(plan: LoopPlan, items: Sequence[ReductionItem], contributors: Contributors, b: Builder) -> None:
    scan, runtime = _Scan(b, plan, items), runtime_of(b)
    if contributors is Contributors.THREAD:
        scan.in_order()
        return
    del plan.splitters[0]  # The worksharing loop's own. Any others finish linear variables.
    if any(item.init_reads_original() for item in items):
        runtime.barrier()

    def on_first_thread() -> None:
        with b.if_(b.compare("eq", runtime.thread_number(), 0), "omp.scan.serial"):
            scan.in_order()

    are_values = not any(item.by_reference or item.reducer.cleanup for item in items)
    # A round runs both phases of an iteration on one thread, the input phase first.
    can_order = not plan.splitters and (scan.phases.is_inclusive or scan.phases.are_independent)
    if are_values and can_order and (rounds := runtime.rounds([item.reducer.type for item in items])):
        with b.if_else(b.compare("eq", rounds.size, 0), "omp.scan.serial") as otherwise:
            on_first_thread()
            otherwise()
            scan.in_rounds(rounds)
        return
    if not runtime.has_spare_heap or plan.splitters or not scan.phases.are_independent:
        on_first_thread()
        return
    with b.if_else(b.compare("eq", runtime.team_size(), 1), "omp.scan.serial") as otherwise:
        scan.in_order()
        otherwise()
        scan.in_two_passes()


class _Scan:
    """An input phase updates a neutral copy. A scan phase reads a copy of what was combined so far."""

    def __init__(self, b: Builder, plan: LoopPlan, items: Sequence[ReductionItem]) -> None:
        self.b, self.plan, self.nest = b, plan, plan.nest(b)
        if self.nest.collapsed < len(self.nest.dimensions):
            raise plan.nest_op.error("all loops of a nest with an 'inscan' reduction must be collapsed")
        self.phases = Phases.of(b, plan.nest_op, [item.argument for item in items])
        self.cells = [Cell.of(b.unit, item) for item in items]
        self.originals = [item.original for item in items]
        self.molds = self._snapshots(lambda item: item.init_reads_original())
        """The variables as they were before the loop, for initializers that read them."""

    def in_order(self) -> None:
        """One pass by one thread, without a buffer."""
        b, phases, totals = self.b, self.phases, self._snapshots(lambda _: True)
        with self._iterations(Span(0, self.nest.trips)) as (_, variables):
            with self._input(totals) if phases.is_inclusive else self._prefix(totals) as copies:
                carried = phases.run_before(b, *variables, *copies)
            with self._prefix(totals) if phases.is_inclusive else self._input(totals) as copies:
                phases.run_after(b, *variables, *copies, *carried)
        self._finish(totals)

    def in_rounds(self, rounds: Rounds) -> None:
        """Each round leaves the threads' inputs replaced with their prefixes."""
        b, phases, trips, totals = self.b, self.phases, self.nest.trips, self._snapshots(lambda _: True)
        slots = [b.alloca(type) for type in phases.carried_types]
        with (
            b.for_range(0, trips, rounds.size, "omp.scan.round") as first,
            self._temporaries() as (_, copies),
        ):
            number, stop = b.add(first, rounds.position), b.umin(b.add(first, rounds.size), trips)
            own = Span(number, b.umin(b.add(number, 1), stop))
            with self._iterations(own) as (_, variables):
                self._run_input(variables, copies, slots)
            for cell, copy, total in zip(self.cells, copies, totals, strict=True):
                with b.stack_scope(cell.item.reducer.grows_stack):
                    rounds.scan(
                        cell.item.reducer.type, copy, total, cell.item.combine, inclusive=phases.is_inclusive
                    )
            with self._iterations(own) as (_, variables):
                self._run_scan(variables, copies, slots)
        # After a round, every thread has read the originals.
        with b.if_(b.both(b.compare("eq", rounds.position, 0), b.compare("ne", trips, 0)), "omp.scan.total"):
            self._finish(totals)

    def _finish(self, totals: Sequence[Value]) -> None:
        for cell, total in zip(self.cells, totals, strict=True):
            if not cell.item.by_reference:
                self.b.store(self.b.load(total, cell.item.reducer.type), cell.item.original)

    def in_two_passes(self) -> None:
        """Deals out blocks as the iterations of an ordered loop, with equally many for each thread."""
        b, runtime, trips = self.b, runtime_of(self.b), self.nest.trips
        row_type = b.types.struct([*(cell.type for cell in self.cells), *self.phases.carried_types])
        most = _BLOCK_BY_REFERENCE if any(cell.item.by_reference for cell in self.cells) else _BLOCK
        threads = runtime.team_size()
        count = b.mul(threads, b.ceil_udiv(trips, b.mul(threads, most)))
        size = b.mul(b.umin(b.ceil_udiv(trips, threads), most), b.size_of(row_type))
        line = tasks.ALLOCATION_ALIGNMENT
        buffer = b.call(tasks.ALIGNED_ALLOC, line, b.mul(b.add(b.udiv(size, line), 1), line))
        with b.if_(b.compare("eq", buffer, b.zero()), "omp.scan.no_memory"):
            b.create("llvm.intr.trap")
        ordering = runtime.ordering(Schedule("static", 1), sees_all_regions=True)
        with (
            runtime.share(Span(0, count), ordering.schedule) as turn,
            ordering.iteration(turn.start),
            static_share(b, Span(0, trips), turn.start, count, None) as block,
        ):
            self._scan_block(block, buffer, row_type)
        b.run(FREE, buffer)

    def _scan_block(self, block: Span, buffer: Value, row_type: ir.Type) -> None:
        """Keeps the inputs of a block, learns what comes before it, and goes over it again."""
        b, width = self.b, len(self.cells) + len(self.phases.carried_types)

        def row(number: Int) -> tuple[list[Value], list[Value]]:
            index = b.sub(number, block.start)
            fields = [b.gep(buffer, row_type, index, field) for field in range(width)]
            return fields[: len(self.cells)], fields[len(self.cells) :]

        with self._temporaries() as (sums, totals), self._temporaries() as (_, prefixes):
            with self._iterations(block) as (number, variables):
                self._keep_input(variables, *row(number), totals)
            with runtime_of(b).ordered(), b.if_(b.compare("ult", block.start, block.stop)):
                for cell, prefix in zip(self.cells, prefixes, strict=True):
                    self._assign(cell, prefix, cell.item.original)
                self._combine(self.originals, sums)
            with self._iterations(block) as (number, variables):
                self._use_input(variables, *row(number), prefixes)

    def _keep_input(
        self, variables: list[Value], inputs: list[Value], slots: list[Value], totals: list[Value]
    ) -> None:
        self._run_input(variables, self._make(inputs), slots)
        self._combine(totals, inputs)

    def _use_input(
        self, variables: list[Value], inputs: list[Value], slots: list[Value], prefixes: list[Value]
    ) -> None:
        if self.phases.is_inclusive:
            self._combine(prefixes, inputs)
        with self._prefix(prefixes) as copies:
            self._run_scan(variables, copies, slots)
        if not self.phases.is_inclusive:
            self._combine(prefixes, inputs)
        self._destroy(inputs)

    def _run_input(self, variables: list[Value], copies: list[Value], slots: list[Value]) -> None:
        """`slots` get the values that the other phase needs."""
        b, phases = self.b, self.phases
        if phases.is_inclusive:
            for value, slot in zip(phases.run_before(b, *variables, *copies), slots, strict=True):
                b.store(value, slot)
        else:
            phases.run_after(b, *variables, *copies)

    def _run_scan(self, variables: list[Value], copies: list[Value], slots: list[Value]) -> None:
        b, phases = self.b, self.phases
        if phases.is_inclusive:
            phases.run_after(b, *variables, *copies, *map(b.load, slots, phases.carried_types))
        else:
            phases.run_before(b, *variables, *copies)

    @contextmanager
    def _iterations(self, span: Span) -> Iterator[tuple[Int, list[Value]]]:
        with ExitStack() as hooks:
            for splitter in self.plan.splitters:
                span = hooks.enter_context(splitter(span))
            iteration = hooks.enter_context(self.nest.iterations(self.b, span))
            for hook in self.plan.around_iteration:
                hooks.enter_context(hook(iteration))
            iteration.loop.annotation = None  # LLVM cannot vectorize a scan, and warns if told to.
            yield iteration.number, iteration.variables

    @contextmanager
    def _input(self, totals: Sequence[Value]) -> Iterator[list[Value]]:
        with self._temporaries() as (records, copies):
            yield copies
            self._combine(totals, records)

    @contextmanager
    def _prefix(self, totals: Sequence[Value]) -> Iterator[list[Value]]:
        with self._temporaries() as (_, copies):
            for cell, copy, total in zip(self.cells, copies, totals, strict=True):
                self._assign(cell, copy, total)
            yield copies

    @contextmanager
    def _temporaries(self) -> Iterator[tuple[list[Value], list[Value]]]:
        """A neutral copy of each variable: their records, and their addresses."""
        self.b.frame.holds_storage = True
        records = [self.b.alloca(cell.type) for cell in self.cells]
        with self.b.finally_(lambda: self._destroy(records)):
            yield records, self._make(records)

    def _snapshots(self, is_needed: Callable[[ReductionItem], bool]) -> list[Value]:
        """Local copies of the originals that are plain values, and the others themselves."""
        b, items = self.b, (cell.item for cell in self.cells)
        return [
            b.spill(b.load(i.original, i.reducer.type)) if is_needed(i) and not i.by_reference else i.original
            for i in items
        ]

    def _make(self, records: Sequence[Value]) -> list[Value]:
        return [cell.make(self.b, r, m) for cell, r, m in zip(self.cells, records, self.molds, strict=True)]

    def _assign(self, cell: Cell, neutral: Value, source: Value) -> None:
        """A declaration has no region for copying, but combining with the neutral value does the same."""
        b, item = self.b, cell.item
        if item.by_reference or item.reducer.cleanup:
            with b.stack_scope(item.reducer.grows_stack):
                item.combine(b, neutral, source)
        else:
            b.store(b.load(source, item.reducer.type), neutral)

    def _combine(self, totals: Sequence[Value], records: Sequence[Value]) -> None:
        for cell, total, record in zip(self.cells, totals, records, strict=True):
            cell.combine(self.b, total, record)

    def _destroy(self, records: Sequence[Value]) -> None:
        for cell, record in zip(self.cells, records, strict=True):
            cell.destroy(self.b, record)
