"""Dividing a kernel's sequential code between all threads and thread 0.

The other threads need only what leads them to each parallel region with the right arguments. That is a
backward slice, which ends at values that thread 0 must compute and broadcast. What lies between two steps
of the slice, whole branches and loops included, is one guard if any of it is for thread 0 alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.accesses import Access, combined
from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.analyses.detours import Detour, find_detours
from lowering.kernel_opt.analyses.facts import TEAM_WIDE
from lowering.kernel_opt.analyses.globalized import Globalized
from lowering.kernel_opt.analyses.obstacles import prologue
from lowering.kernel_opt.analyses.ownership import Ownership
from lowering.kernel_opt.analyses.points_to import members
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Block, Instruction, Value

Step = Instruction | Detour

_ON_EVERY_THREAD = (*TEAM_WIDE, Role.INIT, Role.DEINIT, Role.STACK)
_MOVABLE = (None, Role.UNIFORM, Role.COPY, Role.FILL, Role.LIFETIME)


@dataclass(eq=False)
class Guard:
    """Consecutive steps that thread 0 runs alone, once `hoisted` has moved above them."""

    steps: list[Step]
    instructions: list[Instruction]
    access: Access
    hoisted: list[Instruction] = field(default_factory=list)
    broadcasts: list[Instruction] = field(default_factory=list)

    @property
    def start(self) -> Instruction:
        return start_of(self.steps[0])

    @property
    def may_not_return(self) -> bool:
        return any(isinstance(step, Detour) and step.may_not_return for step in self.steps)


@dataclass(eq=False)
class Chain:
    """Steps that always run one after another, from the start of a block."""

    body: Body
    first: Block
    steps: list[Step | Guard]
    successors: list[Block]


def start_of(step: Step) -> Instruction:
    return step.start if isinstance(step, Detour) else step


class Division:
    def __init__(self, ownership: Ownership, moved: Sequence[Globalized]) -> None:
        """`moved` are the globalized variables that leave the runtime, whose calls are as good as gone."""
        self.ownership, self._code = ownership, ownership.code
        self.everyone: set[Instruction] = set()
        self.broadcast: set[Instruction] = set()
        self._gone = {i for variable in moved for i in (variable.allocation, *variable.releases)}
        self._main = ownership.main_only - self._gone
        self._accesses = {i: access for i, access in self._code.accesses.items() if i not in self._gone}
        self._block_of = {i: block for body in self._code.bodies for i, block in body.block_of.items()}
        self._instructions = {b: own for body in self._code.bodies for b, own in body.instructions.items()}
        self._rank = {block: index for index, block in enumerate(self._instructions)}
        self._skippable: dict[Block, list[Detour]] = {}
        self._around: dict[Block, list[Detour]] = {}
        self._ending_at: dict[Block, list[Detour]] = {}
        self._entered: set[Detour] = set()
        self._touching: dict[int, list[Instruction]] = {}
        self._needed_objects = self._tainted_objects = 0
        self._index()
        self._slice()
        self.chains = self._find_chains()
        self._guard()

    @property
    def guards(self) -> list[Guard]:
        return [step for chain in self.chains for step in chain.steps if isinstance(step, Guard)]

    def access_of(self, steps: Sequence[Step]) -> Access:
        return combined([self._accesses[i] for i in self._flatten(steps) if i in self._accesses])

    def _index(self) -> None:
        for body in self._code.bodies:
            for detour in sorted(find_detours(body), key=lambda detour: -len(detour.blocks)):
                self._skippable.setdefault(detour.head, []).append(detour)
                self._ending_at.setdefault(detour.exit, []).append(detour)
                for block in detour.blocks:
                    self._around.setdefault(block, []).append(detour)
        for instruction, access in self._accesses.items():
            for object in members(access.touched & self.ownership.replicated):
                self._touching.setdefault(object, []).append(instruction)

    def _slice(self) -> None:
        code = self._code
        self.everyone.update(prologue(code.kernel, code.bodies[0]))
        self._main -= self.everyone
        for instruction in list(self.everyone):
            self._enter(instruction)
        self._need(
            [
                instruction
                for instruction in self._block_of
                if instruction.opcode in (Opcode.ALLOCA, Opcode.RET)
                or code.role(instruction) in _ON_EVERY_THREAD
                or code.is_entered_by_all(instruction)
            ]
        )

    def _need(self, values: Sequence[Value]) -> None:
        """Makes `values` available on every thread."""
        pending = list(values)
        while pending:
            value = pending.pop()
            if not isinstance(value, Instruction) or value not in self._block_of:
                continue
            if value in self.everyone or value in self.broadcast or value in self._gone:
                continue
            self._enter(value)
            if value in self._main:
                self.broadcast.add(value)
                continue
            self.everyone.add(value)
            pending += value.operands
            objects = self._accesses.get(value, Access()).touched & self.ownership.replicated
            if self._code.role(value) is Role.FORK:
                objects |= self._code.used_by_regions & self.ownership.replicated
            for object in members(objects & ~self._needed_objects):
                pending += (i for i in self._touching.get(object, ()) if self._accesses[i].writes & object)
            self._needed_objects |= objects

    def _enter(self, instruction: Instruction) -> None:
        """All threads come to `instruction`, so they cannot skip what surrounds it."""
        block = self._block_of[instruction]
        self._entered.update(self._around.pop(block, ()))
        if instruction.opcode is Opcode.PHI:
            self._entered.update(self._ending_at.pop(block, ()))
        elif instruction is self._instructions[block][-1]:
            self._entered.update(self._skippable.pop(block, ()))

    def _find_chains(self) -> list[Chain]:
        while True:
            chains = [chain for body in self._code.bodies for chain in self._chains_of(body)]
            ends = [chain.steps[-1] for chain in chains]
            branches = [end for end in ends if isinstance(end, Instruction) and end not in self.everyone]
            entered = len(self._entered), len(self.everyone)
            self._need(branches)
            if entered == (len(self._entered), len(self.everyone)):
                return chains

    def _chains_of(self, body: Body) -> Iterator[Chain]:
        pending, seen = [body.blocks[0]], {body.blocks[0]}
        while pending:
            chain = Chain(body, block := pending.pop(), [], [])
            while True:
                *own, end = body.instructions[block]
                chain.steps += (instruction for instruction in own if instruction not in self._gone)
                detour = next((d for d in self._skippable.get(block, ()) if d not in self._entered), None)
                chain.successors = [detour.exit] if detour else body.successors[block]
                if detour:
                    chain.steps.append(detour)
                    goes_on = detour.owns_exit
                else:
                    goes_on = len(chain.successors) == 1 and end.opcode is Opcode.BR
                    goes_on = goes_on and len(body.predecessors[chain.successors[0]]) == 1
                    if not (goes_on := goes_on and self.everyone.isdisjoint(chain.successors[0].phis)):
                        chain.steps.append(end)
                if not goes_on:
                    break
                block = chain.successors[0]
            fresh = [block for block in dict.fromkeys(chain.successors) if block not in seen]
            seen.update(fresh)
            pending += reversed(fresh)
            yield chain

    def _guard(self) -> None:
        code = self._code
        results = [i for i in self.everyone if code.role(i) is Role.TEAMS_REDUCTION]
        seeds = [*self._main, *(user for result in results for user in result.users)]
        if seeds:  # A load that thread 0 makes alone needs no barrier.
            seeds += (i for i, access in self._accesses.items() if access.reads & self.ownership.shared)
        self._main = set()
        self._taint(seeds)
        groups = {chain: list(self._groups(chain)) for chain in self.chains}
        runs = [steps for own in groups.values() for is_guardable, steps in own if is_guardable]
        while guarded := [steps for steps in runs if self._is_for_main(steps)]:
            runs = [steps for steps in runs if not self._is_for_main(steps)]
            for steps in guarded:
                exits = (step.exit for step in steps if isinstance(step, Detour))
                self._taint([*self._flatten(steps), *(phi for exit in exits for phi in exit.phis)])
        for chain, own in groups.items():
            chain.steps = self._merged(own)

    def _groups(self, chain: Chain) -> Iterator[tuple[bool, list[Step]]]:
        """Runs of steps, and whether each could be a guard."""
        plain = (step for step in chain.steps if not isinstance(step, Guard))
        for is_needed, group in groupby(plain, self.everyone.__contains__):
            steps = list(group)
            # A guard cannot start among phis. They need none: on other threads they only pass poison on.
            phis = list(takewhile(lambda step: start_of(step).opcode is Opcode.PHI, steps))
            yield False, phis
            yield not is_needed, steps[len(phis) :]

    def _taint(self, values: Sequence[Value]) -> None:
        """Only thread 0 has these values, and so whatever is computed from them."""
        pending = list(values)
        while pending:
            value = pending.pop()
            if not isinstance(value, Instruction) or value not in self._block_of:
                continue
            if value in self._main or value in self.everyone or value in self._gone:
                continue
            self._main.add(value)
            if value not in self.broadcast and not value.type.is_void:
                pending += value.users
            objects = self._accesses.get(value, Access()).writes & self.ownership.replicated
            for object in members(objects & ~self._tainted_objects):
                pending += (i for i in self._touching[object] if self._code.role(i) is not Role.LIFETIME)
            self._tainted_objects |= objects

    def _is_for_main(self, steps: Sequence[Step]) -> bool:
        return not self._main.isdisjoint(self._flatten(steps))

    def _flatten(self, steps: Sequence[Step]) -> Iterator[Instruction]:
        for step in steps:
            if isinstance(step, Detour):
                yield step.start
                for block in sorted(step.blocks, key=self._rank.__getitem__):
                    yield from (i for i in self._instructions[block] if i not in self._gone)
            else:
                yield step

    def _merged(self, groups: list[tuple[bool, list[Step]]]) -> list[Step | Guard]:
        """Makes guards, and joins two of them when all that lies between can move above the first."""
        result: list[Step | Guard] = []
        between: list[Step] = []
        last: Guard | None = None
        inside: set[Value] = set()
        for is_guardable, steps in groups:
            if not is_guardable or not self._is_for_main(steps):
                between += steps
                continue
            if last and (movable := self._movable_above(last, inside, between)):
                last.hoisted += movable
            else:
                last, inside = Guard([], [], Access()), set()
                result += [*between, last]
            instructions = list(self._flatten(steps))
            inside.update(instructions)
            last.steps += steps
            last.instructions += instructions
            last.access = combined([last.access, self.access_of(steps)])
            last.broadcasts += (i for i in instructions if i in self.broadcast)
            between = []
        return [*result, *between]

    def _movable_above(self, guard: Guard, inside: set[Value], steps: list[Step]) -> list[Instruction]:
        """All of `steps`, or none."""
        movable = [
            step
            for step in steps
            if isinstance(step, Instruction)
            and step.opcode not in (Opcode.PHI, Opcode.ALLOCA)
            and self._code.role(step) in _MOVABLE
            and inside.isdisjoint(step.operands)
        ]
        access = self.access_of(steps)
        conflicts = access.writes & guard.access.touched or access.reads & guard.access.writes
        return [] if conflicts or len(movable) < len(steps) or guard.may_not_return else movable
