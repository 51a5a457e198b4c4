"""Writes the guards and barriers of a plan."""

from lowering.abi import device_runtime
from lowering.abi.targets import AddressSpace
from lowering.kernel_opt.analyses.detours import Detour
from lowering.kernel_opt.analyses.division import Guard
from lowering.kernel_opt.analyses.spmd_plan import Plan
from lowering.llvm import surgery
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.values import Block, Function, Instruction, Value


def write_guards(plan: Plan, ident: Value | None) -> None:
    for function in {guard.start.function for guard in plan.guards}:
        surgery.gather_allocas(function)
    for guard in plan.guards:
        for instruction in guard.hoisted:
            Builder(guard.start).move(instruction)
    for place in plan.barriers.before:
        b = Builder(place.start if isinstance(place, Guard) else place)
        b.call(device_runtime.BARRIER_SPMD, ident, b.call(device_runtime.HARDWARE_THREAD_ID))
    for guard in plan.guards:
        _write(guard, guard in plan.barriers.after, ident)
    if len(plan.barriers):
        for function in plan.functions:
            _allow_synchronization(function)


def _write(guard: Guard, ends_in_barrier: bool, ident: Value | None) -> None:
    """head: `br thread == 0, omp.guard, omp.guard.end`, where the broadcast values are loaded."""
    start = guard.start
    head, first = surgery.split_before(start, "omp.guard")
    resume = _resumption(guard)
    if resume.block is first:  # The head of a split takes the name, and is a new block.
        first, end = surgery.split_before(resume, "omp.guard.end")
        last = first
    else:
        last, end = surgery.split_before(resume, "omp.guard.end")
    inside = _blocks_between(first, end)
    head.terminator.erase()
    b = Builder(head, start)
    thread = b.call(device_runtime.HARDWARE_THREAD_ID)
    b.branch(b.compare(Predicate.EQ, thread, 0), first, end)

    outside_users = {
        instruction: users
        for block in inside
        for instruction in block
        if not instruction.type.is_void and (users := _users_outside(instruction, inside))
    }
    after = Builder(resume, start)
    stand_ins: dict[Instruction, Value] = {
        value: after.phi(value.type, [(value, last), (value.program.poison(value.type), head)])
        for value in outside_users
        if value not in guard.broadcasts
    }
    if ends_in_barrier:
        after.call(device_runtime.BARRIER_SPMD, ident, thread)
    for value in guard.broadcasts:
        slot = value.program.add_variable(
            "omp.broadcast", value.type, AddressSpace.SHARED, value.type.alignment
        )
        Builder(last.terminator, value).store(value, slot)
        stand_ins[value] = after.load(value.type, slot)
    for value, users in outside_users.items():
        for user in users:
            user.replace_operand(value, stand_ins[value])


def _resumption(guard: Guard) -> Instruction:
    """The first instruction after the guard."""
    last = guard.steps[-1]
    if isinstance(last, Detour):
        exit = _current_exit(last)
        blocks = _blocks_between(last.start.block, exit)
        entering = [block for block in blocks if exit in block.successors]
        if last.owns_exit:
            return next(i for i in exit if i.opcode is not Opcode.PHI)
        return surgery.split_predecessors(exit, entering, "omp.guard.exit").terminator
    following = last.next
    while following and following.opcode is Opcode.PHI:
        following = following.next
    assert following is not None
    return following


def _current_exit(detour: Detour) -> Block:
    """An earlier guard may have split the exit, which left a new block in its place."""
    own = {detour.start.block, *detour.blocks}
    return next(successor for block in own for successor in block.successors if successor not in own)


def _blocks_between(first: Block, end: Block) -> dict[Block, None]:
    """An ordered set."""
    found, pending = {first: None}, [first]
    while pending:
        for successor in pending.pop().successors:
            if successor is not end and successor not in found:
                found[successor] = None
                pending.append(successor)
    return found


def _users_outside(value: Instruction, blocks: dict[Block, None]) -> list[Instruction]:
    return [user for user in value.users if isinstance(user, Instruction) and user.block not in blocks]


def _allow_synchronization(function: Function) -> None:
    function.add_attribute("convergent")
    calls = function.calls
    for name in ("nosync", "memory"):
        function.drop_attribute(name)
        for call in calls:
            call.drop_attribute(name)
    for index in range(len(function.parameters)):  # Or a load may move above the barrier that it waits for.
        function.drop_attribute("noalias", index + 1)
