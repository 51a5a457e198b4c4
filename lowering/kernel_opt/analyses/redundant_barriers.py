"""Barriers that order nothing, because no shared access lies between them and another one."""

from collections.abc import Iterator, Mapping

from lowering.abi.common import IdentFlag
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.body import Body, is_invisible
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.kernel_abi import is_marked_as_kernel
from lowering.kernel_opt.lattice import solve
from lowering.llvm.values import Block, Function, GlobalVariable, Instruction
from lowering.support.results import Mode


def redundant_barriers(function: Function, facts: Facts) -> Iterator[Instruction]:
    """A team's barriers and a block's may hold different threads, so neither kind stands in for the other."""
    body = facts.bodies[function]
    if team_barriers := [call.instruction for call in body.with_role(Role.TEAM_BARRIER)]:
        if _has_team_of_one(function, facts):
            yield from (barrier for barrier in team_barriers if barrier.type.is_void)
        else:
            team_barriers = [barrier for barrier in team_barriers if not _may_be_misplaced(barrier, body)]
            yield from _redundant(body, team_barriers, _is_only_a_region(function, facts))
    block_barriers = [call.instruction for call in body.with_role(Role.BLOCK_BARRIER)]
    if block_barriers and not body.has_state_machine:
        kernel = facts.kernels.get(function)
        is_run_by_all = kernel.is_spmd if kernel else is_marked_as_kernel(function)
        yield from _redundant(body, block_barriers, is_run_by_all and not facts.callers[function])


def _may_be_misplaced(barrier: Instruction, body: Body) -> bool:
    """A `barrier` directive in a branch stays, so that the checker sees it if only some threads take that."""
    ident = barrier.arguments[0].stripped if barrier.arguments else None
    fields = ident.initializer.fields if isinstance(ident, GlobalVariable) and ident.initializer else ()
    if len(fields) < 2 or not (fields[1].integer or 0) & IdentFlag.EXPLICIT_BARRIER:
        return False
    block: Block | None = body.blocks[0]
    while block is not None and block is not barrier.block:
        block = body.post_dominators.parent.get(block)
    return block is None


def _has_team_of_one(function: Function, facts: Facts) -> bool:
    reach = facts.reach[function]
    alone = (
        not level and kernel.mode in (Mode.GENERIC, Mode.SINGLETON_SPMD) for kernel, level in reach.contexts
    )
    return bool(reach.contexts) and not reach.from_anywhere and all(alone)


def _is_only_a_region(function: Function, facts: Facts) -> bool:
    """A region starts and ends with a barrier of its team."""
    forks = [call for _, call in facts.callers[function] if call.role is Role.FORK]
    wrappers = {fork.wrapper for fork in forks}
    others = {caller for caller, call in facts.callers[function] if call.role is not Role.FORK}
    return bool(forks) and others <= wrappers and function not in facts.open_functions


def _redundant(body: Body, barriers: list[Instruction], is_bounded: bool) -> list[Instruction]:
    """`is_bounded` says that the function's start and end are barriers too."""
    found: list[Instruction] = []
    kept = {barrier for barrier in barriers if barrier.type.is_void}
    for is_forward in (True, False):
        found += _with_quiet_side(body, kept, set(found), is_bounded, is_forward)
        kept.difference_update(found)
    return found


def _with_quiet_side(
    body: Body, barriers: set[Instruction], gone: set[Instruction], is_bounded: bool, is_forward: bool
) -> list[Instruction]:
    """The barriers with nothing shared before them, or after them, on any path to the nearest other."""
    direction = 1 if is_forward else -1
    sources, sinks = (body.predecessors, body.successors)[::direction]
    # A thread that stops the kernel tells the others something, too.
    returning = body.post_dominators.parent
    may_stop = {
        body.instructions[block][-1]
        for block in body.blocks
        if any(other not in returning for other in (block, *body.successors[block]))
    }

    def scan(block: Block, known: Mapping[Block, bool]) -> tuple[bool, list[Instruction]]:
        is_busy = any(known.get(other) for other in sources[block]) if sources[block] else not is_bounded
        quiet = []
        for instruction in body.instructions[block][::direction]:
            if instruction in barriers:
                quiet += [] if is_busy else [instruction]
                is_busy = False
            elif not is_busy and instruction not in gone and body.role(instruction) is not Role.INIT:
                is_busy = instruction in may_stop or not is_invisible(instruction, body)
        return is_busy, quiet

    order = body.blocks[::direction]
    busy = solve(order, False, lambda block, known: scan(block, known)[0], sinks.__getitem__)
    return [barrier for block in order for barrier in scan(block, busy)[1]]
