"""What moving a module to another target, and instrumenting it, needs beyond `values` and `builder`."""

from enum import IntEnum
from typing import cast

from lowering.llvm.builder import Builder
from lowering.llvm.capi import api, counted_string, encode, handle_array
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, Opcode, ValueKind
from lowering.llvm.types import Type, require
from lowering.llvm.values import FUNCTION_INDEX, Function, GlobalValue, GlobalVariable, Instruction, Value

_DEFAULT_VISIBILITY = 0
_C_CONVENTION = 0


class Ordering(IntEnum):
    NOT_ATOMIC = 0
    UNORDERED = 1
    MONOTONIC = 2
    ACQUIRE = 4
    RELEASE = 5
    ACQUIRE_RELEASE = 6
    SEQUENTIALLY_CONSISTENT = 7


def ordering(instruction: Instruction) -> Ordering:
    """Of a load, a store, a fence, an `atomicrmw` or a `cmpxchg` that succeeds."""
    getter = api.GetCmpXchgSuccessOrdering if instruction.opcode is Opcode.CMPXCHG else api.GetOrdering
    return Ordering(getter(instruction.handle))


def stored_size(type: Type) -> int:
    return int(api.StoreSizeOfType(type.program.layout, type.handle))


def assembly_text(call: Instruction) -> str | None:
    callee = call.operands[-1]
    return (
        counted_string(api.GetInlineAsmAsmString, callee.handle)
        if callee.kind == ValueKind.INLINE_ASM
        else None
    )


def set_target(module: Module, triple: str, data_layout: str) -> None:
    api.SetTarget(module.handle, encode(triple))
    api.SetDataLayout(module.handle, encode(data_layout))


def export(value: GlobalValue, name: str) -> None:
    """Makes it an ordinary symbol that other objects see."""
    value.name = name
    api.SetLinkage(value.handle, Linkage.EXTERNAL)
    api.SetVisibility(value.handle, _DEFAULT_VISIBILITY)
    api.SetComdat(value.handle, None)
    api.SetSection(value.handle, b"")


def import_variable(variable: GlobalVariable, name: str) -> None:
    """Makes it the declaration of a symbol that is defined elsewhere."""
    api.SetInitializer(variable.handle, None)
    export(variable, name)


def alignment(variable: GlobalVariable) -> int:
    return int(api.GetAlignment(variable.handle)) or variable.value_type.alignment


def make_portable(function: Function) -> None:
    """Drops what ties a function to its processor."""
    for key in (b"target-cpu", b"target-features", b"frame-pointer"):
        api.RemoveStringAttributeAtIndex(function.handle, FUNCTION_INDEX, key, len(key))
    api.SetComdat(function.handle, None)
    if function.has_kernel_convention:
        api.SetFunctionCallConv(function.handle, _C_CONVENTION)


class Calculator(Builder):
    """A builder that also computes with integers and addresses."""

    def binary(self, opcode: Opcode, left: Value, right: Value | int) -> Value:
        require(left.type.is_integer, "the operation takes integers")
        return self._value("BuildBinOp", opcode, left.handle, self._as(left.type, right).handle, b"")

    def resize(self, value: Value, type: str) -> Value:
        """Truncates, or extends with zeros."""
        require(value.type.is_integer, "only integers are resized")
        return self._value("BuildIntCast2", value.handle, self.program.type(type).handle, False, b"")

    def generic(self, pointer: Value) -> Value:
        return self.pointer_cast(pointer, self.program.type("ptr"))

    def advance(self, pointer: Value, offset: int) -> Value:
        require(pointer.type.is_pointer, "not a pointer")
        index = handle_array([self.program.integer(self.program.type("i64"), offset).handle])
        return self._value("BuildGEP2", self.program.type("i8").handle, pointer.handle, index, 1, b"")

    def load_bits(self, pointer: Value, size: int) -> Value:
        result = self.load(self.program.type(f"i{8 * size}"), pointer)
        api.SetAlignment(result.handle, 1)
        return cast(Value, result)
