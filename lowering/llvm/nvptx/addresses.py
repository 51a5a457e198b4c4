"""Addresses of array elements with little work on each trip of a loop, as hand-written kernels have them.

Flang works out each address from all its subscripts, bounds and strides. On a processor LLVM turns that into
running pointers, but not in a GPU's loops, whose indices jump. Here an offset is multiplied out, so that what
is the same on every trip can leave the loop, and an element is found from a neighbour where there is one.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, partial, reduce
from itertools import product

from lowering.llvm import porting
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Function, Instruction, Value

_Polynomial = dict[tuple[int, ...], int]
"""A factor for each product of variables. A variable is the number of a value, extended with its sign."""

_MOST_TERMS, _MOST_TERMS_APART, _MOST_LEADERS, _DEEPEST = 64, 4, 8, 24


def simplify_addresses(function: Function) -> bool:
    """Gives whether anything changed. The fixed parts should then be hoisted out of their loops."""
    algebra, has_changed = _Algebra(), False
    for block in function.blocks:
        leaders: dict[Value, list[tuple[Value, _Polynomial]]] = {}
        for access in [i for i in block if i.opcode in (Opcode.LOAD, Opcode.STORE)]:
            base, offset = algebra.address(pointer := access.operands[-1])
            if not any(offset) or not algebra.repeats(block):
                continue
            b = Calculator(access)
            for leader, known in leaders.setdefault(base, [])[-_MOST_LEADERS:]:
                if len(apart := _sum(offset, known, -1)) <= _MOST_TERMS_APART and algebra.is_fixed(apart):
                    simpler = algebra.advance(b, leader, apart)
                    break
            else:
                simpler = algebra.from_fixed_start(b, base, offset) or pointer
                leaders[base].append((simpler, offset))
            access.set_operand(len(access.operands) - 1, simpler)
            has_changed |= simpler is not pointer
    return has_changed


class _Algebra:
    def __init__(self) -> None:
        self.values: list[Value] = []
        self.repeats = cache(lambda block: block in reached([block], lambda each: each.successors))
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
            pointer = b.advance(pointer, self._compute(b, variable))
        return b.advance(pointer, offset[()]) if () in offset else pointer

    def from_fixed_start(self, b: Calculator, base: Value, offset: _Polynomial) -> Value | None:
        """As a fixed address plus indices times fixed strides. None unless that saves work."""
        start = {term: factor for term, factor in offset.items() if self.is_fixed([term])}
        strides: dict[tuple[int, ...], _Polynomial] = {}
        for term in sorted(offset.keys() - start.keys()):
            index = tuple(number for number in term if self._varies(self.values[number]))
            strides.setdefault(index, {})[tuple(n for n in term if n not in index)] = offset[term]
        if self._varies(base) or not any(start) or any(len(index) > 1 for index in strides):
            return None
        indices: dict[tuple[tuple[tuple[int, ...], int], ...], _Polynomial] = {}
        for index, stride in strides.items():
            indices.setdefault(tuple(stride.items()), {})[index] = 1
        pointer = self.advance(b, base, start)
        for terms, index_sum in indices.items():
            step = b.binary(Opcode.MUL, self._compute(b, index_sum), self._compute(b, dict(terms)))
            pointer = b.advance(pointer, step)
        return pointer

    def _varies(self, value: Value) -> bool:
        return isinstance(value, Instruction) and self.repeats(value.block)

    def _compute(self, b: Calculator, polynomial: _Polynomial) -> Value:
        terms = []
        for term, factor in sorted(polynomial.items()):
            parts = [b.resize(self.values[number], "i64", signed=True) for number in term]
            parts.append(b.program.integer(b.program.type("i64"), factor))
            terms.append(reduce(partial(b.binary, Opcode.MUL), parts))
        return reduce(partial(b.binary, Opcode.ADD), terms)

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


def _sum(left: _Polynomial, right: _Polynomial, scale: int) -> _Polynomial:
    factors = {term: left.get(term, 0) + scale * right.get(term, 0) for term in {**left, **right}}
    return {term: factor for term, factor in factors.items() if factor}


def _product(left: _Polynomial, right: _Polynomial) -> _Polynomial:
    factors: Counter[tuple[int, ...]] = Counter()
    for one, other in product(left, right):
        factors[tuple(sorted(one + other))] += left[one] * right[other]
    return _sum({}, factors, 1)
