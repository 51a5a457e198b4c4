"""Local variables, the heap, and the variables of a module."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import (
    Any,
    TypeVar,
    cast,
    overload,
)

from lowering.abi import common
from lowering.frontend.arrays import Array, Shaped, array_at
from lowering.frontend.control import Control
from lowering.frontend.cursor import Workspace
from lowering.frontend.errors import describe, misuse
from lowering.frontend.indexing import as_index
from lowering.frontend.numeric import count
from lowering.frontend.places import (
    Field,
    Place,
    Struct,
    T,
    Variable,
    place_at,
    storable,
    write,
)
from lowering.frontend.pointers import Pointer, pointer_to
from lowering.frontend.scalars import Number, Operand, Whole
from lowering.frontend.values import V
from lowering.mlir_ir.nodes import Block
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import Int, constant_value

S = TypeVar("S", bound=Struct)

_MOST_ELEMENTS = 2**56
_NO_MEMORY = "no memory for an array"


@dataclass(frozen=True, eq=False)
class Global:
    """A variable of a module, for `Builder.access`."""

    name: str
    type: Field
    is_threadprivate: bool
    _workspace: Workspace = field(repr=False)
    _symbol: str = field(repr=False)


class Memory(Control):
    @overload
    def variable(self, type: type[V], initial: Number | None = None) -> Variable[V]: ...

    @overload
    def variable(self, type: type[S], initial: S | None = None) -> S: ...

    def variable(self, type: Any, initial: object = None) -> Place:
        """A local variable, all zero unless `initial` is given."""
        cursor, held = self._cursor, storable(type)._llvm_type(self._cursor.types)
        slot = cursor.allocate(held)
        if initial is None and issubclass(type, Struct) and type._holds_arrays():
            cursor.emit.clear(slot, cursor.emit.size_of(held))
        elif initial is None:
            cursor.emit.store(cursor.emit.zero(held), slot)
        else:
            write(cursor, type, slot, initial)
        return cast(Place, place_at(cursor, type, slot))

    def array(self, type: type[T], *shape: Whole) -> Array[T]:
        """A local array, all zero. With run-time extents, it is on the heap until the block ends."""
        cursor, e, element = self._cursor, self._cursor.emit, storable(type)._llvm_type(self._cursor.types)
        extents = [as_index(cursor, extent) for extent in shape]
        fixed = [extent for extent in extents if isinstance(extent, int)]
        if len(fixed) == len(extents) and 0 < math.prod(fixed) <= _MOST_ELEMENTS:
            whole = cursor.types.array(math.prod(fixed), element)
            array, size = pointer_to(type)(cursor.allocate(whole), cursor).array(*fixed), e.size_of(whole)
        else:
            array, size = self._allocate(type, extents)
            self._own(array)
        e.clear(array._address(), size)
        return array

    def _allocate(self, type: type[T], extents: Sequence[Int]) -> tuple[Array[T], Value]:
        """On the heap. Also gives its bytes."""
        cursor, e, types = self._cursor, self._cursor.emit, self._cursor.types
        size, overflows = e.size_of(type._llvm_type(types)), cast(Int, False)
        for extent in extents:
            if not isinstance(extent, int):
                cursor.require(
                    e.materialize(e.compare("sge", extent, 0)), ValueError, "an extent is negative"
                )
            both = e.compute(
                "llvm.intr.umul.with.overflow",
                types.struct((types.i64, types.i1)),
                size,
                e.materialize(extent),
            )
            size, overflows = e.extract(both, types.i64, 0), e.either(overflows, e.extract(both, types.i1, 1))
        is_huge = e.either(overflows, e.compare("slt", size, 0))
        cursor.require(e.materialize(e.compare("eq", is_huge, 0)), MemoryError, _NO_MEMORY)
        start = self._call_runtime(common.MALLOC, e.materialize(e.smax(size, 1))).result
        cursor.require(e.materialize(e.compare("ne", start, e.zero())), MemoryError, _NO_MEMORY)
        return array_at(cursor, type, start, extents), size

    def _own(self, array: Array[Any]) -> None:
        """The innermost block frees it."""
        start = array._address()
        self._defer(lambda: self._call_runtime(common.FREE, start), array)

    def copy(self, target: Place, source: "Place | Number | None") -> None:
        """Assigns a whole place. An array takes one of its shape, or one value for all its elements."""
        cursor, type = self._cursor, checked_place(target)._content()
        if not isinstance(target, Shaped):
            is_variable = isinstance(source, Variable) and source.element is type
            write(cursor, type, target._address(cursor), cast(Any, source).value if is_variable else source)
            return
        if isinstance(source, Shaped):
            if source.rank != target.rank or source.element is not type:
                raise misuse(f"expected an array like {describe(target)}, not {describe(source)}")
            for own, other in zip(target._sizes(), source._sizes(), strict=True):
                if (
                    constant_value(is_same := True if own == other else cursor.emit.compare("eq", own, other))
                    != 1
                ):
                    cursor.require(
                        cursor.emit.materialize(is_same, cursor.types.i1), ValueError, "the shapes differ"
                    )
        with self.loop(target.shape) as indices:
            target[indices] = source[indices] if isinstance(source, Shaped) else cast(Any, source)

    def access(self, variable: "Global") -> Any:
        """A module's variable as a place. A threadprivate one is always the running thread's copy."""
        cursor = self._cursor
        if not isinstance(variable, Global) or variable._workspace is not cursor.workspace:
            raise misuse(f"expected a variable of this module, not {describe(variable)}")
        if variable not in cursor.made:
            address = cursor.at_start(of_function=True).address_of(variable._symbol)
            place = cursor.made[variable] = place_at(cursor, variable.type, address)
            place._name = cursor.workspace.reach.accesses[cursor.symbol] = variable.name
            if variable.is_threadprivate:
                place._own_copy = functools.partial(self._own_copy, variable)
        return cursor.made[variable]

    def _own_copy(self, variable: "Global") -> Value:
        cursor = self._cursor
        if "omp.target" in cursor.constructs:
            raise misuse("a target region cannot use a threadprivate variable")
        e = cursor.at_start()
        if (key := (variable, Block.of(e.point.block))) not in cursor.made:
            cursor.made[key] = e.compute(
                "omp.threadprivate", cursor.types.ptr, e.address_of(variable._symbol)
            )
        return cast(Value, cursor.made[key])

    def malloc(self, type: type[T], length: Whole = 1) -> Pointer[T]:
        """Uninitialized elements on the heap, until `free`."""
        cursor, e = self._cursor, self._cursor.emit
        each = e.size_of(storable(type)._llvm_type(cursor.types))
        size = e.mul(
            e.umin(count(cursor, length), e.udiv(-1, each)), each
        )  # Too many give null, and never wrap.
        return pointer_to(type)(self._call_runtime(common.MALLOC, e.materialize(size)).result, cursor)

    def free(self, pointer: Pointer[Any]) -> None:
        if not isinstance(pointer, Pointer):
            raise misuse(f"expected a pointer from `b.malloc`, not {describe(pointer)}")
        self._call_runtime(common.FREE, self._raw(pointer))

    def address(self, place: Place) -> Pointer[Any]:
        return pointer_to(cast(Any, checked_place(place)._content()))(
            place._address(self._cursor), self._cursor
        )

    def field(self, record: Struct, name: str) -> Any:
        """One field as a place, for `atomic` or a clause."""
        if not isinstance(record, Struct):
            raise misuse(f"expected a Struct, not {describe(record)}")
        return place_at(*record._field(name))


def checked_place(given: object) -> Place:
    if not isinstance(given, Place):
        hint = ": pass the variable itself, without `.value`" * isinstance(given, Operand)
        raise misuse(f"expected a variable, a record or an array, not {describe(given)}{hint}")
    return given
