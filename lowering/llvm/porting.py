"""What moving a module to another target, and instrumenting it, needs beyond `values` and `builder`."""

from collections.abc import Sequence
from enum import IntEnum
from typing import cast

from lowering.llvm.builder import Builder
from lowering.llvm.capi import api, counted_string, encode, handle_array
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, Opcode, ValueKind, Visibility
from lowering.llvm.types import Type, require
from lowering.llvm.values import (
    FUNCTION_INDEX,
    Function,
    GlobalValue,
    GlobalVariable,
    Instruction,
    Program,
    Value,
)

_C_CONVENTION = 0
_EXCHANGE = 0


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


def is_exchange(update: Instruction) -> bool:
    """Whether an atomic update writes a value that does not depend on the old one."""
    return update.opcode is Opcode.ATOMIC_RMW and api.GetAtomicRMWBinOp(update.handle) == _EXCHANGE


def set_ordering(instruction: Instruction, order: Ordering) -> None:
    api.SetOrdering(instruction.handle, order)


def add_call_attribute(call: Instruction, name: str, index: int = FUNCTION_INDEX, number: int = 0) -> None:
    """One of LLVM's own attributes. Parameters count from 1."""
    kind = api.GetEnumAttributeKindForName(name.encode(), len(name))
    require(call.is_call and kind, "not a call, or not an attribute")
    api.AddCallSiteAttribute(call.handle, index, api.CreateEnumAttribute(call.program.context, kind, number))


def describes_variables(instruction: Instruction) -> bool:
    """Whether debug records come before it. Line tables alone have none."""
    return bool(api.GetFirstDbgRecord(instruction.handle))


def drop_location(instruction: Instruction) -> None:
    api.InstructionSetDebugLoc(instruction.handle, None)


def add_helper(program: Program, result: Type, parameters: Sequence[Type]) -> Function:
    """An internal function that is always inlined, with one empty block."""
    helper = program.add_function("", program.function_of(result, parameters))
    api.SetLinkage(helper.handle, Linkage.INTERNAL)
    helper.add_attribute("alwaysinline")
    api.AppendBasicBlockInContext(program.context, helper.handle, b"")
    return helper


def add_string(program: Program, text: str) -> GlobalVariable:
    value = program.wrap(api.ConstStringInContext2(program.context, data := encode(text), len(data), False))
    variable = program.add_variable("omp$text", value.type, 0, 1)
    variable.initialize(value)
    return variable


def replace_global(old: GlobalVariable, new: GlobalVariable) -> None:
    """Constants that name `old` are made anew, so only globals of this `Program` stay valid."""
    require(old.type is new.type, "a replacement must be of the same type")
    api.ReplaceAllUsesWith(old.handle, new.handle)


def has_no_signed_wrap(arithmetic: Instruction) -> bool:
    return bool(api.GetNSW(arithmetic.handle))


def is_disjoint_or(instruction: Instruction) -> bool:
    return instruction.opcode is Opcode.OR and bool(api.GetIsDisjoint(instruction.handle))


def is_unsigned_sum(instruction: Instruction) -> bool:
    """Whether it adds, and is then no less than either operand."""
    is_addition = instruction.opcode is Opcode.ADD and bool(api.GetNUW(instruction.handle))
    return is_addition or is_disjoint_or(instruction)


def keeps_signed_value(instruction: Instruction) -> bool:
    """Whether it only makes an integer wider."""
    opcode = instruction.opcode
    return opcode is Opcode.SEXT or (opcode is Opcode.ZEXT and bool(api.GetNNeg(instruction.handle)))


def index_without_extension(address: Instruction) -> None:
    """A `getelementptr` extends its indices with their sign by itself."""
    require(address.opcode is Opcode.GEP, "only a getelementptr has indices")
    for position, index in enumerate(address.operands[1:], 1):
        if isinstance(index, Instruction) and keeps_signed_value(index):
            api.SetOperand(address.handle, position, index.operands[0].handle)
    address._operands = None


def stored_size(type: Type) -> int:
    return int(api.StoreSizeOfType(type.owner.layout, type.handle))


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
    api.SetVisibility(value.handle, Visibility.DEFAULT)
    api.SetComdat(value.handle, None)
    api.SetSection(value.handle, b"")


def import_variable(variable: GlobalVariable, name: str) -> None:
    """Makes it the declaration of a symbol that is defined elsewhere."""
    api.SetInitializer(variable.handle, None)
    export(variable, name)


def alignment_of_local(alloca: Instruction) -> int:
    return int(api.GetAlignment(alloca.handle))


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

    def resize(self, value: Value, type: str, *, signed: bool = False) -> Value:
        require(value.type.is_integer, "only integers are resized")
        return self._value("BuildIntCast2", value.handle, self.program.type(type).handle, signed, b"")

    def reinterpret(self, value: Value, type: Type) -> Value:
        """The same bits, between an integer and a number or a pointer."""
        require(value.type.size == type.size, "the types differ in size")
        opcode = Opcode.INT_TO_PTR if type.is_pointer else Opcode.BITCAST
        opcode = Opcode.PTR_TO_INT if value.type.is_pointer else opcode
        return self._value("BuildCast", opcode, value.handle, type.handle, b"")

    def field(self, record: Value, index: int) -> Value:
        require(0 <= index < len(record.type.fields), "no such field")
        return self._value("BuildExtractValue", record.handle, index, b"")

    def freeze(self, value: Value) -> Value:
        return self._value("BuildFreeze", value.handle, b"")

    def to_integer(self, value: Value) -> Value:
        """An `i64` with a pointer's address, or an integer's signed value."""
        if value.type.is_pointer:
            return self.reinterpret(value, self.program.type("i64"))
        return self.resize(value, "i64", signed=True)

    def generic(self, pointer: Value) -> Value:
        return self.pointer_cast(pointer, self.program.type("ptr"))

    def advance(self, pointer: Value, offset: Value | int, unit: int = 1) -> Value:
        """By `offset` times `unit` bytes."""
        require(pointer.type.is_pointer, "not a pointer")
        index = handle_array([self._as(self.program.type("i64"), offset).handle])
        byte = self.program.type("i8").handle
        step = byte if unit == 1 else api.ArrayType2(byte, unit)
        return self._value("BuildGEP2", step, pointer.handle, index, 1, b"")

    def load_bits(self, pointer: Value, size: int) -> Value:
        result = self.load(self.program.type(f"i{8 * size}"), pointer)
        api.SetAlignment(result.handle, 1)
        return cast(Value, result)

    def stack_bytes(self, count: Value, alignment: int) -> Instruction:
        result = self._instruction("BuildArrayAlloca", self.program.type("i8").handle, count.handle, b"")
        api.SetAlignment(result.handle, alignment)
        return result

    def fence(self, order: Ordering, scope: str) -> None:
        number = api.GetSyncScopeID(self.program.context, name := encode(scope), len(name))
        self._instruction("BuildFenceSyncScope", order, number, b"")

    def return_(self, value: Value | None) -> None:
        self._instruction(*(("BuildRet", value.handle) if value else ("BuildRetVoid",)))
