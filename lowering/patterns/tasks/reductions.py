"""Reductions across tasks. libomp keeps a record for each thread, and finds it by the variable's address.

The key is the address of the data, since a called function has its own descriptor for an array. A task
may pass its copy on to a nested one, so each copy must be a key too. libomp sees to that for copies
inside its records; the others are registered as aliases, in a second group within the first.

For other compilers a record is the copy. So ours begin with the copy if that is a number, and their header
lies in the rest of the cache line, which libomp leaves zero in the records of others.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from mlir import ir

from lowering.abi import tasks
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.allocate import allocate, free
from lowering.patterns.data.reducer import ReductionItem
from lowering.patterns.fortran.descriptors import Descriptor, allocated_descriptor
from lowering.patterns.tasks.cells import Cell
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline, to_word
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of
from lowering.strategies.tasking import tasking_of

# What the owner of a reduction keeps, and the header of each of libomp's records. All fields are words.
_KEY, _ORIGINAL, _LAST_RECORD, _RECORD_COUNT, _ALLOCATOR = _CONTEXT_FIELDS = range(5)
_CONTEXT, _DATA, _COPY, _PREVIOUS_RECORD = _HEADER_FIELDS = range(4, 8)


@contextmanager
def reducing_group(
    b: Builder, items: Sequence[ReductionItem], synonyms: Sequence[Value] = ()
) -> Iterator[None]:
    """A taskgroup whose tasks reduce into the items' originals, which they may also name by `synonyms`."""
    tasking = tasking_of(b)
    with ExitStack() as groups:
        groups.enter_context(tasking.group())
        if items and tasking.defers:
            contexts = _register(b, items)
            aliases = [
                (_data_address(b, i, s), c) for i, s, c in zip(items, synonyms, contexts, strict=False)
            ]
            scattered = [
                context for item, context in zip(items, contexts, strict=True) if _is_scattered(item)
            ]
            if aliases or scattered:
                groups.enter_context(tasking.group())
                _register_aliases(b, aliases, scattered)
        elif synonyms:
            b.unit.shared(_has_task_modifier, lambda: True)
            # Tasks merge into the originals as they end, which must be over before threads do.
            groups.enter_context(b.finally_(runtime_of(b).barrier))
        yield


class Participation:
    """A task's part in one reduction. Make it where the task is created, and enter `joined` in the task."""

    def __init__(self, b: Builder, item: ReductionItem) -> None:
        self.item = item
        if tasking_of(b).defers:
            self._key = _data_address(b, item, item.original)
            type = _descriptor_type(b, item)
            self._descriptor = None if type is None else b.load(item.original, type)

    @contextmanager
    def joined(self, b: Builder) -> Iterator[Value]:
        """Gives the address of the variable that the task updates."""
        if tasking_of(b).defers:
            yield self._thread_copy(b)
        elif not b.unit.shared(_has_task_modifier, lambda: _has_task_modifier(b.unit)):
            yield self.item.original  # Its group belongs to this thread, which runs one task at a time.
        else:
            cell = Cell.of(b.unit, self.item)
            record = b.alloca(cell.type)
            yield cell.make(b, record, self.item.original)
            with runtime_of(b).critical(".task.reduction"):
                cell.combine(b, self.item.original, record)
            cell.destroy(b, record)

    def _thread_copy(self, b: Builder) -> Value:
        thread_id, descriptor = runtime_of(b).thread_id(), self._descriptor
        result = b.spill(self.item.original if descriptor is None else descriptor)
        found = b.call(tasks.REDUCTION_COPY, thread_id, None, self._key)
        with b.if_(b.compare("ne", found, self._key), "omp.task.join"), ExitStack() as conditions:
            if _is_number(self.item):
                b.store(found, result)
                is_ours = b.compare("ne", _get(b, found, _CONTEXT), b.zero())
                conditions.enter_context(b.if_(is_ours, "omp.task.record"))
            record = b.spill(found)
            with b.if_(b.compare("eq", _get(b, found, _DATA), b.zero()), "omp.task.alias"):
                key = _get(b, _get(b, found, _CONTEXT), _KEY)
                b.store(b.call(tasks.REDUCTION_COPY, thread_id, None, key), record)
            record = b.load(record, b.types.ptr)
            if descriptor is not None:  # The task keeps its own view of the bounds.
                Descriptor.known(result, descriptor.type).point_at_contiguous(b, _get(b, record, _DATA))
            else:
                b.store(_get(b, record, _COPY if self.item.reducer.data_pointer else _DATA), result)
        return b.load(result, b.types.ptr) if descriptor is None else result


