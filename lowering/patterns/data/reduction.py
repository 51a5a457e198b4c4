"""Reduction clauses: the private copies of a construct, from their neutral value to the result."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.allocate import allocated, allocators_of
from lowering.patterns.data.elementwise import Elementwise, FlatArrays
from lowering.patterns.data.reducer import CLEANUP_BLOCK, COMBINE_BLOCK, INIT_BLOCK, Reducer, ReductionItem
from lowering.patterns.data.separable import Separable
from lowering.patterns.fortran.descriptors import allocated_descriptor, descriptor_rank
from lowering.patterns.tasks.reductions import reducing_group
from lowering.rewrite import stack
from lowering.rewrite.atomics import read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors
from lowering.strategies.helpers import helper
from lowering.strategies.partials import Folder, NumberMerger
from lowering.strategies.schedules import Span

LEFT_TO_THE_JOIN = "lowering.left_to_the_join"
"""On a loop that is `nowait`, but after which its threads only wait for each other."""

_MODIFIERS = {"task": ("omp.parallel", "omp.wsloop", "omp.sections"), "inscan": ("omp.wsloop", "omp.simd")}


class ReductionClause(NamedTuple):
    items: tuple[ReductionItem, ...]
    modifier: str | None = None
    """`task` or `inscan`."""
    ends_in_barrier: bool = False

    @classmethod
    def of(cls, op: Construct, unit: Unit, clause: str = "reduction") -> Self:
        """`clause` is `reduction`, `in_reduction` or `task_reduction`."""
        originals, names = op.values(f"{clause}_vars"), op.symbols(f"{clause}_syms")
        by_reference = op.items(f"{clause}_byref") or [False] * len(originals)
        if not len(originals) == len(names) == len(by_reference):
            raise op.error(f"'{op.name}' needs one declaration for each reduction variable")
        reducers = (Reducer.named(unit, name, op) for name in names)
        items = tuple(
            map(
                ReductionItem,
                originals,
                op.arguments(f"{clause}_vars"),
                reducers,
                by_reference,
                allocators_of(op, unit, originals),
            )
        )
        for item, name in zip(items, names, strict=True):
            if item.reducer.alloc and not item.by_reference:
                raise op.error(f"@{name} has an 'alloc' region, so it must be used 'byref'")
        modifier = op.enum("reduction_mod") if clause == "reduction" else None
        waits = op.attribute("nowait") is None or op.attribute(LEFT_TO_THE_JOIN) is not None
        if modifier is None or modifier == "defaultmod":
            return cls(items, None, waits)
        if op.name not in _MODIFIERS[modifier]:
            raise op.error(f"OpenMP does not allow the reduction modifier '{modifier}' on '{op.name}'")
        return cls(items, modifier, waits)


class PartialResult(NamedTuple):
    """One thread's or team's private copy of a reduction variable."""

    item: ReductionItem
    copy: Value

    def piece_type(self, b: Builder) -> ir.Type | None:
        if elements := self._elementwise(b.unit):
            return elements.type
        reducer = self.item.reducer
        if reducer.cleanup:
            return None
        if not self.item.by_reference:
            return reducer.type
        storage = Op.defining(self.copy, "llvm.alloca")
        return storage.type("elem_type") if storage and stack.fixed_count(storage) == 1 else None

    def fold(self, b: Builder, folder: Folder) -> None:
        type = self.piece_type(b)
        assert type is not None
        if elements := self._elementwise(b.unit):
            key = "folding", self.item.reducer.combiner, folder
            folding = b.unit.shared(key, lambda: elements.folding(b.unit, folder))
            b.expand(folding, self.copy, self.copy, name=COMBINE_BLOCK)
        else:
            folder(b, type, self.copy, self.item.combine)

    @property
    def can_merge_atomically(self) -> bool:
        return bool(
            self.item.reducer.atomic or (self.item.reducer.instruction and not self.item.by_reference)
        )

    def merge(self, b: Builder) -> None:
        self.item.combine(b, self.item.original, self.copy)

    @property
    def original(self) -> Value:
        return self.item.original

    def array(self, b: Builder) -> FlatArrays | None:
        def analyze() -> FlatArrays | None:
            elements, type = self._elementwise(b.unit), allocated_descriptor(alloc) if alloc else None
            return (
                FlatArrays(elements, type)
                if elements and type is not None and descriptor_rank(type)
                else None
            )

        alloc = self.item.reducer.alloc
        return b.unit.shared(("flat arrays", self.item.reducer.combiner, self.item.by_reference), analyze)

    def lent(self, b: Builder) -> "PartialResult":
        """For passing to functions. An array's own descriptor can then stay in registers."""
        if not (array := self.array(b)):
            return self
        b.memcpy(copy := b.alloca(array.descriptor), self.copy, b.size_of(array.descriptor))
        return self._replace(copy=copy)

    def combining_function(self, b: Builder) -> str:
        item, unit, array = self.item, b.unit, self.array(b)

        def emit(inner: Builder, into: Value, other: Value) -> None:
            if array is None:
                item.combine(inner, into, other)
                return
            is_flat, count = array.flat_count(inner, into, other)
            with inner.if_else(is_flat, "omp.reduction.flat") as otherwise:
                array.combine(inner, into, other, Span(0, count))
                otherwise()
                item.combine(inner, into, other)

        def define() -> str:
            name, attribute = unit.unique_name(COMBINE_BLOCK), "no_inline" if item.by_reference else None
            return helper(unit, name, emit, b.types.ptr, b.types.ptr, attribute=attribute)[0]

        return unit.shared(("combining", item.reducer.combiner, item.by_reference), define)

    @property
    def value_type(self) -> ir.Type | None:
        return None if self.item.by_reference else self.item.reducer.type

    def merge_atomically(self, b: Builder) -> None:
        reducer, original = self.item.reducer, self.item.original
        if reducer.atomic:
            b.expand(reducer.atomic, original, self.copy, name=COMBINE_BLOCK)
        else:
            assert reducer.instruction is not None
            read_modify_write(b, reducer.instruction, original, b.load(self.copy, reducer.type))

    def is_separable(self, b: Builder) -> bool:
        return not self.item.reducer.atomic and self._separable(b.unit) is not None

    def merge_numbers(self, b: Builder, merger: NumberMerger) -> None:
        separable, item = self._separable(b.unit), self.item
        assert separable is not None
        if item.by_reference:
            key = "array merger", item.reducer.combiner, merger
            combiner = b.unit.shared(key, lambda: separable.array_merger(b.unit, merger))
            b.expand(combiner, item.original, self.copy, name=COMBINE_BLOCK)
        else:
            separable.merge(b, item.original, b.load(self.copy, separable.type), merger)

    def _separable(self, unit: Unit) -> Separable | None:
        combiner, by_reference = self.item.reducer.combiner, self.item.by_reference
        analyze = Separable.of_arrays if by_reference else Separable.of_values
        return unit.shared(("separable", combiner, by_reference), lambda: analyze(combiner))

    def _elementwise(self, unit: Unit) -> Elementwise | None:
        combiner = self.item.reducer.combiner
        if not self.item.by_reference:
            return None
        return unit.shared(("elementwise", combiner), lambda: Elementwise.of(unit, combiner))


