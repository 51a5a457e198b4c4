"""Sequential code, up to calls and returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import (
    Any,
    Generic,
    TypeAlias,
    TypeVar,
    cast,
)

from lowering.frontend.arrays import Array, Shaped, Strided
from lowering.frontend.cursor import Cursor, Workspace
from lowering.frontend.errors import describe, misuse
from lowering.frontend.memory import Memory
from lowering.frontend.places import (
    Place,
    Struct,
)
from lowering.frontend.pointers import Pointer
from lowering.frontend.results import Part, ResultType, llvm_type_of, parts_of
from lowering.frontend.scalars import Number, Operand
from lowering.mlir_ir.types import Value

R = TypeVar("R")

ParameterType: TypeAlias = type[Operand] | type[Place]


@dataclass(frozen=True, eq=False)
class Function(Generic[R]):
    """A function of a module, for `Builder.call`."""

    name: str
    parameters: Mapping[str, ParameterType]
    result: ResultType
    _workspace: Workspace = field(repr=False)
    _symbol: str = field(repr=False)

    def __call__(self, *_: object) -> None:
        raise misuse(f"call '{self.name}' with `b.call`, or from Python through `lowering.jit`")


class Code(Memory):
    def __init__(self, cursor: Cursor, function: Function[Any] | None = None) -> None:
        super().__init__(cursor)
        self._function = function

    @property
    def function(self) -> Function[Any]:
        """The function being built, so that it can call itself."""
        if self._function is None:
            raise misuse("this builder is for a privatizer or a reduction, not for a function")
        return self._function

    def call(self, function: Function[R], *arguments: Number | Place | None) -> R:
        """Values are passed as copies; variables, records and arrays by address."""
        cursor = self._cursor
        if not isinstance(function, Function) or function._workspace is not cursor.workspace:
            raise misuse(f"expected a function of this module, not {describe(function)}")
        if len(arguments) != len(function.parameters):
            raise misuse(
                f"'{function.name}' takes {len(function.parameters)} arguments, not {len(arguments)}"
            )
        operands: list[Value] = []
        for given, (name, kind) in zip(arguments, function.parameters.items(), strict=True):
            if issubclass(kind, Operand):
                operands.append(kind._accept(cursor, given))
            elif isinstance(given, Place) and (type(given) is kind or _is_view_of(kind, given)):
                operands += given._address(cursor), *(given.shape if isinstance(given, Shaped) else ())
                operands += given.strides if isinstance(given, Shaped) and issubclass(kind, Strided) else ()
            else:
                raise misuse(f"'{name}' of '{function.name}' is {kind.__name__}, not {describe(given)}")
        result, reach = function.result, cursor.workspace.reach
        reach.calls[cursor.symbol].add(function._symbol)
        if "omp.target" in cursor.constructs:
            reach.calls_in_kernels[cursor.symbol][function._symbol] = cursor.place
        op = self._call(function._symbol, operands, [llvm_type_of(cursor.types, result)] if result else [])
        if not isinstance(result, tuple):
            return cast(R, self._received(result, op.result) if result else None)
        values = (
            cursor.emit.extract(op.result, llvm_type_of(cursor.types, p), i) for i, p in enumerate(result)
        )
        return cast(R, tuple(map(self._received, result, values)))

    def return_(self, value: object = None) -> None:
        """Leaves the function, through the clean-ups on the way."""
        if self._function is None:
            if value is not None:
                raise misuse("a recipe's functions assign to their first place, and return nothing")
            return self._end_recipe("return_")
        self._leave(self._innermost("return_", ()), "llvm.return", *self._returned(value))

    def _finish(self, value: object) -> None:
        """Ends the function with what Python's has returned."""
        cursor, result = self._cursor, self.function.result
        if result and value is None and not cursor.is_reachable:
            cursor.emit.create("llvm.return", [cursor.emit.zero(llvm_type_of(cursor.types, result))])
        else:
            values, moved = self._returned(value)
            cursor.clean_up(cursor.scopes, moved)
            cursor.emit.create("llvm.return", values)

    def _returned(self, given: object) -> tuple[list[Value], list[object]]:
        """The operands of a return, and the arrays that they take out of the function."""
        cursor, name, result, moved = self._cursor, self.function.name, self.function.result, list[object]()
        if result is None:
            if given is not None:
                raise misuse(f"'{name}' returns a value, so it needs a result type")
            return [], moved
        if not isinstance(result, tuple):
            if given is None and not issubclass(result, Pointer):
                raise misuse(f"'{name}' must return {result.__name__}")
            return [self._sent(result, given, moved)], moved
        if not isinstance(given, tuple | list) or len(given) != len(result):
            raise misuse(f"'{name}' must return a tuple of {len(result)}")
        whole = cursor.emit.zero(llvm_type_of(cursor.types, result))
        for position, (part, each) in enumerate(zip(parts_of(result), given, strict=True)):
            whole = cursor.emit.insert(whole, self._sent(part, each, moved), position)
        return [whole], moved

    def _sent(self, part: Part, given: object, moved: list[object]) -> Value:
        cursor, type = self._cursor, llvm_type_of(self._cursor.types, part)
        if issubclass(part, Operand):
            return part._accept(cursor, given)
        if issubclass(part, Struct) and isinstance(given, part):
            return cursor.emit.load(given._address(cursor), type)
        if not (issubclass(part, Array) and isinstance(given, Shaped) and _is_like(part, given)):
            raise misuse(f"expected {part.__name__}, not {describe(given)}")
        owned = (cleanup.owned for scope in cursor.scopes for cleanup in scope.cleanups)
        if any(given is each for each in owned) and not any(given is each for each in moved):
            moved.append(array := given)
        else:
            self.copy(array := self._allocate(given.element, given._sizes())[0], given)
        whole = cursor.emit.insert(cursor.emit.zero(type), array._address(cursor), 0)
        for axis, extent in enumerate(array.shape):
            whole = cursor.emit.insert(whole, extent, 1, axis)
        return whole

    def _received(self, part: Any, value: Value) -> Any:
        cursor, e = self._cursor, self._cursor.emit
        if issubclass(part, Operand):
            return part(value, cursor)
        if issubclass(part, Struct):
            e.store(value, slot := cursor.allocate(value.type))
            return part(slot, cursor)
        extents = [e.extract(value, cursor.types.i64, 1, axis) for axis in range(part.rank)]
        self._own(array := part(e.extract(value, cursor.types.ptr, 0), cursor, extents))
        return array


def _is_like(kind: Any, given: Shaped[Any]) -> bool:
    return bool(kind.rank == given.rank and kind.element is given.element)


def _is_view_of(kind: type, given: Place) -> bool:
    return issubclass(kind, Strided) and isinstance(given, Shaped) and _is_like(kind, given)