def _has_task_modifier(unit: Unit) -> bool:
    """Only under that modifier can the tasks of several threads name the same variable."""
    return any(
        op.enum("reduction_mod") == "task" for op in Op.of(unit.module).nested() if op.name.startswith("omp.")
    )


def _get(b: Builder, record: Value, field: int) -> Value:
    return b.load(b.gep(record, b.types.ptr, field), b.types.ptr)


def _set(b: Builder, record: Value, field: int, value: Value) -> None:
    b.store(value, b.gep(record, b.types.ptr, field))


def _record_count(b: Builder, context: Value) -> Value:
    return b.load(b.gep(context, b.types.ptr, _RECORD_COUNT), b.types.i64)


def _is_number(item: ReductionItem) -> bool:
    return not item.by_reference and 0 < (scalar_width(item.reducer.type) or 0) <= 128


def _is_scattered(item: ReductionItem) -> bool:
    """Whether the data of its copies may lie outside libomp's records."""
    return item.by_reference or item.allocator is not None


def _descriptor_type(b: Builder, item: ReductionItem) -> ir.Type | None:
    return allocated_descriptor(item.reducer.alloc)


def _data_address(b: Builder, item: ReductionItem, variable: Value) -> Value:
    if item.by_reference and item.reducer.data_pointer:
        return b.load(b.expand(item.reducer.data_pointer, variable)[0], b.types.ptr)
    return variable if _descriptor_type(b, item) is None else b.load(variable, b.types.ptr)


def _register(b: Builder, items: Sequence[ReductionItem]) -> list[Value]:
    inputs = b.alloca(b.types.array(len(items), b.types.of(tasks.REDUCTION_FIELDS)))
    contexts = []
    for index, item in enumerate(items):
        cell, key = Cell.of(b.unit, item), _data_address(b, item, item.original)
        context = b.alloca(b.types.array(len(_CONTEXT_FIELDS), b.types.ptr))
        allocator = b.zero() if item.allocator is None else to_word(b, item.allocator)
        for field, value in enumerate((key, item.original, b.zero(), b.constant(0), allocator)):
            _set(b, context, field, value)
        _describe(b, inputs, index, (key, context), _record_type(b, cell), _callbacks(b, cell), 0)
        contexts.append(context)
    b.run(tasks.REDUCTION_INIT, runtime_of(b).thread_id(), len(items), inputs)
    return contexts


def _register_aliases(b: Builder, aliases: Sequence[tuple[Value, Value]], scattered: Sequence[Value]) -> None:
    """Registers each address with its context, and every copy that belongs to a context in `scattered`."""
    header, callbacks = b.types.array(_HEADER_FIELDS.stop, b.types.ptr), _alias_callbacks(b)
    starts: list[Int] = [len(aliases)]
    for context in scattered:
        starts.append(b.add(starts[-1], _record_count(b, context)))
    with b.if_(b.compare("ne", starts[-1], 0), "omp.task.aliases"), b.stack_scope():
        inputs = b.dynamic_alloca(b.types.of(tasks.REDUCTION_FIELDS), starts[-1])
        for index, alias in enumerate(aliases):
            _describe(b, inputs, index, alias, header, callbacks, tasks.LAZY_COPIES)
        for start, context in zip(starts, scattered, strict=False):
            with b.loop("omp.task.alias", start, _get(b, context, _LAST_RECORD)) as loop:
                position, record = loop.values
                b.continue_if(loop, b.compare("ne", record, b.zero()))
                alias = _get(b, record, _DATA), context
                _describe(b, inputs, position, alias, header, callbacks, tasks.LAZY_COPIES)
                loop.next = [b.add(position, 1), _get(b, record, _PREVIOUS_RECORD)]
        b.run(tasks.REDUCTION_INIT, runtime_of(b).thread_id(), starts[-1], inputs)


