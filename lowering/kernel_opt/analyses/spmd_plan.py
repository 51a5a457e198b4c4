"""How one generic kernel can run as SPMD, or why it cannot."""

from dataclasses import dataclass

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.division import Division, Guard
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.analyses.globalized import Globalized
from lowering.kernel_opt.analyses.hazards import Barriers
from lowering.kernel_opt.analyses.obstacles import Obstacle
from lowering.kernel_opt.analyses.ownership import Ownership, SequentialCode
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.llvm.values import Function, Instruction


@dataclass(frozen=True)
class Room:
    """Where globalized variables may go."""

    has_stack: bool
    shared_bytes: int


@dataclass(frozen=True)
class Plan:
    functions: list[Function]
    """Those that all threads will enter."""
    guards: list[Guard]
    barriers: Barriers
    effects: set[Instruction]
    """The instructions that made guards necessary."""
    replicas: list[Globalized]
    statics: list[Globalized]
    forks: list[Instruction]

    @property
    def conditional_forks(self) -> list[Instruction]:
        return [fork for fork in self.forks if not fork.arguments[roles.FORK_IF].integer]


def plan_spmd(kernel: KernelSite, facts: Facts, room: Room) -> Plan | list[Obstacle]:
    """The kernel must be free of `obstacles_to_spmd`."""
    code = SequentialCode(kernel, facts)
    plan = _plan(code, code.replicable_variables() if room.has_stack else [], room)
    if isinstance(plan, Plan) and plan.replicas and plan.guards:
        # With guards there anyway, thread 0 may as well fill one shared copy of each variable.
        other = _plan(code, [], room)
        if isinstance(other, Plan) and _cost(other) <= _cost(plan):
            return other
    return plan


def _cost(plan: Plan) -> tuple[int, int]:
    return len(plan.barriers), len(plan.guards)


def _plan(code: SequentialCode, replicable: list[Globalized], room: Room) -> Plan | list[Obstacle]:
    ownership = Ownership(code, replicable)
    if obstacles := list(ownership.obstacles()):
        return obstacles
    statics = _statics(code, set(ownership.replicas), room.shared_bytes)
    division = Division(ownership, ownership.replicas + statics)
    for instruction, call in code.calls.items():
        if call.role is Role.TEAMS_REDUCTION and not division.everyone.isdisjoint(instruction.users):
            return [Obstacle(instruction, "gives a result that decides about a later parallel region")]
    forks = [instruction for instruction, call in code.calls.items() if call.role is Role.FORK]
    barriers = Barriers(division)
    return Plan(
        code.functions, division.guards, barriers, ownership.main_only, ownership.replicas, statics, forks
    )


def _statics(code: SequentialCode, replicas: set[Globalized], room: int) -> list[Globalized]:
    chosen = []
    for variable in sorted(code.variables, key=lambda variable: variable.size):
        is_movable = (
            not variable.problem and variable.allocation.function not in code.facts.recursive_functions
        )
        if is_movable and variable not in replicas and variable.footprint <= room:
            room -= variable.footprint
            chosen.append(variable)
    return chosen
