"""`omp.declare_reduction`: its recipes, and running them on one copy."""

from typing import NamedTuple

from mlir import ir

from lowering.abi.common import MALLOC
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir.nodes import Region, users
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.arrays import StackArray
from lowering.patterns.simple_update import simple_update
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

INIT_BLOCK = "omp.reduction.init"
COMBINE_BLOCK = "omp.reduction.combine"
CLEANUP_BLOCK = "omp.reduction.cleanup"


class Reducer(NamedTuple):
    """An `omp.declare_reduction`. A region that it lacks is empty or None."""

    type: ir.Type
    alloc: Region
    init: Region
    combiner: Region
    atomic: Region
    cleanup: Region | None
    data_pointer: Region
    grows_stack: bool
    instruction: str | None
    """The `atomicrmw` operation that does what the combiner does, if there is one."""

    @classmethod
    def named(cls, unit: Unit, name: str, user: Construct) -> "Reducer":
        def decode() -> Reducer:
            op = unit.lookup(name, "omp.declare_reduction", user)
            alloc, init, combiner, atomic, cleanup, data = regions = op.regions
            update = simple_update(combiner)
            instruction = update.operation if update and update.operand == combiner.arguments[1] else None
            grows = any(stack.grows(region) for region in regions)
            return cls(op.type("type"), alloc, init, combiner, atomic, cleanup, data, grows, instruction)

        return unit.shared(("reducer", name), decode)

    def tuned(self, b: Builder) -> "Reducer":
        """The same recipe, with a small array on the stack."""
        array = self.cleanup and StackArray.of(b.unit, self.init, self.cleanup)
        return self._replace(init=array.regions[1], cleanup=None) if array and array.fits(b) else self


class ReductionItem(NamedTuple):
    """One variable of a clause: the original, and the region's argument that stands for the copy."""

    original: Value
    argument: Value
    reducer: Reducer
    by_reference: bool
    """The reducer's regions take addresses, rather than the values stored there."""
    allocator: Value | None = None

    def allocate(self, b: Builder, *, repeats: bool) -> Value | None:
        """Storage for one copy; None where the `init` region brings its own.

        Where the construct `repeats` within the function, what `cleanup` undoes must be done each time.
        """
        reducer = self.reducer
        b.frame.holds_storage = True
        if not self.by_reference:
            return b.alloca(reducer.type)
        if not reducer.alloc:
            return None
        has_effects = bool(reducer.alloc.find("llvm.call"))
        if has_effects and repeats and (reducer.cleanup or not runtime_of(b).is_ready_at_entry):
            return b.expand(reducer.alloc, name=INIT_BLOCK)[0]
        return b.expand_in_entry(reducer.alloc)[0]

    def initialize(self, b: Builder, storage: Value | None, original: Value | None = None) -> Value:
        """Gives a copy its neutral value, and returns its address."""
        init, original = self.reducer.init, original or self.original
        if self.by_reference:
            return b.expand(init, original, *([storage] if storage else []), name=INIT_BLOCK)[0]
        assert storage is not None
        type = self.reducer.type
        mold = b.load(original, type) if init.uses_argument(0) else b.poison(type)
        b.store(b.expand(init, mold, name=INIT_BLOCK)[0], storage)
        return storage

    def combine(self, b: Builder, into: Value, other: Value) -> None:
        """Combines the variable at `other` into the one at `into`."""
        combiner, type = self.reducer.combiner, self.reducer.type
        if self.by_reference:
            b.expand(combiner, into, other, name=COMBINE_BLOCK)
        else:
            b.store(b.expand(combiner, b.load(into, type), b.load(other, type), name=COMBINE_BLOCK)[0], into)

    def clean_up(self, b: Builder, copy: Value) -> None:
        if self.reducer.cleanup:
            subject = copy if self.by_reference else b.load(copy, self.reducer.type)
            b.expand(self.reducer.cleanup, subject, name=CLEANUP_BLOCK)

    def init_reads_original(self) -> bool:
        """Whether the neutral value depends on the original's, which other threads are about to change."""
        init = self.reducer.init
        if not self.by_reference:
            return init.uses_argument(0)
        # Flang copies a descriptor to learn the shape, and reducing leaves the shape alone.
        # Only a user's initializer, which is called for each element, follows it to the data.
        callees = (call.callee or "" for call in init.find("llvm.call"))
        if not all(name.startswith((LIBRARY_PREFIX, "llvm.")) or name == MALLOC.name for name in callees):
            return True
        return any(user.name != "llvm.intr.memcpy" for user in users(init.arguments[0]))
