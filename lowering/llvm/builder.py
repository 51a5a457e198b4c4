"""Making and moving instructions."""

from collections.abc import Sequence
from typing import Self, cast

from lowering.abi.signature import Signature
from lowering.llvm.capi import api, encode, handle_array
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.types import Type, require
from lowering.llvm.values import Block, Function, Instruction, Program, Value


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

    def call(self, signature: Signature, *arguments: Value | int | None) -> Instruction:
        """Calls a runtime function, declaring it if need be. None is a null pointer."""
        type = self.program.function_type(signature)
        return self.call_value(type, self.program.declare(signature), *arguments)

    def call_value(self, type: Type, callee: Value, *arguments: Value | int | None) -> Instruction:
        require(callee.type.is_pointer and len(arguments) == len(type.parameters), "the call does not fit")
        values = handle_array(
            [self._as(*pair).handle for pair in zip(type.parameters, arguments, strict=True)]
        )
        result = self._instruction("BuildCall2", type.handle, callee.handle, values, len(values), b"")
        if isinstance(callee, Function):
            api.SetInstructionCallConv(result.handle, api.GetFunctionCallConv(callee.handle))
        return result

    def compare(self, predicate: Predicate, left: Value, right: Value | int | None, name: str = "") -> Value:
        require(left.type.is_integer or left.type.is_pointer, "icmp compares integers or pointers")
        return self._value(
            "BuildICmp", predicate, left.handle, self._as(left.type, right).handle, encode(name)
        )

    def subtract(self, left: Value, right: Value | int) -> Value:
        require(left.type.is_integer, "sub takes integers")
        return self._value("BuildBinOp", Opcode.SUB, left.handle, self._as(left.type, right).handle, b"")

    def select(self, condition: Value, chosen: Value, otherwise: Value | int | None) -> Value:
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

    def _as(self, type: Type, value: Value | int | None) -> Value:
        if value is None:
            return self.program.null(type)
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
