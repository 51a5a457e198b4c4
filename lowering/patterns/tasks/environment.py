"""Running any emitted code as a task, with private copies that are made when the task is created."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial

from mlir import ir

from lowering.abi.tasks import DependenceKind
from lowering.mlir_ir import structure
from lowering.mlir_ir.attributes import enum_name
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.nodes import Region
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.allocate import allocate, free, owns_elements, using_allocator
from lowering.patterns.data.lasting import LastingStorage, always_yields, declaration_of
from lowering.patterns.data.privatization import (
    DEALLOC_BLOCK,
    PrivateClause,
    PrivateItem,
    initialize,
    privatized,
)
from lowering.patterns.tasks.snapshots import temporary_descriptor
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.outline import to_word
from lowering.strategies.host_task import HostTask
from lowering.strategies.tasking import Dependence, TaskShape, tasking_of

_STORAGE, _LASTING, _ALLOCATOR, _COPY = range(4)


def dependences_of(op: Construct) -> list[Dependence]:
    """The `depend` clauses of any operation."""
    addresses, kinds = op.values("depend_vars"), op.items("depend_kinds")
    if len(addresses) != len(kinds):
        raise op.error(f"'{op.name}' needs one kind for each dependence")
    names = (enum_name(kind).removeprefix("taskdepend").upper() for kind in kinds)
    for address in addresses:
        if not structure.is_pointer(address.type):
            raise op.error(f"a dependence on {address.type} must be converted to the llvm dialect first")
    return [Dependence(DependenceKind[name], address) for name, address in zip(names, addresses, strict=True)]


@contextmanager
def as_task(b: Builder, shape: TaskShape, private: PrivateClause | None = None) -> Iterator[Builder]:
    """Gives a builder for the code of a new task.

    That code may use any value from outside, and sees it as it was when the task was created. Memory
    is shared: to keep a copy of some, load it with `b` beforehand.
    """
    private = (private or PrivateClause((), False))._replace(needs_barrier=False)
    if not tasking_of(b).defers:
        if shape.event is not None:
            raise error_at(b.location, "a task on a GPU runs at once, so it cannot be detached")
        with tasking_of(b).at_once(shape), privatized(b, private):
            yield b
        return
    kept = [copy for item in private.items if (copy := _KeptCopy.of(b, item))]
    local = tuple(item for item in private.items if all(item is not copy.item for copy in kept))
    layout = b.types.struct(b.types.ptr if copy.is_elsewhere else copy.type for copy in kept)
    task = HostTask(b, shape, layout)
    for copy, record in _records(task.body, kept, layout, task.data):
        copy.bind(task.body, record)
    with privatized(task.body, private._replace(items=local)), task.body.within(task):
        yield task.body
    if any(copy.needs_release for copy in kept):
        with task.destructor() as (destructor, data), destructor.section(DEALLOC_BLOCK):
            for copy, record in _records(destructor, kept, layout, data):
                copy.release(destructor, record)
    with task.create(partial(temporary_descriptor, b.unit)) as data:
        for index, copy in enumerate(kept):
            if (allocator := copy.item.allocator) is not None:
                record = allocate(b, b.size_of(copy.type), b.alignment_of(copy.type), allocator)
                b.store(to_word(b, allocator), b.gep(record, copy.type, 0, _ALLOCATOR))
                b.store(record, b.gep(data, layout, 0, index))
        _make_copies(b, _records(b, kept, layout, data))


@dataclass(frozen=True)
class _KeptCopy:
    """A private copy in the task's record: its storage, what its regions allocate, and what they yield."""

    item: PrivateItem
    value_type: ir.Type
    """That of the region's argument, which is gone by the time the task is created."""
    lasting: LastingStorage
    type: ir.Type
    is_in_place: bool
    """The regions yield the storage that they were given, so there is no need to record that."""
    dealloc: Region | None

    @classmethod
    def of(cls, b: Builder, item: PrivateItem) -> "_KeptCopy | None":
        """None for a copy that no region sets up, which can wait until the task runs."""
        privatizer, unit, types = item.privatizer.tuned(b, item.allocator, takes_stack=False), b.unit, b.types
        declaration = declaration_of((privatizer.init, privatizer.copy))
        if declaration is None:
            return None
        lasting = unit.shared(
            ("lasting storage", declaration),
            lambda: LastingStorage.of(unit, declaration, (privatizer.init, privatizer.copy)),
        )
        by_address = types.is_pointer(item.argument.type)
        in_place = by_address and (not privatizer.init or always_yields(privatizer.init, 1))
        fields = [privatizer.type if by_address else types.struct(()), lasting.type]
        fields.append(types.struct(()) if item.allocator is None else types.ptr)
        type = types.struct(fields if in_place else [*fields, item.argument.type])
        return cls(item, item.argument.type, lasting, type, in_place, privatizer.dealloc)

    @property
    def needs_release(self) -> bool:
        return bool(self.dealloc) or self.lasting.uses_heap or self.is_elsewhere

    @property
    def is_elsewhere(self) -> bool:
        """Whether an allocator provides the record, so that the task holds only its address."""
        return self.item.allocator is not None

    def storage(self, b: Builder, record: Value) -> Value:
        type = self.value_type
        return b.gep(record, self.type, 0, _STORAGE) if b.types.is_pointer(type) else b.poison(type)

    def value(self, b: Builder, record: Value) -> Value:
        if self.is_in_place:
            return self.storage(b, record)
        return b.load(b.gep(record, self.type, 0, _COPY), self.value_type)

    def bind(self, b: Builder, record: Value) -> None:
        """Lets the region use the copy. A scalar moves to the stack, from where it can go to a register."""
        argument, type, value = self.item.argument, self.item.privatizer.type, self.value(b, record)
        is_plain = self.is_in_place and not self.needs_release and scalar_width(type)
        if is_plain and not any(stack.escapes(argument)):
            value = b.spill(b.load(value, type))
        b.replace(argument, value)

    def recipe(self, b: Builder, region: Region, record: Value) -> AbstractContextManager[Region]:
        """The `init` or `dealloc` region, which takes an array's elements from the allocator, if any."""
        if self.is_elsewhere and owns_elements(self.item.privatizer.init, self.dealloc):
            return using_allocator(b, region, self._allocator(b, record))
        return nullcontext(region)

    def release(self, b: Builder, record: Value) -> None:
        if self.dealloc:
            with self.recipe(b, self.dealloc, record) as dealloc:
                b.expand(dealloc, self.value(b, record), name=DEALLOC_BLOCK)
        self.lasting.release(b, b.gep(record, self.type, 0, _LASTING))
        if self.is_elsewhere:
            free(b, record, self._allocator(b, record))

    def _allocator(self, b: Builder, record: Value) -> Value:
        return b.load(b.gep(record, self.type, 0, _ALLOCATOR), b.types.ptr)


