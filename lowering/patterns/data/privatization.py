"""`omp.private`: the private copies of every construct, from storage to release."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir.nodes import Op, Region
from lowering.mlir_ir.types import Value
from lowering.patterns.allocate import (
    UnlistedCopy,
    allocated,
    allocators_of,
    moved_to_allocator,
    owns_elements,
    unlisted_copies,
    using_allocator,
)
from lowering.patterns.data.lasting import LastingStorage, declaration_of
from lowering.patterns.fortran.arrays import StackArray, shortcut_assignment
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

INIT_BLOCK = "omp.private.init"
COPY_BLOCK = "omp.private.copy"
DEALLOC_BLOCK = "omp.private.dealloc"


class Privatizer(NamedTuple):
    """An `omp.private`. A region that it lacks is empty or None."""

    type: ir.Type
    init: Region
    copy: Region
    dealloc: Region | None
    grows_stack: bool

    @classmethod
    def named(cls, unit: Unit, name: str, user: Op) -> "Privatizer":
        def decode() -> Privatizer:
            op = unit.lookup(name, "omp.private", user)
            init, copy, dealloc = op.regions
            return cls(op.type("type"), init, copy, dealloc, any(stack.grows(r) for r in (init, copy)))

        return unit.shared(("privatizer", name), decode)

    def tuned(self, b: Builder, allocator: Value | None, *, takes_stack: bool) -> "Privatizer":
        """The same recipe, with cheaper ways to allocate and copy an array where those apply."""
        shortcut_assignment(b, self.type, self.copy)
        array = allocator is None and self.dealloc and StackArray.of(b.unit, self.init, self.dealloc)
        if not array or (takes_stack and not array.fits(b)):
            return self
        return self._replace(init=array.regions[0], copy=array.regions[1], dealloc=None)


class PrivateItem(NamedTuple):
    """One variable of a clause: the original, and the region's argument that stands for the copy."""

    original: Value
    argument: Value
    privatizer: Privatizer
    allocator: Value | None = None

    @property
    def is_released(self) -> bool:
        """Whether the copy ends with its construct, and not with the function."""
        return bool(self.privatizer.dealloc) or self.privatizer.grows_stack or self.allocator is not None


class PrivateClause(NamedTuple):
    items: tuple[PrivateItem, ...]
    needs_barrier: bool
    unlisted: tuple[UnlistedCopy, ...] = ()

    @classmethod
    def of(cls, op: Construct, unit: Unit) -> Self:
        originals, names = op.values("private_vars"), op.symbols("private_syms")
        if not originals and not op.positions("allocate_vars"):
            return cls((), op.flag("private_needs_barrier"))
        if len(originals) != len(names):
            raise op.error(f"'{op.name}' needs one privatizer for each private variable")
        privatizers = (Privatizer.named(unit, name, op) for name in names)
        items = map(
            PrivateItem,
            originals,
            op.arguments("private_vars"),
            privatizers,
            allocators_of(op, unit, originals),
        )
        unlisted = unlisted_copies(op, unit) if op.positions("allocate_vars") else ()
        return cls(tuple(items), op.flag("private_needs_barrier"), unlisted)


@contextmanager
def privatized(b: Builder, clause: PrivateClause) -> Iterator[list[Value]]:
    """Makes the private copies, lets the construct's region use them, and releases them on every way out."""
    if not clause.items and not clause.unlisted:
        yield []
        return
    with ExitStack() as scopes:
        for copy in clause.unlisted:
            scopes.enter_context(moved_to_allocator(b, copy))
        tuned = [
            i._replace(privatizer=i.privatizer.tuned(b, i.allocator, takes_stack=True)) for i in clause.items
        ]
        scopes.enter_context(b.stack_scope(any(item.privatizer.grows_stack for item in tuned)))
        with ExitStack() as recipes:
            placed = [_place(b, item, scopes, recipes) for item in tuned]
            items, storage = [item for item, _ in placed], [slot for _, slot in placed]
            copies = initialize(b, items, storage, barrier=clause.needs_barrier)
        with bound(b, items, copies):
            yield copies


def initialize(
    b: Builder, items: Sequence[PrivateItem], storage: Sequence[Value], *, barrier: bool = False
) -> list[Value]:
    """Runs every `init` region on `storage`, then every `copy` region, and gives the private copies."""
    copies = list(storage)
    if any(item.privatizer.init for item in items):
        with b.section(INIT_BLOCK):
            for index, item in enumerate(items):
                if init := item.privatizer.init:
                    (copies[index],) = b.expand(init, item.original, copies[index], name=INIT_BLOCK)
    if barrier or any(item.privatizer.copy for item in items):
        with b.section(COPY_BLOCK):
            for index, item in enumerate(items):
                filled = b.expand(item.privatizer.copy, item.original, copies[index], name=COPY_BLOCK)
                if filled and not b.types.is_pointer(item.argument.type):
                    (copies[index],) = filled
            if barrier:
                with b.on_leaving(lambda: release(b, items, copies)):
                    runtime_of(b).barrier()
    return copies


@contextmanager
def bound(b: Builder, items: Sequence[PrivateItem], copies: Sequence[Value]) -> Iterator[None]:
    """Lets the construct's region use `copies`, and runs their `dealloc` regions on every way out."""
    for item, copy in zip(items, copies, strict=True):
        b.replace(item.argument, copy)
    with b.finally_(lambda: release(b, items, copies)):
        yield


def release(b: Builder, items: Sequence[PrivateItem], copies: Sequence[Value]) -> None:
    if any(item.privatizer.dealloc for item in items):
        with b.section(DEALLOC_BLOCK):
            for item, copy in zip(items, copies, strict=True):
                if item.privatizer.dealloc:
                    b.expand(item.privatizer.dealloc, copy, name=DEALLOC_BLOCK)


def _place(b: Builder, item: PrivateItem, scopes: ExitStack, recipes: ExitStack) -> tuple[PrivateItem, Value]:
    """Storage for one copy, and the item with the regions that set it up there."""
    privatizer, allocator = item.privatizer, item.allocator
    if not b.types.is_pointer(item.argument.type):
        storage = b.poison(item.argument.type)  # Privatized by value: its regions yield the copy.
    elif allocator is None:
        b.frame.holds_storage = True
        storage = b.alloca(privatizer.type)
    else:
        storage = scopes.enter_context(allocated(b, privatizer.type, allocator))
    if allocator is None:
        return item, storage
    if declaration := declaration_of((privatizer.init, privatizer.copy)):
        # An array's elements may be an alloca of the `init` region, and belong in the allocator's memory too.
        lasting = LastingStorage.of(b.unit, declaration, (privatizer.init, privatizer.copy))
        if lasting.allocations:
            record = scopes.enter_context(allocated(b, lasting.type, allocator))
            init, copy, _ = recipes.enter_context(lasting.regions(b, record))
            scopes.enter_context(b.finally_(lambda: lasting.release(b, record)))
            privatizer = privatizer._replace(init=init, copy=copy)
    if privatizer.dealloc and owns_elements(privatizer.init, privatizer.dealloc):
        privatizer = privatizer._replace(
            init=recipes.enter_context(using_allocator(b, privatizer.init, allocator)),
            dealloc=scopes.enter_context(using_allocator(b, privatizer.dealloc, allocator)),
        )
    return item._replace(privatizer=privatizer), storage
