"""Memory: variables and records."""

import copy
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, TypeAlias, TypeVar, get_type_hints

from mlir import ir

from lowering.abi.python_calls import Element
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.scalars import Number, Operand
from lowering.mlir_ir.types import Types, Value

if TYPE_CHECKING:
    import numpy

T = TypeVar("T", bound="Operand | Struct")
Storable: TypeAlias = "type[Operand] | type[Struct]"


def storable(given: object) -> Storable:
    if not (isinstance(given, type) and issubclass(given, Operand | Struct) and given._is_complete()):
        raise misuse(f"expected a type such as f64, Pointer[f64] or a Struct, not {describe(given)}")
    return given


def of_elements(cls: type, element: Any) -> Any:
    """`Array[f64]` is a class of its own at run time, and always the same one."""
    if isinstance(element, TypeVar) or element is Any:
        return cls
    if "_containers" not in vars(storable(element)):
        element._containers = {}
    if cls not in element._containers:
        stem, _, rank = cls.__name__.partition(" ")
        name = f"{stem}[{element.__name__}{rank and ', '}{rank}]"
        element._containers.setdefault(cls, type(name, (cls,), {"element": element, "__module__": __name__}))
    return element._containers[cls]


class Place:
    """Memory that a clause can name. Inside a construct that privatizes it, it is the private copy."""

    _cursor: Cursor
    _pointer: Value
    _name: str = ""
    """What the device's checker calls it."""
    _own_copy: Callable[[], Value] | None = None
    """Of a threadprivate variable: gives the address for the thread that runs the code being built."""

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
        return self._own_copy() if self._own_copy else self._cursor.usable(self._pointer)

    def _alias(self) -> "Place":
        """The same memory, which no clause on this place replaces."""
        alias = copy.copy(self)
        alias._own_copy = None
        alias._move_to(self._cursor.emit.gep(self._address(), self._cursor.types.i8, 0))
        return alias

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

    class PlaceOf(Place, Generic[T]):
        element: type[T]

else:

    class PlaceOf(Place):
        __class_getitem__ = classmethod(of_elements)


class Inline:
    """A type that only a field or a module's variable can have."""

    @classmethod
    def _llvm_type(cls, types: Types) -> ir.Type:
        raise NotImplementedError

    @classmethod
    def _element(cls) -> Element:
        raise NotImplementedError

    @classmethod
    def _at(cls, cursor: Cursor, address: Value) -> Place:
        raise NotImplementedError

    @classmethod
    def _content(cls) -> Storable:
        raise NotImplementedError


class Later:
    """A type that names a record which is not defined yet, as `Pointer["Node"]` does."""

    def __init__(self, container: Any, name: "str | Later") -> None:
        self._container, self._name = container, name

    def resolve(self, names: dict[str, Any]) -> Any:
        name = self._name
        if isinstance(name, str) and name not in names:
            raise NameError(f"name '{name}' is not defined")
        return self._container[names[name] if isinstance(name, str) else name.resolve(names)]

    def __repr__(self) -> str:
        return f"{self._container.__name__}[{self._name!r}]"


Field: TypeAlias = "Storable | type[Inline]"


def field_type(given: object) -> Field:
    return given if isinstance(given, type) and Inline in given.__mro__[2:] else storable(given)


def place_at(cursor: Cursor, type: Any, address: Value) -> Any:
    if issubclass(type, Inline):
        return type._at(cursor, address)
    return (type if issubclass(type, Struct) else of_elements(Variable, type))(address, cursor)


def read(cursor: Cursor, type: Any, address: Value) -> Any:
    """A record is not copied: the result is the record at `address`."""
    if not issubclass(type, Operand):
        return place_at(cursor, type, address)
    return type(cursor.emit.load(address, type._llvm_type(cursor.types)), cursor)


