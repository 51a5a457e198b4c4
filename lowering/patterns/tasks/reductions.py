"""Reductions across tasks. libomp keeps a record for each thread, and finds it by the variable's address.

The key is the address of the data, since a called function has its own descriptor for an array. A task
may pass its copy on to a nested one, so each copy must be a key too. libomp sees to that for copies
inside its records; the others are registered as aliases, in a second group within the first.

For other compilers a record is the copy. So ours begin with its data if that may be moved, and our header
follows. Any other record begins with the header, which a mark tells from data.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from mlir import ir

from lowering.abi import tasks
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.allocate import allocate, free
from lowering.patterns.data.lasting import always_yields
from lowering.patterns.data.reducer import ReductionItem
from lowering.patterns.fortran.descriptors import Descriptor, allocated_descriptor
from lowering.patterns.tasks.cells import Cell
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline, to_word
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of
from lowering.strategies.helpers import helper
from lowering.strategies.tasking import tasking_of

# What the owner of a reduction keeps, and the header of each of libomp's records. All fields are words.
_KEY, _ORIGINAL, _LAST_HEADER, _RECORD_COUNT, _ALLOCATOR, _MOVED_SIZE = _CONTEXT_FIELDS = range(6)
_MARK, _CONTEXT, _DATA, _COPY, _PREVIOUS_HEADER = _HEADER_FIELDS = range(5)
_MARK_BITS = 0x6F6D_705F_7265_6421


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
            pairs = [(Cell.of(b.unit, item), context) for item, context in zip(items, contexts, strict=True)]

            def finish() -> None:
                for cell, context in pairs:
                    b.call_function(_callbacks(b, cell)[1], (context,))

            groups.enter_context(b.finally_(finish))
            groups.enter_context(tasking.group())
            scattered = [context for cell, context in pairs if not _is_movable(cell)]
            if aliases or scattered:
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
            type = allocated_descriptor(item.reducer.alloc)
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
        with b.if_(b.compare("ne", found, self._key), "omp.task.join"):
            place = b.spill(found)
            with (
                b.if_(_is_header(b, found), "omp.task.header"),
                b.if_(b.compare("eq", _get(b, found, _DATA), b.zero()), "omp.task.alias"),
            ):
                key = _get(b, _get(b, found, _CONTEXT), _KEY)
                b.store(b.call(tasks.REDUCTION_COPY, thread_id, None, key), place)
            record = b.load(place, b.types.ptr)
            with b.if_(_is_header(b, record), "omp.task.header"):
                is_whole = descriptor is None and self.item.reducer.data_pointer
                b.store(_get(b, record, _COPY if is_whole else _DATA), place)
            if descriptor is not None:  # The task keeps its own view of the bounds.
                Descriptor.known(result, descriptor.type).point_at_contiguous(b, b.load(place, b.types.ptr))
            else:
                b.store(b.load(place, b.types.ptr), result)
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


def _number(b: Builder, record: Value, field: int) -> Value:
    return b.load(b.gep(record, b.types.ptr, field), b.types.i64)


def _is_header(b: Builder, record: Value) -> Int:
    return b.compare("eq", _number(b, record, _MARK), _mark(b, record))


def _mark(b: Builder, header: Value) -> Value:
    return b.materialize(b.add(b.to_bits(header), _MARK_BITS))


def _is_movable(cell: Cell) -> bool:
    """Whether a copy's data is a value, a descriptor's elements, or all that its `alloc` region makes."""
    item, reducer = cell.item, cell.item.reducer
    if item.allocator is not None:
        return False
    if not item.by_reference or allocated_descriptor(reducer.alloc):
        return True
    is_one_block = len(cell.lasting.allocations) == 1 and not cell.lasting.uses_heap
    is_allocas = bool(reducer.alloc.find("llvm.alloca")) and always_yields(reducer.init, 1)
    return is_one_block and is_allocas and not reducer.data_pointer


def _moved_size(b: Builder, cell: Cell) -> Int:
    item = cell.item
    if not _is_movable(cell):
        return 0
    if (type := allocated_descriptor(item.reducer.alloc)) is None:
        return b.size_of(cell.lasting.type if item.by_reference else item.reducer.type)
    array = Descriptor.known(item.original, type)
    size: Int = array.element_size(b)
    for index in range(array.rank):
        size = b.mul(size, b.smax(array.dimension(b, index, "extent"), 0))
    return size


def _header_offset(b: Builder, cell: Cell, context: Value) -> Int:
    lines = b.add(b.udiv(_number(b, context, _MOVED_SIZE), tasks.ALLOCATION_ALIGNMENT), 1)
    return b.mul(lines, tasks.ALLOCATION_ALIGNMENT) if _is_movable(cell) else 0


def _data_address(b: Builder, item: ReductionItem, variable: Value) -> Value:
    if item.by_reference and item.reducer.data_pointer:
        return b.load(b.expand(item.reducer.data_pointer, variable)[0], b.types.ptr)
    return variable if allocated_descriptor(item.reducer.alloc) is None else b.load(variable, b.types.ptr)


def _register(b: Builder, items: Sequence[ReductionItem]) -> list[Value]:
    inputs = b.alloca(b.types.array(len(items), b.types.of(tasks.REDUCTION_FIELDS)))
    contexts = []
    for index, item in enumerate(items):
        cell, key = Cell.of(b.unit, item), _data_address(b, item, item.original)
        context = b.alloca(b.types.array(len(_CONTEXT_FIELDS), b.types.ptr))
        allocator = b.zero() if item.allocator is None else to_word(b, item.allocator)
        size = b.materialize(_moved_size(b, cell))
        for field, value in enumerate((key, item.original, b.zero(), b.constant(0), allocator, size)):
            _set(b, context, field, value)
        whole = b.add(_header_offset(b, cell, context), b.size_of(_own_type(b, cell)))
        _describe(b, inputs, index, (key, context), whole, _callbacks(b, cell)[0], 0)
        contexts.append(context)
    b.run(tasks.REDUCTION_INIT, runtime_of(b).thread_id(), len(items), inputs)
    return contexts


def _register_aliases(b: Builder, aliases: Sequence[tuple[Value, Value]], scattered: Sequence[Value]) -> None:
    """Registers each address with its context, and every copy that belongs to a context in `scattered`."""
    size, init = (
        8 * len(_HEADER_FIELDS),
        helper(b.unit, "omp.task.reduction.alias", _begin_header, *[b.types.ptr] * 2)[0],
    )
    starts: list[Int] = [len(aliases)]
    for context in scattered:
        starts.append(b.add(starts[-1], _number(b, context, _RECORD_COUNT)))
    with b.if_(b.compare("ne", starts[-1], 0), "omp.task.aliases"), b.stack_scope():
        inputs = b.dynamic_alloca(b.types.of(tasks.REDUCTION_FIELDS), starts[-1])
        for index, alias in enumerate(aliases):
            _describe(b, inputs, index, alias, size, init, tasks.LAZY_COPIES)
        for start, context in zip(starts, scattered, strict=False):
            with b.loop("omp.task.alias", start, _get(b, context, _LAST_HEADER)) as loop:
                position, record = loop.values
                b.continue_if(loop, b.compare("ne", record, b.zero()))
                alias = _get(b, record, _DATA), context
                _describe(b, inputs, position, alias, size, init, tasks.LAZY_COPIES)
                loop.next = [b.add(position, 1), _get(b, record, _PREVIOUS_HEADER)]
        b.run(tasks.REDUCTION_INIT, runtime_of(b).thread_id(), starts[-1], inputs)


def _describe(
    b: Builder,
    inputs: Value,
    index: Int,
    key_and_context: tuple[Value, Value],
    size: Int,
    init: str,
    flags: int,
) -> None:
    """libomp gets nothing to combine: after `omp_set_num_threads`, it may end fewer records than it began."""
    ignore, _ = helper(b.unit, "omp.task.reduction.ignore", lambda *_: None, b.types.ptr, b.types.ptr)
    functions = b.address_of(init), b.zero(), b.address_of(ignore)
    values = *key_and_context, b.materialize(size), *functions, b.constant(flags, b.types.i32)
    for field, value in enumerate(values):
        b.store(value, b.gep(inputs, b.types.of(tasks.REDUCTION_FIELDS), index, field))


def _own_type(b: Builder, cell: Cell) -> ir.Type:
    """The header, and the cell or its address."""
    held = cell.type if cell.item.allocator is None else b.types.ptr
    return b.types.struct((b.types.array(len(_HEADER_FIELDS), b.types.ptr), held))


def _begin_header(b: Builder, header: Value, context: Value) -> None:
    """That of an alias has no more than this."""
    for field, value in ((_MARK, _mark(b, header)), (_CONTEXT, context), (_DATA, b.zero())):
        _set(b, header, field, value)


def _callbacks(owner: Builder, cell: Cell) -> tuple[str, str]:
    """libomp calls the first for every thread's record while it registers. The second ends them all."""
    type, is_allocated, pointer = _own_type(owner, cell), cell.item.allocator is not None, owner.types.ptr

    def place(b: Builder, header: Value) -> Value:
        field = b.gep(header, type, 0, 1)
        return b.load(field, pointer) if is_allocated else field

    def init(b: Builder, record: Value, context: Value) -> None:
        header = b.gep(record, b.types.i8, _header_offset(b, cell, context))
        if is_allocated:
            memory = allocate(
                b, b.size_of(cell.type), b.alignment_of(cell.type), _get(b, context, _ALLOCATOR)
            )
            b.store(memory, b.gep(header, type, 0, 1))
        copy = cell.make(b, place(b, header), _get(b, context, _ORIGINAL))
        _begin_header(b, header, context)
        data = _data_address(b, cell.item, copy)
        for field, value in enumerate((data, copy, _get(b, context, _LAST_HEADER)), _DATA):
            _set(b, header, field, value)
        b.memcpy(record, data, _number(b, context, _MOVED_SIZE))
        _set(b, context, _LAST_HEADER, header)
        _set(b, context, _RECORD_COUNT, b.materialize(b.add(_number(b, context, _RECORD_COUNT), 1)))

    def finish(b: Builder, context: Value) -> None:
        with b.loop("omp.task.records", _get(b, context, _LAST_HEADER)) as loop:
            (header,) = loop.values
            b.continue_if(loop, b.compare("ne", header, b.zero()))
            with b.if_(b.compare("eq", _is_header(b, header), 0), "omp.task.overwritten"):
                b.create("llvm.intr.trap")  # Another compiler's task took the header for the copy.
            record = b.gep(header, b.types.i8, b.sub(0, _header_offset(b, cell, context)))
            b.memcpy(_get(b, header, _DATA), record, _number(b, context, _MOVED_SIZE))
            cell.combine(b, _get(b, context, _ORIGINAL), place(b, header))
            cell.destroy(b, place(b, header))
            if is_allocated:
                free(b, place(b, header), _get(b, context, _ALLOCATOR))
            loop.next = [_get(b, header, _PREVIOUS_HEADER)]

    return owner.unit.shared(
        ("task reduction", cell.lasting.declaration, cell.item.by_reference, is_allocated),
        lambda: (_callback(owner, "init", init, 2), _callback(owner, "combine", finish, 1)),
    )


def _callback(owner: Builder, name: str, emit: Callable[..., None], pointers: int) -> str:
    function = Outline(owner, f"omp.task.reduction.{name}", (owner.types.ptr,) * pointers)
    emit(function.builder, *function.frame.parameters)
    function.builder.return_()
    function.close()
    return function.name
