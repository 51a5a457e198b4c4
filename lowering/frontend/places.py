"""Memory: variables, records, arrays and pointers."""

import numbers
from collections.abc import Sequence
from functools import reduce
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    NoReturn,
    Self,
    TypeAlias,
    TypeVar,
    get_type_hints,
    overload,
)

from mlir import ir

from lowering.abi.python_calls import Element
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.scalars import Number, Operand, Whole, boolean, count, i64
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Int, constant_value

if TYPE_CHECKING:
    import numpy

T = TypeVar("T", bound="Operand | Struct")
Storable: TypeAlias = "type[Operand] | type[Struct]"


def storable(given: object) -> Storable:
    if not (isinstance(given, type) and issubclass(given, Operand | Struct) and given._is_complete()):
        raise misuse(f"expected a type such as f64, Pointer[f64] or a Struct, not {describe(given)}")
    return given


def _of_elements(cls: type, element: Any) -> type:
    """`Array[f64]` is a class of its own at run time, and always the same one."""
    if isinstance(element, TypeVar) or element is Any:
        return cls
    if "_containers" not in vars(storable(element)):
        element._containers = {}
    if cls not in element._containers:
        made = type(
            f"{cls.__name__}[{element.__name__}]", (cls,), {"element": element, "__module__": __name__}
        )
        element._containers.setdefault(cls, made)
    found: type = element._containers[cls]
    return found


class Place:
    """Memory that a clause can name. Inside a construct that privatizes it, it is the private copy."""

    _cursor: Cursor
    _pointer: Value
    _name: str = ""
    """What the device's checker calls it."""

    def __init__(self, pointer: Value, cursor: Cursor) -> None:
        if not isinstance(cursor, Cursor):
            raise misuse("memory comes from `b.variable`, `b.array` or `b.malloc`")
        self._cursor = cursor
        self._move_to(pointer)

    def _move_to(self, pointer: Value) -> None:
        self._pointer = pointer
        self._cursor.places[ir.Value(pointer)] = self

    def _address(self, user: Cursor | None = None) -> Value:
        if user not in (None, self._cursor):
            raise misuse("this variable belongs to another function: pass it as an argument")
        return self._cursor.usable(self._pointer)

    @classmethod
    def _content(cls) -> Storable:
        element: Storable = cls.element  # type: ignore[attr-defined]
        return element

    @classmethod
    def _is_complete(cls) -> bool:
        return hasattr(cls, "element")

    def __bool__(self) -> NoReturn:
        raise misuse("what memory holds is known only when the code runs: use `with b.if_(...)`")

    def __eq__(self, other: object) -> NoReturn:
        hint = "its content is `.value`" if isinstance(self, Variable) else "compare what it holds"
        raise misuse(f"`==` and `!=` do not take {describe(self)}: {hint}, or see `b.address`")

    __ne__, __hash__ = __eq__, object.__hash__

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


if TYPE_CHECKING:

    class _PlaceOf(Place, Generic[T]):
        element: type[T]

    class _OperandOf(Operand, Generic[T]):
        element: type[T]

else:

    class _PlaceOf(Place):
        __class_getitem__ = classmethod(_of_elements)

    class _OperandOf(Operand):  # The bindings allow a value's class only one base, so not `Generic` too.
        __class_getitem__ = classmethod(_of_elements)


def place_at(cursor: Cursor, type: Storable, address: Value) -> "Variable[Any] | Struct":
    if issubclass(type, Struct):
        return type(address, cursor)
    variable: Variable[Any] = _of_elements(Variable, type)(address, cursor)
    return variable


def read(cursor: Cursor, type: Storable, address: Value) -> Any:
    """A record is not copied: the result is the record at `address`."""
    if issubclass(type, Struct):
        return type(address, cursor)
    return type(cursor.emit.load(address, type._llvm_type(cursor.types)), cursor)


def write(cursor: Cursor, type: Storable, address: Value, given: object) -> None:
    if not issubclass(type, Struct):
        cursor.emit.store(type._accept(cursor, given), address)
    elif isinstance(given, type):
        cursor.emit.store(cursor.emit.load(given._address(cursor), type._llvm_type(cursor.types)), address)
    else:
        raise misuse(f"expected {type.__name__}, not {describe(given)}")


