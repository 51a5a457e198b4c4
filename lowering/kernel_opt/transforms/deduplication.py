"""Merges calls of the runtime that must give the same value, on host and device."""

from lowering.abi import common, roles
from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.analyses.obstacles import prologue
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.kernel_opt.remarks import Id
from lowering.kernel_opt.session import Session
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Instruction, Value


def deduplicate(session: Session) -> None:
    kernels = {kernel.function: kernel for kernel in session.kernels}
    for function, body in session.facts.bodies.items():
        kernel = kernels.get(function)
        if function in session.untouchable or (kernel and kernel.init not in body.calls):
            continue
        while _merge(session, body, kernel):  # Merged results may be the arguments of other calls.
            session.changed(function)
            body = session.read(function)


def _merge(session: Session, body: Body, kernel: KernelSite | None) -> bool:
    has_merged = False
    # Each survivor goes before the earlier ones, so the last group is placed first.
    for calls in reversed(_groups(body, kernel)):
        if len(calls) > 1 and (survivor := _place_survivor(calls, body, kernel)):
            message = f"merged {len(calls)} calls to '{body.calls[survivor].name}' into one"
            session.remark(Id.DEDUPLICATED, survivor, message)
            for call in calls:
                if call is not survivor:
                    call.replace_uses_with(survivor)
                    call.erase()
            has_merged = True
    return has_merged


def _groups(body: Body, kernel: KernelSite | None) -> list[list[Instruction]]:
    """Calls with equal results, in reverse post-order."""
    calls = [call for call in body.calls.values() if call.name in roles.INVARIANT_QUERIES]
    if len(calls) < 2 or any(call.name in roles.CONTEXT_SWITCHES for call in body.calls.values()):
        return []
    # Before `__kmpc_target_init` the runtime has no state yet, and in a state machine it changes.
    excluded = set(prologue(kernel, body)) if kernel else set()
    for call in body.with_role(roles.Role.DISPATCH):
        excluded.update(body.instructions[body.block_of[call.instruction]])
    groups: dict[tuple[object, ...], list[Instruction]] = {}
    for call in calls:
        instruction = call.instruction
        if instruction.opcode is Opcode.CALL and instruction not in excluded and not instruction.type.is_void:
            ignores_arguments = call.name == common.GLOBAL_THREAD_NUM.name  # It takes only a source location.
            arguments = () if ignores_arguments else instruction.arguments
            groups.setdefault((call.name, instruction.type, *arguments), []).append(instruction)
    return list(groups.values())


def _place_survivor(calls: list[Instruction], body: Body, kernel: KernelSite | None) -> Instruction | None:
    """One of `calls`, at a place that dominates them all."""
    block = body.dominators.common([body.block_of[call] for call in calls])
    movable = next((call for call in calls if not any(map(_is_computed, call.arguments))), None)
    if kernel and movable and _follows_init(calls, body, kernel):
        if kernel.init.next is not movable:
            Builder.after(kernel.init).move(movable)
        return movable
    if body.block_of[calls[0]] is block:
        return calls[0]
    if movable is None or kernel or block is None or block.terminator.opcode is Opcode.CATCH_SWITCH:
        return None
    Builder(block.terminator).move(movable)
    return movable


def _follows_init(calls: list[Instruction], body: Body, kernel: KernelSite) -> bool:
    start = body.block_of[kernel.init]
    return body.dominators.common([start, *(body.block_of[call] for call in calls)]) is start


def _is_computed(value: Value) -> bool:
    return isinstance(value, Instruction)