@contextmanager
def reduced(b: Builder, clause: ReductionClause, contributors: Contributors) -> Iterator[list[PartialResult]]:
    """Gives the construct's region private copies, and combines and cleans them up on every way out."""
    items = clause.items
    if not items:
        yield []
        return
    if clause.modifier is None:
        items = tuple(item._replace(reducer=item.reducer.tuned(b)) for item in items)
    with b.stack_scope(any(item.reducer.grows_stack for item in items)), ExitStack() as memory:

        def place(item: ReductionItem) -> Value | None:
            if item.allocator is None or item.by_reference:
                return item.allocate(b, repeats=not b.is_outermost)
            return memory.enter_context(allocated(b, item.reducer.type, item.allocator))

        def clean_up() -> None:
            if any(item.reducer.cleanup for item in items):
                with b.section(CLEANUP_BLOCK):
                    for partial in partials:
                        partial.item.clean_up(b, partial.copy)

        with b.section(INIT_BLOCK):
            storage = [place(item) for item in items]
            partials = [PartialResult(i, i.initialize(b, s)) for i, s in zip(items, storage, strict=True)]
            if contributors is Contributors.TEAM and any(item.init_reads_original() for item in items):
                with b.on_leaving(clean_up):
                    runtime_of(b).barrier()
        for partial in partials:
            b.replace(partial.item.argument, partial.copy)

        def finish() -> None:
            with b.section(COMBINE_BLOCK):
                runtime, waits = runtime_of(b), contributors is Contributors.TEAM and clause.ends_in_barrier
                shares = [partial.lent(b) for partial in partials] if runtime.merges_by_calls else partials
                with runtime.gathered(shares) if waits else nullcontext():
                    runtime.combine(shares, contributors)
            clean_up()

        # Under the `task` modifier, the tasks that a thread creates reduce into that thread's copies.
        own = [partial.item._replace(original=partial.copy) for partial in partials]
        shared = [item.original for item in items]
        with (
            b.finally_(finish),
            reducing_group(b, own, shared) if clause.modifier == "task" else nullcontext(),
        ):
            yield partials
