"""LLVM's types."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

from lowering.abi.signature import Signature
from lowering.llvm.capi import api, filled_array, handle_array, take_message
from lowering.llvm.module import Module


class IRMisuse(AssertionError):
    """A request that would have aborted the process inside LLVM. It is a fault of the caller."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise IRMisuse(message)


class _Kind(IntEnum):
    VOID = 0
    HALF = 1
    FLOAT = 2
    DOUBLE = 3
    INTEGER = 8
    FUNCTION = 9
    STRUCT = 10
    ARRAY = 11
    POINTER = 12
    VECTOR = 13
    SCALABLE_VECTOR = 17
    BFLOAT = 18


class Type:
    """There is one object for each type of a program, so `is` compares them."""

    def __init__(self, owner: "Types", handle: int) -> None:
        self.owner, self.handle = owner, handle
        self._kind: int = api.GetTypeKind(handle)
        self.is_void: bool = self._kind == _Kind.VOID
        self.is_integer: bool = self._kind == _Kind.INTEGER
        self.is_real = self._kind in (_Kind.HALF, _Kind.BFLOAT, _Kind.FLOAT, _Kind.DOUBLE)
        self.is_pointer: bool = self._kind == _Kind.POINTER
        self.is_struct = self._kind == _Kind.STRUCT
        self.is_vector = self._kind == _Kind.VECTOR
        self.is_function = self._kind == _Kind.FUNCTION

    def __str__(self) -> str:
        return take_message(api.PrintTypeToString(self.handle))

    @cached_property
    def width(self) -> int:
        """The bits of an integer type; 0 for any other."""
        return int(api.GetIntTypeWidth(self.handle)) if self.is_integer else 0

    @property
    def address_space(self) -> int:
        require(self.is_pointer, "only a pointer has an address space")
        return int(api.GetPointerAddressSpace(self.handle))

    @cached_property
    def size(self) -> int:
        """The bytes between two array elements of this type; 0 if it has no fixed size."""
        if self._is_scalable or not api.TypeIsSized(self.handle):
            return 0
        return int(api.ABISizeOfType(self.owner.layout, self.handle))

    @property
    def _is_scalable(self) -> bool:
        parts = (self.element,) if self.element else self.fields
        return self._kind == _Kind.SCALABLE_VECTOR or any(part._is_scalable for part in parts)

    @property
    def alignment(self) -> int:
        return int(api.ABIAlignmentOfType(self.owner.layout, self.handle)) if self.size else 1

    @cached_property
    def element(self) -> "Type | None":
        """What an array or a vector holds."""
        is_sequence = self._kind in (_Kind.ARRAY, _Kind.VECTOR)
        return self.owner.wrap_type(api.GetElementType(self.handle)) if is_sequence else None

    @cached_property
    def fields(self) -> tuple["Type", ...]:
        count = api.CountStructElementTypes(self.handle) if self.is_struct else 0
        return tuple(self.owner.wrap_type(api.StructGetTypeAtIndex(self.handle, i)) for i in range(count))

    def offset_of(self, field: int) -> int:
        require(self.is_struct and 0 <= field < len(self.fields), "no such field")
        return int(api.OffsetOfElement(self.owner.layout, self.handle, field)) if self.size else 0

    @cached_property
    def holds_pointers(self) -> bool:
        parts = (self.element,) if self.element else self.fields
        return self.is_pointer or any(part.holds_pointers for part in parts)

    @cached_property
    def result(self) -> "Type":
        require(self.is_function, "only a function type has a result")
        return self.owner.wrap_type(api.GetReturnType(self.handle))

    @cached_property
    def parameters(self) -> tuple["Type", ...]:
        require(self.is_function, "only a function type has parameters")
        handles = filled_array(api.CountParamTypes(self.handle), api.GetParamTypes, self.handle)
        return tuple(map(self.owner.wrap_type, handles))

    @property
    def is_variadic(self) -> bool:
        return self.is_function and bool(api.IsFunctionVarArg(self.handle))


class Types:
    """The types of one module."""

    def __init__(self, module: Module) -> None:
        self.module, self.context = module, module.context
        self.layout: int = api.GetModuleDataLayout(module.handle)
        self._types: dict[int, Type] = {}

    def wrap_type(self, handle: int) -> Type:
        type = self._types.get(handle)
        if type is None:
            type = self._types[handle] = Type(self, handle)
        return type

    def type(self, name: str) -> Type:
        """A type as a `Signature` names it."""
        if name == "ptr":
            return self.wrap_type(api.PointerTypeInContext(self.context, 0))
        if name in ("void", "float", "double"):
            return self.wrap_type(getattr(api, f"{name.capitalize()}TypeInContext")(self.context))
        require(name[:1] == "i" and name[1:].isdigit() and int(name[1:]), f"no type is called '{name}'")
        return self.wrap_type(api.IntTypeInContext(self.context, int(name[1:])))

    def pointer_type(self, address_space: int) -> Type:
        return self.wrap_type(api.PointerTypeInContext(self.context, address_space))

    def bytes_type(self, count: int) -> Type:
        return self.wrap_type(api.ArrayType2(self.type("i8").handle, count))

    def function_of(self, result: Type, parameters: Sequence[Type], variadic: bool = False) -> Type:
        handles = handle_array([type.handle for type in parameters])
        return self.wrap_type(api.FunctionType(result.handle, handles, len(handles), variadic))

    def function_type(self, signature: Signature) -> Type:
        parameters = [self.type(name) for name in signature.parameters]
        return self.function_of(self.type(signature.result), parameters, signature.variadic)