def _records(
    b: Builder, kept: Sequence[_KeptCopy], layout: ir.Type, data: Value
) -> list[tuple[_KeptCopy, Value]]:
    fields = [(copy, b.gep(data, layout, 0, index)) for index, copy in enumerate(kept)]
    return [(copy, b.load(field, b.types.ptr) if copy.is_elsewhere else field) for copy, field in fields]


def _make_copies(b: Builder, records: Sequence[tuple[_KeptCopy, Value]]) -> None:
    with ExitStack() as scopes:
        scopes.enter_context(b.stack_scope(any(copy.item.privatizer.grows_stack for copy, _ in records)))
        items = []
        for copy, record in records:
            lasting = b.gep(record, copy.type, 0, _LASTING)
            init, fill, _ = scopes.enter_context(copy.lasting.regions(b, lasting))
            init = scopes.enter_context(copy.recipe(b, init, record))
            privatizer = copy.item.privatizer._replace(init=init, copy=fill)
            items.append(copy.item._replace(argument=b.poison(copy.value_type), privatizer=privatizer))
        values = initialize(b, items, [copy.storage(b, record) for copy, record in records])
    for (copy, record), value in zip(records, values, strict=True):
        if not copy.is_in_place:
            b.store(b.cast_pointer(value, copy.value_type), b.gep(record, copy.type, 0, _COPY))
