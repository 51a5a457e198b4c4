"""Making and moving instructions."""

from collections.abc import Sequence
from typing import Self, cast

from lowering.abi.signature import Signature
from lowering.llvm.capi import api, encode, handle_array
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.types import Type, require
from lowering.llvm.values import Block, Function, Instruction, Program, Value

_ON_REALS = (Opcode.FADD, Opcode.FSUB, Opcode.FMUL, Opcode.FDIV, Opcode.FREM)
_ON_INTEGERS = (
    *(Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.UDIV, Opcode.SDIV, Opcode.UREM, Opcode.SREM),
    *(Opcode.SHL, Opcode.LSHR, Opcode.ASHR, Opcode.AND, Opcode.OR, Opcode.XOR),
)
_REAL_PREDICATES = {
    "EQ": 1,
    "SGT": 2,
    "SGE": 3,
    "SLT": 4,
    "SLE": 5,
    "UGT": 10,
    "UGE": 11,
    "ULT": 12,
    "ULE": 13,
    "NE": 14,
}
"""As in C, only `NE` holds for a NaN; and so do the unsigned ones, which LLVM calls unordered."""


class Builder:
    """Inserts at one place, and gives what it makes the debug location of `source`."""

    def __init__(self, place: Instruction | Block, source: Instruction | None = None) -> None:
        """Before an instruction, which is then the default `source`, or at the end of a block."""
        self.program: Program = place.program
        self._place = place
        source = source or (place if isinstance(place, Instruction) else None)
        self._location = api.InstructionGetDebugLoc(source.handle) if source else None
        self._handle: int = api.CreateBuilderInContext(self.program.context)

    @classmethod
    def after(cls, instruction: Instruction) -> Self:
        following = instruction.next
        assert following is not None, "nothing can follow a terminator"
        return cls(following, instruction)

    def __del__(self) -> None:
        # A builder holds no location between calls, so it may outlive its context.
        api.DisposeBuilder(self._handle)

    def move(self, instruction: Instruction) -> None:
        """Brings an instruction of the same function here, with its name and its own location."""
        require(instruction is not self._place, "an instruction cannot move before itself")
        name = instruction.name
        api.InstructionRemoveFromParent(instruction.handle)
        self._position(instruction.opcode is Opcode.PHI)
        api.InsertIntoBuilderWithName(self._handle, instruction.handle, encode(name))

    def copy(self, instruction: Instruction) -> Instruction:
        """A copy with the same operands."""
        handle = api.InstructionClone(instruction.handle)
        self._position()
        api.InsertIntoBuilderWithName(self._handle, handle, encode(instruction.name))
        return cast(Instruction, self.program.wrap(handle))

    def alloca(self, type: Type, alignment: int, name: str = "") -> Instruction:
        require(type.size and alignment.bit_count() == 1, "an alloca needs a size and an alignment")
        result = self._instruction("BuildAlloca", type.handle, encode(name))
        api.SetAlignment(result.handle, alignment)
        return result

    def load(self, type: Type, address: Value, name: str = "") -> Instruction:
        require(address.type.is_pointer and type.size, "a load needs a pointer and a type with a size")
        return self._instruction("BuildLoad2", type.handle, address.handle, encode(name))

    def store(self, value: Value, address: Value) -> Instruction:
        require(
            address.type.is_pointer and value.type.size, "a store needs a pointer and a value with a size"
        )
        return self._instruction("BuildStore", value.handle, address.handle)

    def call(self, signature: Signature, *arguments: Value | float | None) -> Instruction:
        """Calls a runtime function, declaring it if need be. None is a null pointer."""
        type = self.program.function_type(signature)
        return self.call_value(type, self.program.declare(signature), *arguments)

    def call_value(self, type: Type, callee: Value, *arguments: Value | float | None) -> Instruction:
        require(callee.type.is_pointer and len(arguments) == len(type.parameters), "the call does not fit")
        values = handle_array(
            [self._as(*pair).handle for pair in zip(type.parameters, arguments, strict=True)]
        )
        result = self._instruction("BuildCall2", type.handle, callee.handle, values, len(values), b"")
        if isinstance(callee, Function):
            api.SetInstructionCallConv(result.handle, api.GetFunctionCallConv(callee.handle))
        return result

    def compare(
        self, predicate: Predicate, left: Value, right: Value | float | None, name: str = ""
    ) -> Value:
        if left.type.is_real:
            operands = left.handle, self._as(left.type, right).handle
            return self._value("BuildFCmp", _REAL_PREDICATES[predicate.name], *operands, encode(name))
        require(left.type.is_integer or left.type.is_pointer, "icmp compares integers or pointers")
        return self._value(
            "BuildICmp", predicate, left.handle, self._as(left.type, right).handle, encode(name)
        )

    def arithmetic(self, opcode: Opcode, left: Value, right: Value | float, name: str = "") -> Value:
        """Any of LLVM's binary operations, also on vectors."""
        lane = left.type.element if left.type.is_vector and left.type.element else left.type
        allowed = _ON_REALS if lane.is_real else _ON_INTEGERS if lane.is_integer else ()
        require(opcode in allowed, "this opcode is no arithmetic on this type")
        return self._value("BuildBinOp", opcode, left.handle, self._as(left.type, right).handle, encode(name))

    def negate(self, value: Value) -> Value:
        if value.type.is_real:
            return self._value("BuildFNeg", value.handle, b"")
        return self.subtract(self.program.integer(value.type, 0), value)

    def convert(self, value: Value, type: Type, *, signed: bool = True) -> Value:
        """From one type of number to another."""
        own = value.type
        require(all(each.is_real or each.is_integer for each in (own, type)), "only numbers are converted")
        if own.is_integer and type.is_integer:
            return self._value("BuildIntCast2", value.handle, type.handle, signed, b"")
        if own is type:
            return value
        if own.is_integer or type.is_integer:
            casts = (
                (Opcode.UI_TO_FP, Opcode.SI_TO_FP) if own.is_integer else (Opcode.FP_TO_UI, Opcode.FP_TO_SI)
            )
            return self._value("BuildCast", casts[signed], value.handle, type.handle, b"")
        if own.size == type.size:
            return self.convert(self.convert(value, self.program.type("float")), type)
        resize = Opcode.FP_EXT if type.size > own.size else Opcode.FP_TRUNC
        return self._value("BuildCast", resize, value.handle, type.handle, b"")

    def subtract(self, left: Value, right: Value | int) -> Value:
        require(left.type.is_integer, "sub takes integers")
        return self._value("BuildBinOp", Opcode.SUB, left.handle, self._as(left.type, right).handle, b"")

    def select(self, condition: Value, chosen: Value, otherwise: Value | float | None) -> Value:
        require(condition.type.width == 1, "a condition is an i1")
        other = self._as(chosen.type, otherwise)
        return self._value("BuildSelect", condition.handle, chosen.handle, other.handle, b"")

    def pointer_cast(self, pointer: Value, type: Type) -> Value:
        require(pointer.type.is_pointer and type.is_pointer, "not a pointer")
        if pointer.type is type:
            return pointer
        return self._value("BuildPointerCast", pointer.handle, type.handle, b"")

    def phi(self, type: Type, incoming: Sequence[tuple[Value, Block]] = (), name: str = "") -> Instruction:
        require(not type.is_void, "a phi needs a type")
        result = self._instruction("BuildPhi", type.handle, encode(name))
        for value, block in incoming:
            result.add_incoming(value, block)
        return result

    def jump(self, target: Block) -> Instruction:
        return self._instruction("BuildBr", target.handle)

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> Instruction:
        require(condition.type.width == 1, "a condition is an i1")
        return self._instruction("BuildCondBr", condition.handle, if_true.handle, if_false.handle)

    def _as(self, type: Type, value: Value | float | None) -> Value:
        if value is None:
            return self.program.null(type)
        if isinstance(value, float) or (isinstance(value, int) and type.is_real):
            return self.program.real(type, value)
        if isinstance(value, int):
            return self.program.integer(type, value)
        require(value.type is type, "a value has the wrong type")
        return value

    def _position(self, is_phi: bool = False) -> None:
        if isinstance(self._place, Block):
            api.PositionBuilderAtEnd(self._handle, self._place.handle)
        elif is_phi:  # No debug record may come before a phi.
            api.PositionBuilderBeforeInstrAndDbgRecords(self._handle, self._place.handle)
        else:
            api.PositionBuilderBefore(self._handle, self._place.handle)
        api.SetCurrentDebugLocation2(self._handle, None)

    def _value(self, function: str, *arguments: object) -> Value:
        self._position(function == "BuildPhi")
        result = self.program.wrap(getattr(api, function)(self._handle, *arguments))
        if isinstance(result, Instruction):
            api.InstructionSetDebugLoc(result.handle, self._location or self._fallback_location(result))
        return result

    def _instruction(self, function: str, *arguments: object) -> Instruction:
        return cast(Instruction, self._value(function, *arguments))

    def _fallback_location(self, made: Instruction) -> int | None:
        """In a function with debug info, a call must have a location."""
        scope = api.GetSubprogram(made.function.handle) if made.is_call else None
        return api.DIBuilderCreateDebugLocation(self.program.context, 0, 0, scope, None) if scope else None
