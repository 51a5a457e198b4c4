"""A module's functions, globals, types and constants, for reading and changing."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from lowering.abi.signature import Signature
from lowering.llvm.capi import api, encode, handle_array
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, ValueKind
from lowering.llvm.types import Type, require
from lowering.llvm.values import Argument, Block, Function, GlobalVariable, Instruction, Value
from lowering.support.isolation.expiry import expire

_CLASSES: dict[int, type[Value]] = {
    ValueKind.ARGUMENT: Argument,
    ValueKind.BLOCK: Block,
    ValueKind.FUNCTION: Function,
    ValueKind.GLOBAL_VARIABLE: GlobalVariable,
    ValueKind.INSTRUCTION: Instruction,
}


class Program:
    """The mutable view of a module.

    Its objects are valid until the module is closed or something else, such as a pass, changes it.
    Make a new `Program` after that.
    """

    def __init__(self, module: Module) -> None:
        self.module, self.context = module, module.context
        self.layout: int = api.GetModuleDataLayout(module.handle)
        self._values: dict[int, Value] = {}
        self._types: dict[int, Type] = {}

    def expire(self) -> None:
        """Makes every later use of this program, its values and its types an error."""
        for each in (*self._values.values(), *self._types.values(), self):
            expire(each)

    def wrap(self, handle: int) -> Value:
        value = self._values.get(handle)
        if value is None:
            kind = api.GetValueKind(handle)
            value = self._values[handle] = _CLASSES.get(kind, Value)(self, handle, kind)
        return value

    def wrap_type(self, handle: int) -> Type:
        type = self._types.get(handle)
        if type is None:
            type = self._types[handle] = Type(self, handle)
        return type

    def chain(self, handle: int | None, following: Callable[[int], int | None]) -> Iterator[Any]:
        """The values of one of LLVM's linked lists."""
        while handle:
            yield self.wrap(handle)
            handle = following(handle)

    def forget(self, value: Value) -> None:
        """LLVM will reuse an erased value's address."""
        del self._values[value.handle]

    @property
    def functions(self) -> list[Function]:
        return list(self.chain(api.GetFirstFunction(self.module.handle), api.GetNextFunction))

    @property
    def globals(self) -> list[GlobalVariable]:
        return list(self.chain(api.GetFirstGlobal(self.module.handle), api.GetNextGlobal))

    def function(self, name: str) -> Function | None:
        handle = api.GetNamedFunctionWithLength(self.module.handle, key := encode(name), len(key))
        return cast(Function, self.wrap(handle)) if handle else None

    def global_variable(self, name: str) -> GlobalVariable | None:
        handle = api.GetNamedGlobalWithLength(self.module.handle, key := encode(name), len(key))
        return cast(GlobalVariable, self.wrap(handle)) if handle else None

    def type(self, name: str) -> Type:
        """A type as a `Signature` names it."""
        if name == "ptr":
            return self.wrap_type(api.PointerTypeInContext(self.context, 0))
        if name in ("void", "float", "double"):
            return self.wrap_type(getattr(api, f"{name.capitalize()}TypeInContext")(self.context))
        require(name[:1] == "i" and name[1:].isdigit() and int(name[1:]), f"no type is called '{name}'")
        return self.wrap_type(api.IntTypeInContext(self.context, int(name[1:])))

    def bytes_type(self, count: int) -> Type:
        return self.wrap_type(api.ArrayType2(self.type("i8").handle, count))

    def function_type(self, signature: Signature) -> Type:
        parameters = handle_array([self.type(name).handle for name in signature.parameters])
        result = self.type(signature.result).handle
        return self.wrap_type(api.FunctionType(result, parameters, len(parameters), signature.variadic))

    def integer(self, type: Type, value: int) -> Value:
        require(type.is_integer, "an integer constant needs an integer type")
        return self.wrap(api.ConstInt(type.handle, value % (1 << min(type.width, 64)), 0))

    def null(self, type: Type) -> Value:
        require(type.size, "the type has no zero")
        return self.wrap(api.ConstNull(type.handle))

    def poison(self, type: Type) -> Value:
        return self.wrap(api.GetPoison(type.handle))

    def struct(self, type: Type, fields: Sequence[Value]) -> Value:
        matches = type.is_struct and tuple(field.type for field in fields) == type.fields
        require(matches and all(field.is_constant for field in fields), "the fields do not fit the struct")
        handles = handle_array([field.handle for field in fields])
        return self.wrap(api.ConstNamedStruct(type.handle, handles, len(handles)))

    def pointer_cast(self, constant: Value, type: Type) -> Value:
        require(
            constant.is_constant and constant.type.is_pointer and type.is_pointer, "not a constant pointer"
        )
        return self.wrap(api.ConstPointerCast(constant.handle, type.handle))

    def add_variable(self, name: str, type: Type, address_space: int, alignment: int) -> GlobalVariable:
        """An internal global with no initial value. LLVM numbers a name that is taken."""
        require(type.size and alignment.bit_count() == 1, "a variable needs a size and an alignment")
        handle = api.AddGlobalInAddressSpace(self.module.handle, type.handle, encode(name), address_space)
        api.SetLinkage(handle, Linkage.INTERNAL)
        api.SetInitializer(handle, api.GetUndef(type.handle))
        api.SetAlignment(handle, alignment)
        return cast(GlobalVariable, self.wrap(handle))

    def add_function(self, name: str, type: Type) -> Function:
        require(type.is_function, "a function needs a function type")
        return cast(Function, self.wrap(api.AddFunction(self.module.handle, encode(name), type.handle)))

    def declare(self, signature: Signature) -> Function:
        """The module's function of this name, or a new declaration."""
        function = self.function(signature.name)
        if function is None:
            function = self.add_function(signature.name, self.function_type(signature))
            function.add_attribute("nounwind")
            if signature.convergent:
                function.add_attribute("convergent")
        return function
