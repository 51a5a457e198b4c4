"""Who owns each object once a generic kernel runs as SPMD, and so what only thread 0 may do.

An object is replicated, with a copy for each thread; thread 0's alone, on its stack; or shared. Everything
starts out replicated if it can be, and loses that when thread 0 alone writes it or holds a pointer to it.
"""

from collections.abc import Iterator

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.accesses import Access, Accesses
from lowering.kernel_opt.analyses.facts import TEAM_WIDE, Facts
from lowering.kernel_opt.analyses.globalized import Globalized, globalized_variables, shared_with_regions
from lowering.kernel_opt.analyses.obstacles import Obstacle
from lowering.kernel_opt.analyses.points_to import READ_ONLY, PointsTo, members, union
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Instruction

_LARGEST_REPLICA = 128
"""In bytes. Every thread repeats the writes to a replica, so it pays only for scalars and descriptors."""


class SequentialCode:
    """A kernel's code outside parallel regions, and the memory that it touches."""

    def __init__(self, kernel: KernelSite, facts: Facts) -> None:
        self.kernel, self.facts = kernel, facts
        self.functions = facts.team_closure(kernel.function)
        """Those that all threads enter. A call of any other is one step, run by all or by thread 0."""
        self.bodies = [facts.bodies[function] for function in self.functions]
        self.calls = {i: call for body in self.bodies for i, call in body.calls.items()}
        self.points_to = points_to = PointsTo(facts, kernel.function)
        accesses = Accesses(facts, points_to)
        allocas = {o: site for o, site in points_to.sites.items() if site.opcode is Opcode.ALLOCA}
        own = {i for body in self.bodies for i in body}
        self.stack = union(o for o, site in allocas.items() if site in own)
        self.frames = union(allocas) & ~self.stack
        """The stack of callees and regions, which is gone when they return."""
        self.variables: dict[Globalized, int] = {
            variable: points_to.objects(variable.allocation)
            for body in self.bodies
            for variable in globalized_variables(body)
        }
        self.accesses = {i: access for i, access in accesses.direct.items() if i in own}
        regions = []
        for instruction, call in self.calls.items():
            if call.target and call.role is Role.FORK:
                regions.append(accesses.of_function[call.target])
            elif call.target and not self.is_entered_by_all(instruction):
                self.accesses[instruction] = accesses.of_function[call.target]
        for instruction, (reads, writes) in self.accesses.items():
            self.accesses[instruction] = Access(reads & ~self.frames, writes & ~self.frames)
        handed_over = shared_with_regions(facts, points_to, self.functions)
        self.used_by_regions = handed_over & union(access.touched for access in regions)
        self.written_by_regions = handed_over & union(access.writes for access in regions)

    def is_entered_by_all(self, instruction: Instruction) -> bool:
        call = self.calls.get(instruction)
        if call is None or call.target is None or call.role not in (Role.DEFINED, Role.LOOP):
            return False
        return self.facts.effects[call.target].needs_team

    def role(self, instruction: Instruction) -> Role | None:
        return call.role if (call := self.calls.get(instruction)) else None

    def replicable_variables(self) -> list[Globalized]:
        return [
            variable
            for variable, object in self.variables.items()
            if not variable.problem
            and variable.size <= _LARGEST_REPLICA
            and not object & (self.points_to.escaped | self.written_by_regions)
        ]


class Ownership:
    def __init__(self, code: SequentialCode, replicable: list[Globalized]) -> None:
        self.code = code
        points_to = code.points_to
        everything = (READ_ONLY << len(points_to.sites) + 1) - 1 & ~READ_ONLY & ~code.frames
        bookkeeping = {i for variable in replicable for i in (variable.allocation, *variable.releases)}
        candidates = {
            instruction: access
            for instruction, access in code.accesses.items()
            if instruction not in bookkeeping and code.role(instruction) not in (*TEAM_WIDE, Role.LIFETIME)
        }
        reductions = (i for i, call in code.calls.items() if call.role is Role.TEAMS_REDUCTION)
        self.replicated = code.stack | union(code.variables[variable] for variable in replicable)
        self.main_only: set[Instruction] = set()
        lost = points_to.escaped | union(code.accesses[reduction].writes for reduction in reductions)
        while True:
            self.replicated &= ~points_to.reachable(lost | everything & ~self.replicated)
            self.shared = everything & ~self.replicated & ~code.stack
            self.main_stack = code.stack & ~self.replicated
            found = [
                instruction
                for instruction, (reads, writes) in candidates.items()
                if writes & ~self.replicated or reads & self.main_stack
            ]
            if not found:
                break
            self.main_only.update(found)
            lost = union(candidates.pop(i).writes | points_to.objects(i) for i in found)
        self.replicas = [variable for variable in replicable if code.variables[variable] & self.replicated]

    def obstacles(self) -> Iterator[Obstacle]:
        code = self.code
        unshareable = code.used_by_regions & self.main_stack | code.written_by_regions & code.stack
        for object in members(unshareable):
            problem = "is on the main thread's stack, yet a parallel region shares it; globalize it"
            yield Obstacle(code.points_to.sites[object], problem)
        for instruction, call in code.calls.items():
            access = code.accesses.get(instruction, Access())
            if call.role in (Role.FORK, Role.AMENABLE) and access.touched & self.main_stack:
                yield Obstacle(instruction, "may use stack memory that only one thread can fill")
        for body in code.bodies:
            for index in range(len(body.function.parameters)):
                if body.function.attribute("byval", index + 1) is not None:
                    yield Obstacle(
                        next(iter(body)), "is in a function with a 'byval' parameter; pass an address"
                    )
