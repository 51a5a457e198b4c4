"""What keeps a generic kernel generic, whatever is guarded."""

from collections.abc import Iterator
from typing import NamedTuple

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.body import Body, is_invisible
from lowering.kernel_opt.analyses.calls import Call
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.analyses.thread_tests import single_edges
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.llvm.opcodes import Opcode
from lowering.llvm.surgery import can_clone
from lowering.llvm.values import Instruction

_HARDWARE_PROBLEM = "depends on which hardware threads run it; move it into a parallel region"
_PROBLEMS = {
    Role.RUNTIME: "is not known to be safe outside parallel regions in SPMD mode; move it into one",
    Role.PARALLEL_REDUCTION: "reduces outside any parallel region; move it into one",
    Role.INIT: "starts another kernel",
    Role.DISPATCH: "belongs to a state machine that the kernel already has",
    Role.BLOCK_BARRIER: _HARDWARE_PROBLEM,
    Role.THREAD_ID: _HARDWARE_PROBLEM,
    Role.HARDWARE: _HARDWARE_PROBLEM,
}
_FINE_FOR_ONE_THREAD = (Role.UNKNOWN, Role.RUNTIME, Role.PARALLEL_REDUCTION)


class Obstacle(NamedTuple):
    """`problem` continues a sentence that starts with the instruction."""

    instruction: Instruction
    problem: str


def can_run_on_one_thread(kernel: KernelSite, facts: Facts) -> bool:
    effects = facts.effects[kernel.function]
    return (
        not effects.may_fork
        and all(call.role in _FINE_FOR_ONE_THREAD for call in effects.sensitive_calls)
        and not any(_structural_obstacles(kernel, facts))
    )


def obstacles_to_spmd(kernel: KernelSite, facts: Facts) -> list[Obstacle]:
    sensitive = facts.effects[kernel.function].sensitive_calls
    calls = [
        call for call in in_program_order(sensitive, kernel, facts) if call.role is not Role.THREAD_LIMIT
    ]
    if dispatches := [call for call in calls if call.role is Role.DISPATCH]:
        return [Obstacle(dispatches[0].instruction, _problem(dispatches[0]))]
    found = [Obstacle(call.instruction, _problem(call)) for call in calls]
    for function in facts.team_closure(kernel.function):
        body = facts.bodies[function]
        if jump := body.irregular_jump or (None if can_clone(function) else next(iter(body))):
            found.append(Obstacle(jump, "is part of control flow that guards cannot follow"))
    return found + list(_structural_obstacles(kernel, facts))


def in_program_order(calls: frozenset[Call], kernel: KernelSite, facts: Facts) -> list[Call]:
    """Sets have no order, and output must not vary between runs."""
    functions = facts.sequential_closure(kernel.function)[::-1] if calls else []
    return [call for f in functions for call in facts.bodies[f].calls.values() if call in calls]


def prologue(kernel: KernelSite, body: Body) -> list[Instruction]:
    """What every thread runs before `__kmpc_target_init`."""
    start = body.block_of[kernel.init]
    later = set(body.reachable([start]))
    own = body.instructions[start]
    earlier = [i for block in body.blocks if block not in later for i in body.instructions[block]]
    return earlier + own[: own.index(kernel.init)]


def _problem(call: Call) -> str:
    if call.role is not Role.UNKNOWN:
        return _PROBLEMS[call.role]
    callee = call.instruction.callee
    if callee is None:
        cure = "call the function directly"
    elif callee.is_declaration:
        cure = "define it in this module"
    else:
        cure = "give it a definition that the linker cannot replace"
    promises = "assume 'omp_no_openmp' if it uses none, or 'ompx_spmd_amenable' if every thread may run it"
    return f"has unknown effects; {cure}, or {promises}"


def _structural_obstacles(kernel: KernelSite, facts: Facts) -> Iterator[Obstacle]:
    body, init = facts.bodies[kernel.function], kernel.init
    if not kernel.can_change_mode:
        yield Obstacle(init, f"has no '{kernel.name}_exec_mode' global to tell the host another mode")
    for _, call in facts.callers[kernel.entry]:
        yield Obstacle(call.instruction, "uses the kernel as an ordinary function")
    if kernel.entry is not kernel.function:
        for _, call in facts.callers[kernel.function]:
            if any(value.stripped.opcode is Opcode.ALLOCA for value in call.instruction.arguments):
                yield Obstacle(call.instruction, "hands a thread's stack to the kernel's body")
    start = body.block_of.get(init)
    if start is None or start in body.reachable(body.successors[start]):
        yield Obstacle(init, "does not run exactly once")
        return
    for instruction in _run_by_workers(kernel, body):
        if instruction.opcode is not Opcode.LOAD and not is_invisible(instruction, body):
            yield Obstacle(instruction, "is run by the workers too, outside the kernel's own code")


def _run_by_workers(kernel: KernelSite, body: Body) -> Iterator[Instruction]:
    yield from prologue(kernel, body)
    if not kernel.init.users:  # With no test of the result, all that follows counts as the kernel's own code.
        return
    own = {(edge.source, edge.target) for edge in single_edges(body) if edge.test is kernel.init}
    start = body.block_of[kernel.init]
    instructions = body.instructions[start]
    yield from instructions[instructions.index(kernel.init) + 1 :]
    pending, seen = [start], {start}
    while pending:
        block = pending.pop()
        for successor in body.successors[block]:
            if (block, successor) not in own and successor not in seen:
                seen.add(successor)
                pending.append(successor)
                yield from body.instructions[successor]
