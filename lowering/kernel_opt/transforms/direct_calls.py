"""Turns an indirect call with a few known callees into direct calls, which the other passes can follow."""

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.callees import known_callees
from lowering.kernel_opt.remarks import Id
from lowering.kernel_opt.session import Session
from lowering.llvm import surgery
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.values import Block, Function, Instruction, Value

_MOST_CALLEES = 8


def make_calls_direct(session: Session) -> None:
    facts = session.facts
    calls = (call.instruction for body in facts.bodies.values() for call in body.with_role(Role.UNKNOWN))
    indirect = [call for call in calls if call.opcode is Opcode.CALL and not call.callee]
    for call, callees in [(call, known_callees(call, facts) or []) for call in indirect]:
        if 0 < len(callees) <= _MOST_CALLEES and all(f.value_type is call.called_type for f in callees):
            names = " or ".join(f"'{callee.name}'" for callee in callees)
            session.remark(Id.MADE_DIRECT, call, f"made the indirect call a direct call of {names}")
            session.changed(call.function)
            _choose_among(call, callees)


def _choose_among(call: Instruction, callees: list[Function]) -> None:
    """Compares the pointer with each callee but the last."""
    pointer = call.operands[-1]
    surgery.gather_allocas(call.function)
    block, done = surgery.split_before(call, "omp.direct.done")
    block.terminator.erase()
    results: list[tuple[Value, Block]] = []
    for callee in callees:
        address, calling = call.program.pointer_cast(callee, pointer.type), block
        if callee is not callees[-1]:
            calling, otherwise = (
                surgery.block_before(done, f"omp.direct.{name}") for name in ("call", "next")
            )
            b = Builder(block, call)
            b.branch(b.compare(Predicate.EQ, pointer, address), calling, otherwise)
            block = otherwise
        direct = Builder(calling).copy(call)
        direct.set_operand(len(call.operands) - 1, address)
        Builder(calling, call).jump(done)
        results.append((direct, calling))
    if not call.type.is_void:
        call.replace_uses_with(Builder(call).phi(call.type, results))
    call.erase()
