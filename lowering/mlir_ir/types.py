"""Types and attributes of the llvm dialect, made once for each module."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from mlir import ir

from lowering.abi.signature import Signature

if TYPE_CHECKING:
    Value: TypeAlias = ir.Value[ir.Type]
else:
    Value = ir.Value

Layout: TypeAlias = "str | Sequence[Layout]"
"""A type as `lowering.abi` spells it: a name, or the fields of a record."""

_ABI_NAMES = {"ptr": "!llvm.ptr", "void": "!llvm.void", "float": "f32", "double": "f64"}
_SCALARS = ir.IntegerType, ir.FloatType


class Types:
    """The common types by name, and constructors for the rest."""

    def __init__(self, context: ir.Context) -> None:
        self._context = context
        self._types: dict[Hashable, ir.Type] = {}
        self._attributes: dict[Hashable, ir.Attribute] = {}
        self._templates: dict[Hashable, tuple[ir.Module, ir.Operation]] = {}
        self._spellings: dict[ir.Type, str] = {}
        self.i1, self.i8, self.i16, self.i32, self.i64 = map(self.integer, (1, 8, 16, 32, 64))
        self.ptr = self.parse("!llvm.ptr")
        self.void = self.parse("!llvm.void")

    def parse(self, text: str) -> ir.Type:
        if (found := self._types.get(text)) is None:
            found = self._types[text] = ir.Type.parse(text, self._context)
        return found

    def attribute(self, text: str) -> ir.Attribute:
        if (found := self._attributes.get(text)) is None:
            found = self._attributes[text] = ir.Attribute.parse(text, self._context)
        return found

    def number(self, number: int, type: ir.Type) -> ir.Attribute:
        """An integer of the given type, wrapped round if it does not fit."""
        if (found := self._attributes.get((number, type))) is None:
            half = 1 << (ir.IntegerType(type).width - 1)
            text = f"{(number + half) % (2 * half) - half} : {type}"
            found = self._attributes[number, type] = self.attribute(text)
        return found

    def template(self, operation: str, type: ir.Type) -> ir.Operation:
        """A binary operation to clone, written as `llvm.add {} overflow<nsw>`.

        Flags are properties, which the bindings can set only by parsing.
        """
        if (operation, type) not in self._templates:
            text = f"{operation.format('%x, %x')} : {type}"
            module = ir.Module.parse(f"%x = llvm.mlir.poison : {type}\n%y = {text}", self._context)
            self._templates[operation, type] = module, module.body.operations[1].operation
        return self._templates[operation, type][1]

    def integer(self, width: int) -> ir.Type:
        return self.parse(f"i{width}")

    def pointer(self, address_space: int) -> ir.Type:
        return self.parse(f"!llvm.ptr<{address_space:d}>")

    def array(self, count: int, element: ir.Type) -> ir.Type:
        return self.parse(f"!llvm.array<{count} x {self._spell(element)}>")

    def struct(self, fields: Iterable[ir.Type]) -> ir.Type:
        return self.parse(f"!llvm.struct<({', '.join(map(self._spell, fields))})>")

    def function(self, result: ir.Type, parameters: Iterable[ir.Type], variadic: bool = False) -> ir.Type:
        listed = [*map(self._spell, parameters), *["..."] * variadic]
        return self.parse(f"!llvm.func<{self._spell(result)} ({', '.join(listed)})>")

    def _spell(self, type: ir.Type) -> str:
        """Printing a type takes as long as creating several operations."""
        if (found := self._spellings.get(type)) is None:
            found = self._spellings[type] = str(type)
        return found

    def of(self, layout: Layout) -> ir.Type:
        if isinstance(layout, str):
            return self._types.get(layout) or self.parse(_ABI_NAMES.get(layout, layout))
        return self.struct(map(self.of, layout))

    def of_function(self, signature: Signature) -> ir.Type:
        if (found := self._types.get(signature)) is None:
            parameters = map(self.of, signature.parameters)
            found = self._types[signature] = self.function(
                self.of(signature.result), parameters, signature.variadic
            )
        return found

    def is_integer(self, value: Value) -> bool:
        return isinstance(value.type, ir.IntegerType)

    def is_pointer(self, type: ir.Type) -> bool:
        return type == self.ptr or type.typeid == self.ptr.typeid


def scalar_width(type: ir.Type) -> int | None:
    """The bits of an integer or floating-point type; None for any other."""
    return type.width if isinstance(type, _SCALARS) else None
