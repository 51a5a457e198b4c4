"""Branches that only one thread of a team takes, however the comparison is written."""

import operator
from collections.abc import Iterator
from typing import NamedTuple

from lowering.abi.common import GET_NUM_THREADS
from lowering.abi.device import RUNS_USER_CODE
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.lattice import post_order
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.values import Block, Instruction, Value

_LAST_THREAD = 1023
_ID_BITS = 11
_CHOSEN = {Role.THREAD_ID: 0, Role.INIT: RUNS_USER_CODE}
_RELATIONS = {
    "EQ": operator.eq,
    "NE": operator.ne,
    "GT": operator.gt,
    "GE": operator.ge,
    "LT": operator.lt,
    "LE": operator.le,
}


class SingleEdge(NamedTuple):
    """`test` is the call whose result picks the thread: a thread id, or `__kmpc_target_init`."""

    source: Block
    target: Block
    test: Value


def single_edges(body: Body) -> Iterator[SingleEdge]:
    if not body.with_role(*_CHOSEN):
        return
    for block in body.blocks:
        end, successors = body.instructions[block][-1], body.successors[block]
        tests: list[tuple[Block, Value | None]] = []
        if end.opcode is Opcode.BR and len(successors) == 2:
            outcomes = zip(successors, (True, False), strict=True)
            tests = [(target, _implied_test(end.operands[0], outcome, body)) for target, outcome in outcomes]
        elif end.opcode is Opcode.SWITCH and (source := _source(end.operands[0], body)):
            tests = [(target, source[0]) for value, target in end.cases if value.integer == source[1]]
        for target, test in tests:
            if test and successors.count(target) == 1:
                yield SingleEdge(block, target, test)


def blocks_of_a_team_of_one(body: Body) -> set[Block]:
    """What can run outside parallel regions, where `omp_get_num_threads` is 1."""

    def known(value: Value) -> int | None:
        while value.opcode in (Opcode.ZEXT, Opcode.SEXT):
            value = value.operands[0]
        call = body.calls.get(value) if isinstance(value, Instruction) else None
        if call and call.name == GET_NUM_THREADS.name:
            return 1
        return value.integer

    def onward(block: Block) -> list[Block]:
        end, successors = body.instructions[block][-1], body.successors[block]
        condition = end.operands[0] if end.opcode is Opcode.BR else None
        if isinstance(condition, Instruction) and condition.opcode is Opcode.ICMP:
            left, right = map(known, condition.operands)
            if left is not None and right is not None and min(left, right) >= 0:
                return [successors[not _holds(condition, left, right)]]
        return successors

    return set(post_order(body.blocks[:1], onward))


def _implied_test(condition: Value, outcome: bool, body: Body) -> Value | None:
    """The call that has its chosen value whenever `condition` is `outcome`."""
    pending, seen = [(condition, outcome)], set()
    while pending:
        if (claim := pending.pop()) in seen or not isinstance(claim[0], Instruction):
            continue
        seen.add(claim)
        value, outcome = claim[0], claim[1]
        if value.opcode is Opcode.ICMP and (test := _compared(value, outcome, body)):
            return test
        pending += _consequences(value, outcome)
    return None


def _consequences(value: Instruction, outcome: bool) -> list[tuple[Value, bool]]:
    """What else is known once `value`, an `i1` or one widened, is known to be nonzero or zero."""
    operands = value.operands
    is_flag = value.type.width == 1
    match value.opcode:
        case Opcode.FREEZE | Opcode.ZEXT | Opcode.SEXT:
            return [(operands[0], outcome)]
        case Opcode.XOR if is_flag:
            pairs = (operands, operands[::-1])
            return [(a, outcome != bool(b.integer)) for a, b in pairs if b.integer is not None]
        case Opcode.AND if outcome:
            return [(operand, True) for operand in operands]
        case Opcode.OR if not outcome:
            return [(operand, False) for operand in operands]
        case Opcode.SELECT if is_flag:
            _, first, second = operands
            for taken, kept, other in ((True, first, second), (False, second, first)):
                if other.integer is not None and bool(other.integer) != outcome:
                    return [(operands[0], taken), (kept, outcome)]
        case Opcode.ICMP if value.predicate in (Predicate.EQ, Predicate.NE):
            is_nonzero = outcome == (value.predicate is Predicate.NE)
            return [(a, is_nonzero) for a, b in (operands, operands[::-1]) if b.integer == 0]
    return []


def _compared(comparison: Instruction, outcome: bool, body: Body) -> Value | None:
    for side in (0, 1):
        source, bound = _source(comparison.operands[side], body), comparison.operands[1 - side].integer
        if source is None or bound is None:
            continue
        test, chosen = source
        # A comparison with a constant changes its answer only next to that constant.
        others = {n for n in (0, 1, bound - 1, bound, bound + 1, _LAST_THREAD) if 0 <= n <= _LAST_THREAD}
        pairs = {n: (bound, n) if side else (n, bound) for n in (chosen, *others)}
        if {n for n, pair in pairs.items() if _holds(comparison, *pair) == outcome} == {chosen}:
            return test
    return None


def _holds(comparison: Instruction, left: int, right: int) -> bool:
    name = comparison.predicate.name
    if name.startswith("U"):
        modulus = 1 << comparison.operands[0].type.width
        left, right = left % modulus, right % modulus
    return bool(_RELATIONS[name[-2:]](left, right))


def _source(value: Value, body: Body) -> tuple[Value, int] | None:
    """The call that `value` is a lossless copy of, and the result that only one thread gets from it."""
    is_zero_extended = False
    while value.opcode in (Opcode.ZEXT, Opcode.SEXT, Opcode.TRUNC, Opcode.FREEZE):
        if value.type.width < _ID_BITS:
            return None
        is_zero_extended |= value.opcode is Opcode.ZEXT
        value = value.operands[0]
    role = body.role(value)
    if role not in _CHOSEN or (is_zero_extended and _CHOSEN[role] < 0):
        return None
    return value, _CHOSEN[role]