class Variable(_PlaceOf[T]):
    """One number or pointer in memory, read and written as `.value`."""

    @property
    def value(self) -> T:
        loaded: T = read(self._cursor, self.element, self._address())
        return loaded

    @value.setter
    def value(self, given: Number | None) -> None:
        write(self._cursor, self.element, self._address(), given)

    def __setattr__(self, name: str, given: object) -> None:
        if name != "value" and not name.startswith("_"):
            raise misuse(f"a variable has no '{name}': its content is `.value`")
        super().__setattr__(name, given)

    def _needs_value(self, *_: object) -> NoReturn:
        raise misuse("this is a variable: its content is `.value`")

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = _needs_value
    __lt__ = __le__ = __gt__ = __ge__ = _needs_value


class Struct(Place):
    """A record in memory, laid out as in C. A subclass lists its fields as annotations."""

    _fields: ClassVar[dict[str, Storable]] = {}

    def __init_subclass__(cls) -> None:
        try:
            hints = get_type_hints(cls)
        except NameError as error:
            raise misuse(f"a field of {cls.__name__} has a type that is not defined yet: {error}") from None
        cls._fields = {name: storable(type) for name, type in hints.items() if not name.startswith("_")}
        if defaults := [name for name in cls._fields if hasattr(cls, name)]:
            raise misuse(f"the field '{defaults[0]}' cannot have a default value")

    @classmethod
    def _content(cls) -> Storable:
        return cls

    @classmethod
    def _is_complete(cls) -> bool:
        return bool(cls._fields)

    @classmethod
    def _llvm_type(cls, types: Types) -> ir.Type:
        return types.struct(field._llvm_type(types) for field in cls._fields.values())

    @classmethod
    def _element(cls) -> Element:
        return [[name, field._element()] for name, field in cls._fields.items()]

    def _field(self, name: str) -> tuple[Cursor, Storable, Value]:
        if name not in self._fields:
            raise misuse(f"{type(self).__name__} has no field '{name}', but {', '.join(self._fields)}")
        record, position = self._llvm_type(self._cursor.types), list(self._fields).index(name)
        return self._cursor, self._fields[name], self._cursor.emit.gep(self._address(), record, 0, position)

    if not TYPE_CHECKING:  # A type checker goes by the annotations, and so finds misspelt fields.

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            return read(*self._field(name))

        def __setattr__(self, name, given):
            if name.startswith("_"):
                super().__setattr__(name, given)
            else:
                write(*self._field(name), given)


class Array(_PlaceOf[T]):
    """Contiguous elements, in C's order. Indices are not checked, and none counts from the end."""

    rank: ClassVar[int] = 1

    def __init__(self, pointer: Value, cursor: Cursor, extents: Sequence[Int]) -> None:
        super().__init__(pointer, cursor)
        self._extents = tuple(extents)

    @property
    def shape(self) -> tuple[i64, ...]:
        return tuple(i64(count(self._cursor, extent), self._cursor) for extent in self._extents)

    @property
    def size(self) -> i64:
        return i64(count(self._cursor, self._size()), self._cursor)

    @property
    def flat(self) -> "Array[T]":
        """The same elements, in one dimension."""
        return _array(self._cursor, self.element, self._offset(0), [self._size()])

    def at(self, *indices: Whole) -> "Variable[T]":
        """One element as a place, for `atomic` or a clause."""
        return place_at(self._cursor, self.element, self._element_address(indices))  # type: ignore[return-value]

    @overload
    def __getitem__(self, key: Whole | tuple[Whole, ...]) -> T: ...

    @overload
    def __getitem__(self, key: slice) -> Self: ...

    def __getitem__(self, key: slice | Whole | tuple[Whole, ...]) -> Self | T:
        """An element; or for a slice of the first dimension, those rows in place."""
        if not isinstance(key, slice):
            element: T = read(self._cursor, self.element, self._element_address(key))
            return element
        if key.step is not None:
            raise misuse("an array is contiguous, so its slices have no step")
        e, (length, *inner) = self._cursor.emit, (_index(self._cursor, each) for each in self._extents)
        start = 0 if key.start is None else _index(self._cursor, key.start)
        stop = length if key.stop is None else _index(self._cursor, key.stop)
        extents = [e.smax(e.sub(stop, start), 0), *inner]
        rows = type(self)(self._offset(reduce(e.mul, inner, start)), self._cursor, extents)
        rows._name = self._name
        return rows

    def __setitem__(self, key: Whole | tuple[Whole, ...], given: "Number | Struct | None") -> None:
        write(self._cursor, self.element, self._element_address(key), given)

    def __len__(self) -> NoReturn:
        raise misuse("an array's length is `.size`, and its elements are visited with `b.loop`")

    __iter__ = __len__

    def _size(self) -> Int:
        return reduce(self._cursor.emit.mul, (_index(self._cursor, extent) for extent in self._extents))

    def _offset(self, elements: Int) -> Value:
        return self._cursor.emit.gep(self._address(), self.element._llvm_type(self._cursor.types), elements)

    def _element_address(self, key: object) -> Value:
        indices = key if isinstance(key, tuple) else (key,)
        if len(indices) != self.rank:
            raise misuse(f"{type(self).__name__} takes {self.rank} indices, not {len(indices)}")
        e = self._cursor.emit
        offset: Int = 0
        for given, extent in zip(indices, self._extents, strict=True):
            index = _index(self._cursor, given)
            if isinstance(index, int) and isinstance(extent, int) and index >= extent:
                raise misuse(f"index {index} is outside an extent of {extent}")
            offset = (
                index
                if constant_value(offset) == 0
                else e.add(e.mul(offset, _index(self._cursor, extent)), index)
            )
        return self._offset(offset)


