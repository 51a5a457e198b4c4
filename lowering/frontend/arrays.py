"""Arrays of any rank: contiguous ones, views with strides, and those inside records."""

import math
from collections.abc import Sequence
from functools import cache, reduce
from typing import Any, ClassVar, NoReturn, TypeVar, cast, get_args, overload

from mlir import ir

from lowering.abi.python_calls import INDEX, Element
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.indexing import Key, as_index, for_each_axis, is_whole, run_of
from lowering.frontend.integers import i64
from lowering.frontend.numeric import count
from lowering.frontend.places import (
    Inline,
    PlaceOf,
    Storable,
    Struct,
    T,
    Variable,
    of_elements,
    place_at,
    read,
    storable,
    write,
)
from lowering.frontend.scalars import Number, Scalar, Whole
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Int, constant_value

_HIGHEST_RANK = 64
_MOST_ELEMENTS = 2**60


class Shaped(PlaceOf[T]):
    """What both kinds of array share. No index counts from the end, but the bounds of slices do."""

    rank: ClassVar[int] = 1

    def __init__(self, pointer: Value, cursor: Cursor, extents: Sequence[Int]) -> None:
        super().__init__(pointer, cursor)
        self._extents = tuple(extents)

    def __class_getitem__(cls, given: Any) -> Any:
        if not isinstance(given, tuple):
            return of_elements(cls, given)
        element, *ranks = given or (None,)
        ranks = [*(get_args(ranks[0]) or ranks[:1]), *ranks[1:]] if ranks else []  # It may be a `Literal`.
        if cls not in (Array, Strided) or len(ranks) != 1 or type(ranks[0]) is not int:
            raise misuse("expected a type and a rank, as in Array[f64, 2] or Strided[f64, 2]")
        return of_elements(_ranked(cls, ranks[0]), element)

    @property
    def shape(self) -> tuple[i64, ...]:
        return tuple(map(self._typed, self._extents))

    @property
    def strides(self) -> tuple[i64, ...]:
        """In bytes."""
        return tuple(map(self._typed, self._steps()))

    @property
    def size(self) -> i64:
        return self._typed(self._size())

    def transpose(self, *axes: int) -> "Strided[T]":
        """A view with its axes in this order; by default, reversed."""
        order = axes or tuple(reversed(range(self.rank)))
        if not all(type(axis) is int for axis in order) or sorted(order) != list(range(self.rank)):
            raise misuse(f"expected each of the {self.rank} axes once")
        extents, steps = self._sizes(), self._steps()
        return self._view(0, [extents[axis] for axis in order], [steps[axis] for axis in order])

    def at(self, *indices: Whole) -> "Variable[T]":
        """One element as a place, for `atomic` or a clause."""
        return cast("Variable[T]", place_at(self._cursor, self.element, self._element_address(indices)))

    @overload
    def __getitem__(self, key: Whole | tuple[Whole, ...]) -> T: ...

    @overload
    def __getitem__(self, key: Key) -> Any: ...

    def __getitem__(self, key: Key) -> Any:
        """An element; or with slices or fewer indices than axes, a view."""
        parts = for_each_axis(key, self.rank, type(self).__name__)
        if any(isinstance(part, slice) for part in parts):
            return self._sliced(parts)
        return read(self._cursor, self.element, self._element_address(parts))

    def __setitem__(self, key: Whole | tuple[Whole, ...], given: "Number | Struct | None") -> None:
        parts = for_each_axis(key, self.rank, type(self).__name__)
        if any(isinstance(part, slice) for part in parts):
            raise misuse(f"assigning takes {self.rank} indices: to fill a view, use `b.copy`")
        write(self._cursor, self.element, self._element_address(parts), given)

    def __len__(self) -> NoReturn:
        raise misuse("an array's length is `.size`, and its elements are visited with `b.loop`")

    __iter__ = __len__

    def _typed(self, number: Int) -> i64:
        return i64(count(self._cursor, number), self._cursor)

    def _sizes(self) -> list[Int]:
        return [as_index(self._cursor, extent) for extent in self._extents]

    def _size(self) -> Int:
        return reduce(self._cursor.emit.mul, self._sizes())

    def _steps(self) -> list[Int]:
        raise NotImplementedError

    def _index(self, axis: int, given: object) -> Int:
        """Use it at once: with `check`, only the next operation is kept from a bad one."""
        cursor, index, extent = self._cursor, as_index(self._cursor, given), self._sizes()[axis]
        if not isinstance(is_inside := cursor.emit.compare("ult", index, extent), int):
            cursor.mark(is_inside, INDEX, f"axis {axis}" + f" of '{self._name}'" * bool(self._name))
        elif not is_inside:
            raise misuse(f"index {index} is outside an extent of {extent}")
        return index

    def _element_address(self, indices: Sequence[object]) -> Value:
        if len(indices) != self.rank:
            raise misuse(f"{type(self).__name__} takes {self.rank} indices, not {len(indices)}")
        return self._located(indices)

    def _located(self, indices: Sequence[object]) -> Value:
        e, offset = self._cursor.emit, cast(Int, 0)
        for axis, (given, step) in enumerate(zip(indices, self._steps(), strict=True)):
            offset = e.add(offset, e.mul(self._index(axis, given), step))
        return e.gep(self._address(), self._cursor.types.i8, offset)

    def _sliced(self, parts: list[object]) -> "Shaped[T]":
        e, offset, extents, steps = self._cursor.emit, cast(Int, 0), [], []
        for axis, (part, extent, step) in enumerate(zip(parts, self._sizes(), self._steps(), strict=True)):
            if isinstance(part, slice):
                run = run_of(self._cursor, part, extent)
                extents.append(run.length)
                steps.append(e.mul(step, run.step))
            offset = e.add(
                offset, e.mul(run.start if isinstance(part, slice) else self._index(axis, part), step)
            )
        return self._view(offset, extents, steps)

    def _view(self, offset: Int, extents: Sequence[Int], steps: Sequence[Int]) -> "Strided[T]":
        start = self._cursor.emit.gep(self._address(), self._cursor.types.i8, offset)
        view: Strided[T] = of_elements(_ranked(Strided, len(extents)), self.element)(
            start, self._cursor, extents, steps
        )
        view._name = self._name
        return view

    T = property(transpose)


