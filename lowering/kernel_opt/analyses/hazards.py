"""Where a converted kernel needs barriers: between thread 0's writes and the other threads' reads.

Both orders count. A guard must also wait for earlier loads, or a slow thread sees the new value.
"""

from typing import NamedTuple

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.division import Chain, Division, Guard, Step, start_of
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Block, Function, Instruction

_EVERYTHING = -1


class _Pending(NamedTuple):
    """The shared objects accessed since the last barrier."""

    read_by_all: int = 0
    written_by_main: int = 0

    def join(self, other: "_Pending") -> "_Pending":
        return _Pending(self.read_by_all | other.read_by_all, self.written_by_main | other.written_by_main)


class Barriers:
    def __init__(self, division: Division) -> None:
        self.before: dict[Instruction | Guard, None] = {}
        """An ordered set."""
        self.after = {guard for guard in division.guards if guard.broadcasts or guard.may_not_return}
        self._division, self._code = division, division.ownership.code
        # Each guard writes an object of its own, which stands for its broadcast slots.
        first = len(self._code.points_to.sites) + 2
        self._slots = {guard: 1 << index for index, guard in enumerate(division.guards, first)}
        self._at_start: dict[Block, _Pending] = {}
        self._at_return: dict[Function, _Pending] = {}
        steps = {chain: list(filter(self._matters, chain.steps)) for chain in division.chains}
        self._changed = True
        while self._changed:
            self._changed = False
            for chain in division.chains:
                self._follow(chain, steps[chain])

    def __len__(self) -> int:
        return len(self.before) + len(self.after)

    def _matters(self, step: Step | Guard) -> bool:
        if not isinstance(step, Instruction) or step in self._code.calls or step.opcode is Opcode.UNREACHABLE:
            return True
        return step in self._code.accesses and bool(
            self._code.accesses[step].reads & self._division.ownership.shared
        )

    def _follow(self, chain: Chain, steps: list[Step | Guard]) -> None:
        pending = self._at_start.get(chain.first, _Pending())
        for step in steps:
            pending = self._guard(step, pending) if isinstance(step, Guard) else self._step(step, pending)
        for successor in chain.successors:
            self._flow(successor, pending)
        end, function = chain.steps[-1], chain.body.function
        if isinstance(end, Instruction) and end.opcode is Opcode.RET:
            known = self._at_return.get(function, _Pending())
            self._at_return[function] = joined = known.join(pending)
            self._changed |= joined != known

    def _flow(self, block: Block, pending: _Pending) -> None:
        known = self._at_start.get(block, _Pending())
        self._at_start[block] = joined = known.join(pending)
        self._changed |= joined != known

    def _guard(self, guard: Guard, pending: _Pending) -> _Pending:
        for instruction in guard.hoisted:
            pending = self._step(instruction, pending)
        writes = guard.access.writes & self._division.ownership.shared | self._slots[guard]
        pending = self._wait(guard, writes & pending.read_by_all, pending)
        if guard in self.after:
            return _Pending(read_by_all=self._slots[guard] if guard.broadcasts else 0)
        return pending.join(_Pending(written_by_main=writes))

    def _step(self, step: Step, pending: _Pending) -> _Pending:
        place, shared = start_of(step), self._division.ownership.shared
        call = self._code.calls.get(place)
        role = call.role if call else None
        if call and call.target and self._code.is_entered_by_all(place):
            returned = self._at_return.get(call.target, _Pending())
            after = pending.join(returned) if role is Role.LOOP else returned
            self._flow(call.target.entry, after if role is Role.LOOP else pending)
            return after
        access = self._division.access_of([step])
        if role is Role.TEAMS_REDUCTION:  # Only thread 0 touches the variables.
            writes = access.writes & shared
            return self._wait(place, writes & pending.read_by_all, pending).join(_Pending(0, writes))
        if (role is Role.AMENABLE and access.touched & shared) or place.opcode is Opcode.UNREACHABLE:
            self._wait(place, pending.written_by_main, pending)
            return _Pending(_EVERYTHING, _EVERYTHING if access.writes & shared else 0)
        reads = access.reads & shared
        pending = self._wait(place, reads & pending.written_by_main, pending)
        # A region starts and ends with a barrier.
        return (
            _Pending()
            if role is Role.FORK
            else _Pending(pending.read_by_all | reads, pending.written_by_main)
        )

    def _wait(self, place: Instruction | Guard, conflicts: int, pending: _Pending) -> _Pending:
        if conflicts:
            self.before[place] = None
        return _Pending() if place in self.before else pending
