"""Atomic updates that mean on a card what they mean in the IR."""

from lowering.abi.signature import signature
from lowering.abi.targets import AddressSpace
from lowering.llvm import porting
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Opcode, ValueKind
from lowering.llvm.porting import Calculator, Ordering
from lowering.llvm.surgery import block_before, split_before
from lowering.llvm.values import Function, Instruction, Program, Value

_IS_ON_STACK = signature("llvm.nvvm.isspacep.local", "i1", "ptr")
_ADDRESS_ARITHMETIC = (Opcode.GEP, Opcode.BITCAST, Opcode.ADDRSPACE_CAST)


def mend_atomics(program: Program) -> list[Function]:
    """Gives helpers whose atomics must now be made plain, and which must then be inlined."""
    everything = [i for function in program.functions for i in function.instructions]
    helpers = []
    for update in (i for i in everything if i.opcode in (Opcode.ATOMIC_RMW, Opcode.CMPXCHG)):
        if update.opcode is Opcode.ATOMIC_RMW:
            _order_with_fences(update)
        if (is_own := is_on_stack(update.operands[0], update.function)) is not False:
            helpers.append(helper := _as_function(update))
            (_replace if is_own else _choose_at_run_time)(update, helper)
    return helpers


def _order_with_fences(update: Instruction) -> None:
    """The back end makes every `atomicrmw` relaxed."""
    order = porting.ordering(update)
    if order in (Ordering.RELEASE, Ordering.ACQUIRE_RELEASE, Ordering.SEQUENTIALLY_CONSISTENT):
        Calculator(update).fence(max(order, Ordering.ACQUIRE_RELEASE), "device")
    if order in (Ordering.ACQUIRE, Ordering.ACQUIRE_RELEASE, Ordering.SEQUENTIALLY_CONSISTENT):
        Calculator.after(update).fence(Ordering.ACQUIRE_RELEASE, "device")
    porting.set_ordering(update, Ordering.MONOTONIC)


def is_on_stack(pointer: Value, function: Function) -> bool | None:
    """PTX has no atomics there, and no other thread can see it. None if it shows only at run time."""
    answers: set[bool | None] = set()
    seen, pending = {pointer}, [pointer]
    while pending:
        value = pending.pop()
        sources: tuple[Value, ...] = ()
        if space := value.type.address_space:
            answers.add(space == AddressSpace.STACK)
        elif value.opcode in _ADDRESS_ARITHMETIC:
            sources = value.operands[:1]
        elif value.opcode in (Opcode.PHI, Opcode.SELECT):
            sources = value.operands[value.opcode is Opcode.SELECT :]
        elif value.opcode is Opcode.ALLOCA:
            answers.add(True)
        else:
            is_from_host = value.kind == ValueKind.ARGUMENT and function.has_kernel_convention
            answers.add(False if is_from_host or value.is_constant else None)
        pending += set(sources) - seen
        seen.update(sources)
    return answers.pop() if len(answers) == 1 else None


def _as_function(update: Instruction) -> Function:
    helper = porting.add_helper(update.program, update.type, [each.type for each in update.operands])
    b = Calculator(helper.entry)
    copy = b.copy(update)
    porting.drop_location(copy)
    for index, parameter in enumerate(helper.parameters):
        copy.set_operand(index, parameter)
    b.return_(copy)
    return helper


def _replace(update: Instruction, helper: Function) -> None:
    update.replace_uses_with(Builder(update).call_value(helper.value_type, helper, *update.operands))
    update.erase()


def _choose_at_run_time(update: Instruction, helper: Function) -> None:
    head, tail = split_before(update, "atomic.done")
    own, shared = block_before(tail, "atomic.own"), block_before(tail, "atomic.shared")
    head.terminator.erase()
    b = Calculator(head, update)
    b.branch(b.call(_IS_ON_STACK, b.generic(update.operands[0])), own, shared)
    plain = Builder(own, update).call_value(helper.value_type, helper, *update.operands)
    atomic = Builder(shared).copy(update)
    for block in (own, shared):
        Builder(block, update).jump(tail)
    update.replace_uses_with(Builder(update).phi(update.type, [(plain, own), (atomic, shared)]))
    update.erase()