_T = TypeVar("_T", bound=Any)


class Array(Shaped[_T]):
    """Contiguous elements, in C's order."""

    @property
    def flat(self) -> "Array[_T]":
        """The same elements, in one dimension."""
        return self._part(0, [self._size()])

    def _steps(self) -> list[Int]:
        e, element = self._cursor.emit, self.element
        is_scalar = issubclass(element, Scalar)
        steps = [
            max(element.bits // 8, 1) if is_scalar else e.size_of(element._llvm_type(self._cursor.types))
        ]
        for extent in self._sizes()[:0:-1]:
            steps.insert(0, e.mul(steps[0], extent))
        return steps

    def _located(self, indices: Sequence[object]) -> Value:
        return self._offset(self._position(indices))

    def _position(self, indices: Sequence[object]) -> Int:
        """Of an element, or of a row among its like."""
        e, position = self._cursor.emit, cast(Int, 0)
        for axis, (given, extent) in enumerate(zip(indices, self._sizes(), strict=False)):
            before = 0 if constant_value(position) == 0 else e.mul(position, extent)
            position = e.add(before, self._index(axis, given))
        return position

    def _sliced(self, parts: list[object]) -> Shaped[_T]:
        """Rows, and a run of them, are still contiguous."""
        first = next(axis for axis, part in enumerate(parts) if isinstance(part, slice))
        rows, e = cast(slice, parts[first]), self._cursor.emit
        if rows.step is not None or not all(map(is_whole, parts[first + 1 :])):
            return super()._sliced(parts)
        extent, *inner = self._sizes()[first:]
        before = e.mul(self._position(parts[:first]), extent) if first else 0
        run = run_of(self._cursor, rows, extent)
        return self._part(reduce(e.mul, inner, e.add(before, run.start)), [run.length, *inner])

    def _offset(self, elements: Int) -> Value:
        return self._cursor.emit.gep(self._address(), self.element._llvm_type(self._cursor.types), elements)

    def _part(self, start: Int, shape: Sequence[Int]) -> "Array[_T]":
        part = array_at(self._cursor, self.element, self._offset(start), shape)
        part._name = self._name
        return part


class Array2D(Array[_T]):
    rank = 2


class Array3D(Array[_T]):
    rank = 3


class Strided(Shaped[_T]):
    """Elements at any fixed distances from each other, as in NumPy's views."""

    def __init__(self, pointer: Value, cursor: Cursor, extents: Sequence[Int], steps: Sequence[Int]) -> None:
        super().__init__(pointer, cursor, extents)
        self._strides = tuple(steps)

    def _steps(self) -> list[Int]:
        return [each if isinstance(each, int) else self._cursor.usable(each) for each in self._strides]


@cache
def _ranked(kind: type, rank: int) -> type:
    if not 1 <= rank <= _HIGHEST_RANK:
        raise misuse(f"an array has 1 to {_HIGHEST_RANK} dimensions, not {rank}")
    named = {(Array, 2): Array2D, (Array, 3): Array3D, (kind, 1): kind}.get((kind, rank))
    return named or type(f"{kind.__name__} {rank}", (kind,), {"rank": rank, "__module__": __name__})


def array_at(cursor: Cursor, element: type[_T], pointer: Value, shape: Sequence[Int]) -> Array[_T]:
    array: Array[_T] = of_elements(_ranked(Array, len(shape)), element)(pointer, cursor, shape)
    return array


class FixedArray(Inline):
    """The type of an array inside a record, as in `FixedArray[f64, 3, 3]`. The field is an `Array`."""

    element: ClassVar[Storable]
    shape: ClassVar[tuple[int, ...]]

    def __class_getitem__(cls, given: Any) -> Any:
        element, *shape = given if isinstance(given, tuple) and given else (given,)
        shape = [each for extent in shape for each in get_args(extent) or (extent,)]
        is_shape = shape and all(type(extent) is int and extent > 0 for extent in shape)
        if not is_shape or math.prod(shape) > _MOST_ELEMENTS:
            raise misuse(f"expected a type and extents, as in FixedArray[f64, 3], not {describe(given)}")
        name = f"FixedArray[{', '.join([storable(element).__name__, *map(str, shape)])}]"
        return type(name, (FixedArray,), {"element": element, "shape": tuple(shape), "__module__": __name__})

    @classmethod
    def _llvm_type(cls, types: Types) -> ir.Type:
        return types.array(math.prod(cls.shape), cls.element._llvm_type(types))

    @classmethod
    def _element(cls) -> Element:
        return {"of": cls.element._element(), "shape": list(cls.shape)}

    @classmethod
    def _at(cls, cursor: Cursor, address: Value) -> Array[Any]:
        return array_at(cursor, cls.element, address, cls.shape)

    @classmethod
    def _content(cls) -> Storable:
        return cls.element
