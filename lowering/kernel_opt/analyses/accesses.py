"""The objects that an instruction reads and writes, callees included."""

from collections.abc import Mapping
from typing import NamedTuple

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.calls import Call
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.analyses.points_to import OUTSIDE, PointsTo, union
from lowering.kernel_opt.lattice import solve
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, Instruction, Value

_TOUCHING_NOTHING = (
    Role.INIT,
    Role.DEINIT,
    Role.UNIFORM,
    Role.THREAD_LIMIT,
    Role.THREAD_ID,
    Role.TEAM_BARRIER,
    Role.SETTER,
    Role.STACK,
)
_MEMORY_OPCODES = (Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG, Opcode.FENCE, Opcode.VA_ARG)


class Access(NamedTuple):
    """Every side effect, such as output or synchronization, counts as a write to the outside."""

    reads: int = 0
    writes: int = 0

    @property
    def touched(self) -> int:
        return self.reads | self.writes


def combined(accesses: list[Access]) -> Access:
    reads = writes = 0
    for access in accesses:
        reads, writes = reads | access.reads, writes | access.writes
    return Access(reads, writes)


class Accesses:
    def __init__(self, facts: Facts, points_to: PointsTo) -> None:
        self._points_to = points_to
        self.direct: dict[Instruction, Access] = {}
        """Without what callees and regions do. Instructions that touch nothing are absent."""
        own: dict[Function, Access] = {}
        for function in points_to.functions:
            body = facts.bodies[function]
            found = {i: self._of(i) for i in body if i.opcode in _MEMORY_OPCODES}
            found |= {i: self._of_call(call) for i, call in body.calls.items()}
            self.direct |= {i: access for i, access in found.items() if access.touched}
            own[function] = combined(list(found.values()))

        def update(function: Function, known: Mapping[Function, Access]) -> Access:
            return combined([own[function], *(known[f] for f in facts.callees[function] if f in known)])

        callers: dict[Function, list[Function]] = {function: [] for function in own}
        for function in own:
            for callee in facts.callees[function]:
                callers.get(callee, []).append(function)
        self.of_function = solve(points_to.functions, Access(), update, callers.__getitem__)

    def _at(self, pointer: Value) -> int:
        return self._points_to.with_aliases(self._points_to.objects(pointer) or OUTSIDE)

    def _effect(self, objects: int) -> Access:
        objects = self._points_to.with_aliases(objects | OUTSIDE)
        return Access(objects, objects)

    def _of(self, instruction: Instruction) -> Access:
        match instruction.opcode:
            case Opcode.LOAD | Opcode.STORE:
                objects = self._at(instruction.operands[-1])
                if instruction.is_ordered:
                    return self._effect(objects)
                return Access(objects, 0) if instruction.opcode is Opcode.LOAD else Access(0, objects)
            case Opcode.FENCE:
                return self._effect(0)
        return self._effect(self._at(instruction.operands[0]))

    def _of_call(self, call: Call) -> Access:
        points_to, role, arguments = self._points_to, call.role, call.instruction.arguments
        if role is Role.FORK:
            return Access(points_to.with_aliases(points_to.objects(arguments[roles.FORK_ARGUMENTS])), 0)
        if call.target or role in _TOUCHING_NOTHING:
            return Access()
        if role is Role.COPY:
            return Access(self._at(arguments[1]), self._at(arguments[0]))
        if role is Role.FILL:
            return Access(0, self._at(arguments[0]))
        passed = points_to.with_aliases(union(map(points_to.objects, arguments)))
        if role is Role.LIFETIME:
            return Access(0, passed & ~points_to.escaped)
        if role is Role.ARGUMENT_MEMORY:
            return Access(passed, passed)
        if role in (Role.TEAMS_REDUCTION, Role.PARALLEL_REDUCTION):
            variables = self._effect(points_to.contents(passed))
            return Access(variables.reads | passed, variables.writes)
        return self._effect(passed)