class Array2D(Array[T]):
    rank = 2


class Array3D(Array[T]):
    rank = 3


def _index(cursor: Cursor, given: object) -> Int:
    if not isinstance(given, numbers.Integral):
        return count(cursor, given)
    if int(given) < 0:
        raise misuse(f"an index or an extent cannot be {given}")
    return int(given)


def _array(cursor: Cursor, element: type[T], pointer: Value, shape: Sequence[Int]) -> Array[T]:
    kinds = Array, Array2D, Array3D
    if not 1 <= len(shape) <= len(kinds):
        raise misuse(f"a shape has 1 to {len(kinds)} extents, not {len(shape)}")
    array: Array[T] = _of_elements(kinds[len(shape) - 1], element)(pointer, cursor, shape)
    return array


class Pointer(_OperandOf[T]):
    """An address of elements. It is a value, so variables and fields can hold it. `None` is null."""

    _spelling, _dtype = "!llvm.ptr", "uintp"

    @classmethod
    def _is_complete(cls) -> bool:
        return hasattr(cls, "element")

    @classmethod
    def _accept(cls, cursor: Cursor, given: object) -> Value:
        if isinstance(given, Place) and given._content() is cls.element:
            return given._address(cursor)
        return cursor.emit.zero() if given is None else super()._accept(cursor, given)

    @property
    def is_null(self) -> boolean:
        return self._compare("eq", None)

    def __eq__(self, other: object) -> boolean:
        return self._compare("eq", other)

    def __ne__(self, other: object) -> boolean:
        return self._compare("ne", other)

    __hash__ = Operand.__hash__

    def _compare(self, relation: str, other: object) -> boolean:
        cursor, e = self._cursor, self._cursor.emit
        if isinstance(other, Place):  # It could mean the address, or a pointer that is held there.
            raise misuse(f"expected a pointer, not {describe(other)}: see `.value` and `b.address`")
        return boolean(
            e.materialize(e.compare(relation, cursor.usable(self), self._accept(cursor, other))), cursor
        )

    def at(self, index: Whole) -> Variable[T]:
        return place_at(self._cursor, self.element, self._offset(index))  # type: ignore[return-value]

    def array(self, *shape: Whole) -> Array[T]:
        """The elements from here on, as an array that clauses can name."""
        extents = [_index(self._cursor, extent) for extent in shape]
        return _array(self._cursor, self.element, self._offset(0), extents)

    def __getitem__(self, index: Whole) -> T:
        element: T = read(self._cursor, self.element, self._offset(index))
        return element

    def __setitem__(self, index: Whole, given: "Number | Struct | None") -> None:
        write(self._cursor, self.element, self._offset(index), given)

    def __add__(self, elements: Whole) -> Self:
        return type(self)(self._offset(elements), self._cursor)

    def __iter__(self) -> NoReturn:
        raise misuse("a pointer has no length: visit its elements with `b.loop`")

    def _offset(self, index: Whole) -> Value:
        cursor = self._cursor
        return cursor.emit.gep(
            cursor.usable(self), self.element._llvm_type(cursor.types), count(cursor, index)
        )


def pointer_to(element: type[T]) -> type[Pointer[T]]:
    return _of_elements(Pointer, element)


def numpy_dtype(type: Storable) -> "numpy.dtype[Any]":
    """The dtype of arrays of this type. That of a `Struct` is aligned and has named fields."""
    from lowering.execution.jit.dtypes import dtype_of

    return dtype_of(storable(type)._element())
