"""Pointers."""

from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self, cast

from lowering.abi.python_calls import DEREFERENCED
from lowering.frontend.arrays import Array, Strided, array_at
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.indexing import as_index
from lowering.frontend.numeric import count
from lowering.frontend.places import Later, Place, Struct, T, Variable, of_elements, place_at, read, write
from lowering.frontend.scalars import Number, Operand, Whole, boolean
from lowering.mlir_ir.types import Value

if TYPE_CHECKING:

    class _OperandOf(Operand, Generic[T]):
        element: type[T]

else:

    class _OperandOf(Operand):  # The bindings allow a value's class only one base, so not `Generic` too.
        def __class_getitem__(cls, element: Any) -> Any:
            return Later(cls, element) if isinstance(element, str | Later) else of_elements(cls, element)


class Pointer(_OperandOf[T]):
    """An address of elements. It is a value, so variables and fields can hold it. `None` is null."""

    _spelling, _dtype = "!llvm.ptr", "uintp"

    @classmethod
    def _is_complete(cls) -> bool:
        return hasattr(cls, "element")

    @classmethod
    def _accept(cls, cursor: Cursor, given: object) -> Value:
        if isinstance(given, Place) and not isinstance(given, Strided) and given._content() is cls.element:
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
        return cast("Variable[T]", place_at(self._cursor, self.element, self._followed(index)))

    def array(self, *shape: Whole) -> Array[T]:
        """The elements from here on, as an array that clauses can name."""
        extents = [as_index(self._cursor, extent) for extent in shape]
        return array_at(self._cursor, self.element, self._offset(0), extents)

    def __getitem__(self, index: Whole) -> T:
        element: T = read(self._cursor, self.element, self._followed(index))
        return element

    def __setitem__(self, index: Whole, given: "Number | Struct | None") -> None:
        write(self._cursor, self.element, self._followed(index), given)

    def __add__(self, elements: Whole) -> Self:
        return type(self)(self._offset(elements), self._cursor)

    def __iter__(self) -> NoReturn:
        raise misuse("a pointer has no length: visit its elements with `b.loop`")

    def _followed(self, index: Whole) -> Value:
        self._cursor.mark(self._compare("ne", None), DEREFERENCED)
        return self._offset(index)

    def _offset(self, index: Whole) -> Value:
        cursor = self._cursor
        return cursor.emit.gep(
            cursor.usable(self), self.element._llvm_type(cursor.types), count(cursor, index)
        )


def pointer_to(element: type[T]) -> type[Pointer[T]]:
    return cast("type[Pointer[T]]", of_elements(Pointer, element))