def _describe(
    b: Builder,
    inputs: Value,
    index: Int,
    key_and_context: tuple[Value, Value],
    record: ir.Type,
    callbacks: tuple[str, str],
    flags: int,
) -> None:
    init, finish = map(b.address_of, callbacks)
    values = *key_and_context, b.size_of(record), init, b.zero(), finish, b.constant(flags, b.types.i32)
    for field, value in enumerate(values):
        b.store(value, b.gep(inputs, b.types.of(tasks.REDUCTION_FIELDS), index, field))


def _comes_first(cell: Cell) -> bool:
    return _is_number(cell.item) and cell.item.allocator is None and not cell.lasting.allocations


def _record_type(b: Builder, cell: Cell) -> ir.Type:
    start = b.types.array(_HEADER_FIELDS.stop, b.types.ptr)
    held = cell.type if cell.item.allocator is None else b.types.ptr
    return start if _comes_first(cell) else b.types.struct((start, held))


def _callbacks(owner: Builder, cell: Cell) -> tuple[str, str]:
    """libomp calls the first for every thread's record while it registers, and the second at the end."""
    type, is_allocated = _record_type(owner, cell), cell.item.allocator is not None

    def place(b: Builder, record: Value) -> Value:
        field = record if _comes_first(cell) else b.gep(record, type, 0, 1)
        return b.load(field, b.types.ptr) if is_allocated else field

    def init(b: Builder, record: Value, context: Value) -> None:
        if is_allocated:
            memory = allocate(
                b, b.size_of(cell.type), b.alignment_of(cell.type), _get(b, context, _ALLOCATOR)
            )
            b.store(memory, b.gep(record, type, 0, 1))
        copy = cell.make(b, place(b, record), _get(b, context, _ORIGINAL))
        header = context, _data_address(b, cell.item, copy), copy, _get(b, context, _LAST_RECORD)
        for field, value in enumerate(header, _HEADER_FIELDS.start):
            _set(b, record, field, value)
        _set(b, context, _LAST_RECORD, record)
        _set(b, context, _RECORD_COUNT, b.materialize(b.add(_record_count(b, context), 1)))

    def finish(b: Builder, _key: Value, any_record: Value) -> None:
        # The first call ends them all: after `omp_set_num_threads`, libomp may end fewer than it began.
        context = _get(b, any_record, _CONTEXT)
        with b.loop("omp.task.records", _get(b, context, _LAST_RECORD)) as loop:
            (record,) = loop.values
            b.continue_if(loop, b.compare("ne", record, b.zero()))
            cell.combine(b, _get(b, context, _ORIGINAL), place(b, record))
            cell.destroy(b, place(b, record))
            if is_allocated:
                free(b, place(b, record), _get(b, context, _ALLOCATOR))
            loop.next = [_get(b, record, _PREVIOUS_RECORD)]
        _set(b, context, _LAST_RECORD, b.zero())

    return owner.unit.shared(
        ("task reduction", cell.lasting.declaration, cell.item.by_reference, is_allocated),
        lambda: (_callback(owner, "init", init), _callback(owner, "combine", finish)),
    )


def _alias_callbacks(owner: Builder) -> tuple[str, str]:
    def init(b: Builder, record: Value, context: Value) -> None:
        _set(b, record, _CONTEXT, context)
        _set(b, record, _DATA, b.zero())

    return owner.unit.shared(
        "task reduction alias",
        lambda: (_callback(owner, "alias", init), _callback(owner, "ignore", lambda *_: None)),
    )


def _callback(owner: Builder, name: str, emit: Callable[[Builder, Value, Value], None]) -> str:
    function = Outline(owner, f"omp.task.reduction.{name}", (owner.types.ptr, owner.types.ptr))
    emit(function.builder, *function.frame.parameters)
    function.builder.return_()
    function.close()
    return function.name
