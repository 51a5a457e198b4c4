"""What an address points into, and the hooks for the lives of local arrays."""

from collections.abc import Sequence

from lowering.abi import fortran, watch
from lowering.abi.signature import signature
from lowering.execution.checker.instrument.hooks import Hooks
from lowering.llvm import surgery
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import base_of
from lowering.llvm.porting import Calculator
from lowering.llvm.types import Type
from lowering.llvm.values import Function, GlobalVariable, Instruction, Value

_STACK_POINTER, _FRAME = (
    signature("llvm.stacksave.p0", "ptr"),
    signature("llvm.frameaddress.p0", "ptr", "i32"),
)
_RESTORE = "llvm.stackrestore"


def _type_of(base: Value) -> Type | None:
    if isinstance(base, Instruction) and base.opcode is Opcode.ALLOCA and base.operands[0].integer == 1:
        return base.allocated_type
    return base.value_type if isinstance(base, GlobalVariable) else None


def bytes_from(pointer: Value) -> int:
    """To the end of its variable."""
    base, offset = base_of(pointer)
    type = _type_of(base)
    return type.size - offset if type and offset is not None and type.size > offset else watch.UNKNOWN_SIZE


def is_descriptor(pointer: Value) -> bool:
    type, leading = _type_of(pointer), fortran.DESCRIPTOR_FIELDS.values()
    return type is not None and type.fields[: len(leading)] == tuple(map(pointer.program.type, leading))


def frame_bounds(place: Instruction) -> tuple[Value, Value]:
    """They are the function's own only if it is never inlined."""
    place.function.drop_attribute("alwaysinline")
    place.function.add_attribute("noinline")
    return Calculator(place).call(_STACK_POINTER), Calculator(place).call(_FRAME, 0)


def exits(instructions: Sequence[Instruction]) -> list[Instruction]:
    return [each for each in instructions if each.opcode in (Opcode.RET, Opcode.RESUME) and _has_room(each)]


def _has_room(exit: Instruction) -> bool:
    return not any(each.is_call and each.must_be_last for each in exit.block.instructions[-2:])


def clear_frame(hooks: Hooks, function: Function) -> None:
    """A directive reads scalars that have no value yet, where an earlier call may have left marks."""
    first = next(each for each in function.entry if each.opcode is not Opcode.ALLOCA)
    hooks.call(watch.FRAME_BEGINS, first, None, *frame_bounds(first))


def instrument_locals(hooks: Hooks, instructions: Sequence[Instruction]) -> None:
    arrays = [each for each in instructions if each.opcode is Opcode.ALLOCA and _is_array(each)]
    if not arrays:
        return
    restores = [each for each in instructions if each.callee and each.callee.name.startswith(_RESTORE)]
    for place in exits(instructions):
        hooks.call(watch.LOCALS_END, place, None, *frame_bounds(place))
    for place in restores:
        hooks.call(watch.LOCALS_END, place, None, Calculator(place).call(_STACK_POINTER), place.arguments[0])
    for array in arrays:
        surgery.erase_lifetime_marks(array)  # Or two arrays could share their memory.
    for array in arrays:
        assert array.next is not None
        b = Calculator(place := array.next)
        size = b.binary(Opcode.MUL, b.resize(array.operands[0], "i64"), array.allocated_type.size)
        hooks.call(watch.LOCAL, place, None, array, size)


def _is_array(local: Instruction) -> bool:
    """Arrays of pointers are nearly all the compiler's own."""
    type = local.allocated_type
    is_several = local.operands[0].integer != 1 or type.element is not None
    return is_several and not local.type.address_space and not (type.element or type).is_pointer
