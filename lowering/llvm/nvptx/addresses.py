"""Addresses of array elements with little work on each trip of a loop, as hand-written kernels have them.

Flang works out each address from all its subscripts, bounds and strides. On a processor LLVM turns that into
running pointers, but not in a GPU's loops, whose indices jump. Here an offset is multiplied out, so that what
is the same on every trip can leave the loop, and an element is found from a neighbour where there is one.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product
from math import gcd

from lowering.llvm import porting
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Function, Instruction, Value

_Polynomial = dict[tuple[int, ...], int]
"""A factor for each product of variables. A variable is the number of a value, extended with its sign."""

_MOST_TERMS, _MOST_TERMS_APART, _MOST_LEADERS, _DEEPEST = 64, 4, 8, 24
_LARGEST_UNIT = 16
_ADDRESS_PARTS = (Opcode.GEP, Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.SHL)


def simplify_addresses(function: Function) -> None:
    """The fixed parts should then be hoisted out of their loops."""
    algebra = _Algebra()
    for block in function.blocks:
        leaders: dict[Value, list[tuple[Value, _Polynomial]]] = {}
        for access in [i for i in block if i.opcode in (Opcode.LOAD, Opcode.STORE)]:
            base, offset = algebra.address(pointer := access.operands[-1])
            if not any(offset) or not algebra.repeats(block):
                continue
            b, algebra.not_negative = Calculator(access), _not_negative(pointer)
            for leader, known in leaders.setdefault(base, [])[-_MOST_LEADERS:]:
                if len(apart := _sum(offset, known, -1)) <= _MOST_TERMS_APART and algebra.is_fixed(apart):
                    simpler = algebra.advance(b, leader, apart)
                    break
            else:
                simpler = algebra.from_fixed_start(b, base, offset) or pointer
                leaders[base].append((simpler, offset))
            access.set_operand(len(access.operands) - 1, simpler)


class _Algebra:
    def __init__(self) -> None:
        self.values: list[Value] = []
        self.repeats = cache(lambda block: block in reached([block], lambda each: each.successors))
        self.not_negative: set[Value] = set()
        """What is known at the access that is being rewritten."""
        self._known: dict[Value, _Polynomial] = {}

    def address(self, pointer: Value) -> tuple[Value, _Polynomial]:
        """A base, and the bytes from there."""
        offset: _Polynomial = {}
        while pointer.opcode is Opcode.GEP and (steps := pointer.steps) is not None:
            for index, size in steps:
                offset = _sum(offset, self._expand(index) if index else {(): 1}, size)
            pointer = pointer.operands[0]
        return pointer, offset

    def is_fixed(self, offset: Iterable[tuple[int, ...]]) -> bool:
        return not any(self._varies(self.values[number]) for term in offset for number in term)

    def advance(self, b: Calculator, pointer: Value, offset: _Polynomial) -> Value:
        """The constant comes last, where it becomes part of the access."""
        if variable := {term: factor for term, factor in offset.items() if term}:
            unit = 1 if self.is_fixed(variable) else gcd(_LARGEST_UNIT, *variable.values())
            count = self._compute(b, {term: factor // unit for term, factor in variable.items()})
            pointer = b.advance(pointer, count, unit)
        return b.advance(pointer, offset[()]) if () in offset else pointer

    def from_fixed_start(self, b: Calculator, base: Value, offset: _Polynomial) -> Value | None:
        """As a fixed address plus indices times fixed strides. None unless that saves work."""
        start = {term: factor for term, factor in offset.items() if self.is_fixed([term])}
        rest = {term: factor for term, factor in offset.items() if term not in start}
        is_linear = all(sum(self._varies(self.values[number]) for number in term) == 1 for term in rest)
        if self._varies(base) or not any(start) or not is_linear:
            return None
        return self.advance(b, self.advance(b, base, start), rest)

    def _varies(self, value: Value) -> bool:
        return isinstance(value, Instruction) and self.repeats(value.block)

    def _compute(self, b: Calculator, polynomial: _Polynomial) -> Value:
        """By Horner's rule. An index is taken out first, which leaves its whole stride as a fixed factor."""
        if (unit := gcd(*polynomial.values()) * (1 if max(polynomial.values()) > 0 else -1)) != 1:
            reduced = {term: factor // unit for term, factor in polynomial.items()}
            return b.binary(Opcode.MUL, self._compute(b, reduced), unit)
        uses = Counter(number for term in sorted(polynomial) for number in dict.fromkeys(term))
        if not uses:
            return b.program.integer(b.program.type("i64"), polynomial[()])
        chosen = max(uses, key=lambda n: (uses[n] > 1 and self._varies(self.values[n]), uses[n]))
        cofactor = {_without(term, chosen): factor for term, factor in polynomial.items() if chosen in term}
        rest = {term: factor for term, factor in polynomial.items() if chosen not in term}
        sign = -1 if rest and max(cofactor.values()) < 0 else 1
        part = b.resize(value := self.values[chosen], "i64", signed=value not in self.not_negative)
        if (cofactor := _sum({}, cofactor, sign)) != {(): 1}:
            part = b.binary(Opcode.MUL, part, self._compute(b, cofactor))
        return (
            b.binary(Opcode.ADD if sign > 0 else Opcode.SUB, self._compute(b, rest), part) if rest else part
        )

    def _expand(self, value: Value, depth: int = 0) -> _Polynomial:
        if value not in self._known:
            found = self._from_operands(value, depth + 1) if depth < _DEEPEST else None
            if found is None or len(found) > _MOST_TERMS:
                found = {(len(self.values),): 1}
                self.values.append(value)
            self._known[value] = found
        return self._known[value]

    def _from_operands(self, value: Value, depth: int) -> _Polynomial | None:
        if (number := value.integer) is not None:
            return {(): number} if number else {}
        if not isinstance(value, Instruction):
            return None
        if porting.keeps_signed_value(value):
            return self._expand(value.operands[0], depth)
        # Addresses wrap at 64 bits anyway. Narrower arithmetic must not, or extending would not distribute.
        opcode = Opcode.ADD if porting.is_disjoint_or(value) else value.opcode
        if opcode not in (Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.SHL):
            return None
        if value.type.width != 64 and opcode is value.opcode and not porting.has_no_signed_wrap(value):
            return None
        left, right = (self._expand(operand, depth) for operand in value.operands)
        if opcode is Opcode.SHL:
            shift = value.operands[1].integer
            return None if shift is None or not 0 <= shift < value.type.width else _sum({}, left, 1 << shift)
        return (
            _product(left, right)
            if opcode is Opcode.MUL
            else _sum(left, right, -1 if opcode is Opcode.SUB else 1)
        )


def _not_negative(address: Value) -> set[Value]:
    """The numbers in an address that would make it poison if they were."""

    def parts(value: Value) -> tuple[Value, ...]:
        return value.operands if isinstance(value, Instruction) and value.opcode in _ADDRESS_PARTS else ()

    def summands(value: Value) -> tuple[Value, ...]:
        return value.operands if isinstance(value, Instruction) and porting.is_unsigned_sum(value) else ()

    casts = (part for part in reached([address], parts) if isinstance(part, Instruction))
    found = {c.operands[0] for c in casts if c.opcode is Opcode.ZEXT and porting.keeps_signed_value(c)}
    return found | reached(found, summands)


def _without(term: tuple[int, ...], number: int) -> tuple[int, ...]:
    position = term.index(number)
    return term[:position] + term[position + 1 :]


def _sum(left: _Polynomial, right: _Polynomial, scale: int) -> _Polynomial:
    factors = {term: left.get(term, 0) + scale * right.get(term, 0) for term in {**left, **right}}
    return {term: factor for term, factor in factors.items() if factor}


def _product(left: _Polynomial, right: _Polynomial) -> _Polynomial:
    factors: Counter[tuple[int, ...]] = Counter()
    for one, other in product(left, right):
        factors[tuple(sorted(one + other))] += left[one] * right[other]
    return _sum({}, factors, 1)