def write(cursor: Cursor, type: Any, address: Value, given: Any) -> None:
    e, held = cursor.emit, type._llvm_type(cursor.types)
    if issubclass(type, Operand):
        e.store(type._accept(cursor, given), address)
    elif issubclass(type, Inline):
        raise misuse("an array is assigned element by element, or with `b.copy`")
    elif not isinstance(given, type):
        raise misuse(f"expected {type.__name__}, not {describe(given)}")
    elif type._holds_arrays():  # LLVM would take a value of this type apart into all its elements.
        operands = address, given._address(cursor), e.size_of(held)
        e.create("llvm.intr.memmove", operands, (), {"isVolatile": cursor.types.attribute("false")})
    else:
        e.store(e.load(given._address(cursor), held), address)


class Variable(PlaceOf[T]):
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

    _resolved: ClassVar[dict[str, Field]] = {}
    _names: ClassVar[Callable[[], dict[str, Any]]]
    """Those that its annotations may use, while some are not defined."""

    def __init_subclass__(cls) -> None:
        frame = sys._getframe(1)
        cls._resolved, cls._names = {}, lambda: {**frame.f_globals, **frame.f_locals}
        try:
            cls._resolve()
        except NameError:
            return  # A record that it points to may follow.

    @classmethod
    def _resolve(cls, holders: tuple[type, ...] = ()) -> None:
        names, fields = {**cls._names(), cls.__name__: cls}, dict[str, Field]()
        for base in reversed(cls.__bases__):
            fields |= base._fields() if issubclass(base, Struct) and base._is_complete() else {}
        own = type("own", (), {"__annotations__": cls.__annotations__})
        for name, hint in get_type_hints(own, names, names).items():
            if not name.startswith("_"):
                fields[name] = field_type(hint.resolve(names) if isinstance(hint, Later) else hint)
        if defaults := [name for name in fields if hasattr(cls, name)]:
            raise misuse(f"the field '{defaults[0]}' cannot have a default value")
        for field in fields.values():
            inner: Any = field._content() if issubclass(field, Inline) else field
            if issubclass(inner, Struct) and not inner._resolved:
                if inner in holders or inner is cls:
                    raise misuse(f"{inner.__name__} cannot hold itself, but only a pointer to itself")
                inner._resolve((*holders, cls))
        cls._resolved, cls._names = fields, dict

    @classmethod
    def _fields(cls) -> dict[str, Field]:
        try:
            if not cls._resolved:
                cls._resolve()
        except NameError as error:
            raise misuse(f"a field of {cls.__name__} has a type that is not defined yet: {error}") from None
        return cls._resolved

    @classmethod
    def _content(cls) -> Storable:
        return cls

    @classmethod
    def _is_complete(cls) -> bool:
        records = (each for each in cls.__mro__ if issubclass(each, Struct) and each is not Struct)
        return any(not name.startswith("_") for each in records for name in each.__annotations__)

    @classmethod
    def _holds_arrays(cls) -> bool:
        others: list[Any] = [field for field in cls._fields().values() if not issubclass(field, Operand)]
        return any(issubclass(field, Inline) or field._holds_arrays() for field in others)

    @classmethod
    def _llvm_type(cls, types: Types) -> ir.Type:
        return types.struct(field._llvm_type(types) for field in cls._fields().values())

    @classmethod
    def _element(cls) -> Element:
        return [[name, field._element()] for name, field in cls._fields().items()]

    def _field(self, name: str) -> tuple[Cursor, Field, Value]:
        if name not in (fields := self._fields()):
            raise misuse(f"{type(self).__name__} has no field '{name}', but {', '.join(fields)}")
        record, position = self._llvm_type(self._cursor.types), list(fields).index(name)
        return self._cursor, fields[name], self._cursor.emit.gep(self._address(), record, 0, position)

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


def numpy_dtype(type: Field) -> "numpy.dtype[Any]":
    """The dtype of arrays of this type. That of a `Struct` is aligned and has named fields."""
    from lowering.execution.jit.dtypes import dtype_of

    return dtype_of(field_type(type)._element())
