"""Variables that `__kmpc_alloc_shared` keeps off the stack, and where else they could live."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.abi.targets import AddressSpace
from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.analyses.points_to import PointsTo, union
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.kernel_opt.lattice import post_order
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Block, Function, GlobalVariable, Instruction, Value

STACK_LIMIT = 4096
"""The largest variable that moves to the stack, in bytes."""
SHARED_LIMIT = 32 * 1024
"""Of a block's 48 KiB of static shared memory, the rest is left to the runtime and to broadcasts."""
ALIGNMENT = 16


@dataclass(frozen=True, eq=False)
class Globalized:
    allocation: Instruction
    releases: tuple[Instruction, ...]
    size: int
    problem: str = ""
    """Why it must stay with the runtime, wherever it is used."""

    @property
    def footprint(self) -> int:
        return -(-self.size // ALIGNMENT) * ALIGNMENT


def globalized_variables(body: Body) -> list[Globalized]:
    releases: dict[Value, list[Instruction]] = {}
    for call in body.with_role(Role.FREE_SHARED):
        releases.setdefault(call.instruction.arguments[0].stripped, []).append(call.instruction)
    found = []
    for call in body.with_role(Role.ALLOC_SHARED):
        allocation = call.instruction
        size, own = allocation.arguments[0].integer, tuple(releases.get(allocation, ()))
        problem = ""
        if size is None or size < 0:
            problem = "its size is not a constant"
        elif body.irregular_jump or not own or not _is_always_released(body, allocation, own):
            problem = "it is not released on every path"
        found.append(Globalized(allocation, own, max(size or 0, 1), problem))
    return found


def shared_with_regions(facts: Facts, points_to: PointsTo, functions: Iterable[Function]) -> int:
    """The objects that the forks in `functions` hand to other threads."""
    forks = (call.instruction for f in functions for call in facts.bodies[f].with_role(Role.FORK))
    lists = union(points_to.objects(fork.arguments[roles.FORK_ARGUMENTS]) for fork in forks)
    return points_to.reachable(points_to.contents(lists))


class SharedBudget:
    """The static shared memory that each kernel has left."""

    def __init__(self, facts: Facts, variables: Iterable[GlobalVariable]) -> None:
        self._facts = facts
        self._left = dict.fromkeys(facts.kernels.values(), SHARED_LIMIT)
        for variable in variables:
            if variable.type.address_space == AddressSpace.SHARED:
                size = -(-variable.value_type.size // ALIGNMENT) * ALIGNMENT
                self.spend(self.kernels_of(_using_functions(variable)), size)

    def kernels_of(self, functions: Iterable[Function]) -> set[KernelSite]:
        reaches = [self._facts.reach[function] for function in functions]
        if any(reach.from_anywhere for reach in reaches):
            return set(self._left)
        return {context.kernel for reach in reaches for context in reach.contexts}

    def left(self, kernels: Iterable[KernelSite]) -> int:
        return min((self._left[kernel] for kernel in kernels), default=SHARED_LIMIT)

    def spend(self, kernels: Iterable[KernelSite], size: int) -> None:
        for kernel in kernels:
            self._left[kernel] -= size


def _using_functions(value: Value) -> Iterator[Function]:
    for user in value.users:
        if isinstance(user, Instruction):
            yield user.function
        elif user.opcode:
            yield from _using_functions(user)


def _is_always_released(body: Body, allocation: Instruction, releases: tuple[Instruction, ...]) -> bool:
    """Before the function returns or allocates it again. A release follows the allocation that it names."""
    start, ends = body.block_of[allocation], {body.block_of[release] for release in releases}
    if start in ends:
        return True

    def onward(block: Block) -> list[Block]:
        return [] if block in ends else body.successors[block]

    live = [block for block in post_order([start], onward) if block not in ends]
    return not any(
        body.instructions[block][-1].opcode is Opcode.RET or start in body.successors[block] for block in live
    )
