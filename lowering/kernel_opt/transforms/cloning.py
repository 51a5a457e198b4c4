"""Copies a function when its callers would get different answers from the runtime."""

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.calls import Call
from lowering.kernel_opt.analyses.facts import Context
from lowering.kernel_opt.analyses.queries import Answers
from lowering.kernel_opt.remarks import Id
from lowering.kernel_opt.session import Session
from lowering.llvm import surgery
from lowering.llvm.values import Function

_Key = tuple[int | None, ...]
_CODE_ARGUMENTS = {Role.FORK: (roles.FORK_REGION, roles.FORK_WRAPPER), Role.LOOP: (roles.LOOP_BODY,)}


def specialize(session: Session) -> None:
    """The original serves callers that learn nothing; each other set of answers gets one copy."""
    facts, answers = session.facts, Answers(session.program)
    queries = {f: sorted(effects.queries) for f, effects in facts.effects.items() if effects.queries}
    # A state machine compares wrappers by address, so what it runs must stay as it is.
    machines = (
        kernel.function for kernel in session.kernels if facts.bodies[kernel.function].has_state_machine
    )
    frozen = set(facts.closure(machines)) if queries else set()

    def key(function: Function, context: Context) -> _Key:
        return tuple(answers.within(query, context) for query in queries[function])

    versions: dict[tuple[Function, _Key], Function] = {}
    wanted: list[tuple[Function, _Key, Context]] = []
    for function in facts.bottom_up[::-1]:
        if function not in queries:
            continue
        reach = facts.reach[function]
        contexts = {key(function, context): context for context in sorted(reach.contexts, key=_order)}
        is_shared = len(contexts) > 1 or reach.from_anywhere
        for own_key, context in contexts.items():
            versions[function, own_key] = function
            if function in frozen or all(answer is None for answer in own_key):
                continue
            if is_shared and facts.callers[function] and function is not context.kernel.function:
                if not surgery.can_clone(function):
                    continue
                code = "parallel" if context.level else "sequential"
                why = f"{code} code in {context.kernel.mode} kernels"
                versions[function, own_key] = copy_function(session, function, code, why)
            wanted.append((function, own_key, context))
    for function, own_key, context in wanted:
        for call in session.read(versions[function, own_key]).calls.values():
            for target in filter(queries.__contains__, call.targets):
                retarget(session, call, target, versions[target, key(target, context.inside(call))])
    copied = {function: None for (function, _), version in versions.items() if version is not function}
    session.erase_if_unused(copied)


def copy_function(session: Session, function: Function, suffix: str, why: str) -> Function:
    copy = surgery.clone_function(function, f"{function.name}.{suffix}")
    session.changed(copy)
    start = next(iter(function.entry))
    session.remark(Id.CLONED, start, f"copied '{function.name}' as '{copy.name}' for {why}")
    return copy


def retarget(session: Session, call: Call, old: Function, new: Function) -> None:
    instruction = call.instruction
    for index in _CODE_ARGUMENTS.get(call.role, (len(instruction.operands) - 1,)):
        if old is not new and (operand := instruction.operands[index]).stripped is old:
            instruction.set_operand(index, session.program.pointer_cast(new, operand.type))
            session.changed(instruction.function)


def _order(context: Context) -> tuple[str, int]:
    return context.kernel.name, context.level
