"""The loops in a region's control flow, and how long each may run."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from mlir import ir

from lowering.abi.python_calls import STRIP
from lowering.llvm.graphs import reached
from lowering.mlir_ir.nodes import Block, Op, Region, users
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter, constant_value

_SIGNED_LESS = 2
_LINEAR = ("add", "sub", "mul", "sext", "zext", "trunc", "getelementptr")
_ACCESSES = {"llvm.load": 0, "llvm.store": 1, "omp.atomic.update": 0}
"""With the position of the address."""


class Counter(NamedTuple):
    """A loop whose header only tests `variable < stop`."""

    test: Op
    variable: Value
    start: Value
    stop: Value


class Loop:
    def __init__(self, header: Block, latches: list[Block], before: dict[Block, list[Block]]) -> None:
        self.header, self._latches = header, latches
        inside = reached(latches, lambda block: () if block == header else before[block])
        self.blocks = {header, *latches, *inside}
        self._entries = [block for block in before[header] if block not in self.blocks]

    @cached_property
    def ops(self) -> list[Op]:
        return [op for block in self.blocks for op in block.ops]

    @cached_property
    def counter(self) -> Counter | None:
        *constants, test, branch = [None, *self.header.ops]
        if not (test and branch and test.name == "llvm.icmp" and test.integer("predicate") == _SIGNED_LESS):
            return None
        (variable, stop), arguments = test.operands, self.header.arguments
        ends = [block.ops[-1] for block in (*self._entries, *self._latches)]
        if len(constants) > 1 or variable not in arguments or Block.defining(stop) in self.blocks:
            return None
        if branch.operands != test.results or [end.name for end in ends] != ["llvm.br"] * 2:
            return None
        if len(self._entries) != 1 or [each in self.blocks for each in self.header.successors] != [1, 0]:
            return None
        start, following = (end.operand(arguments.index(variable)) for end in ends)
        step = Op.defining(following, "llvm.add")
        if not step or step.operand(0) != variable or Block.defining(step.operand(1)) in self.blocks:
            return None
        return Counter(test, variable, start, stop)

    @property
    def most_trips(self) -> int | None:
        return self.counter and trips_between(self.counter.start, self.counter.stop)

    @property
    def sweeps_memory(self) -> bool:
        counter = self.counter
        return counter is not None and sweeps(counter.variable, self.header, self.blocks)

    @property
    def has_one_exit(self) -> bool:
        return all(self.blocks.issuperset(block.successors) for block in self.blocks - {self.header})

    def cut_into_strips(self, types: Types) -> Op:
        """Puts a loop around it, each of whose trips runs a strip. Gives the first operation of a trip."""
        assert self.counter is not None
        (test, variable, _, stop), header = self.counter, self.header.mlir
        arguments, branch, entry = self.header.arguments, self.header.ops[-1], self._entries[0].ops[-1]
        location, (_, after) = test.location, self.header.successors
        outer = header.create_before(*(each.type for each in arguments), arg_locs=[location] * len(arguments))
        entry.operation.successors[0] = outer
        e, first = (
            Emitter(types, ir.InsertionPoint(outer), location),
            outer.arguments[arguments.index(variable)],
        )
        left = e.select(e.compare("slt", first, stop), e.sub(stop, first), 0)
        test.set_operand(1, e.materialize(e.add(first, e.umin(left, STRIP))))
        e.create("llvm.br", list(outer.arguments), successors=[header])
        e.point = ir.InsertionPoint(between := after.mlir.create_before())
        sizes = {"operandSegmentSizes": types.attribute(f"array<i32: 1, {len(arguments)}, 0>")}
        goes_on = e.materialize(e.compare("slt", variable, stop))
        e.create("llvm.cond_br", [goes_on, *arguments], (), sizes, (outer, after.mlir))
        branch.operation.successors[1] = between
        return Block.of(outer).first


def loops_in(region: Region) -> list[Loop]:
    if not region or region.entry.next is None:
        return []
    after = {block: block.successors for block in region.blocks}
    before, latches = defaultdict[Block, list[Block]](list), defaultdict[Block, list[Block]](list)
    seen, path = {region.entry}, dict[Block, Iterator[Block]]({region.entry: iter(after[region.entry])})
    while path:
        block = next(reversed(path))
        if (following := next(path[block], None)) is None:
            del path[block]
            continue
        before[following].append(block)
        if following in path:
            latches[following].append(block)
        elif following not in seen:
            seen.add(following)
            path[following] = iter(after[following])
    return [Loop(header, each, before) for header, each in latches.items()]


def trips_between(start: Value, stop: Value) -> int | None:
    """At most, if that is known."""
    first, last = constant_value(start), constant_value(stop)
    return None if first is None or last is None else abs(last - first)


def sweeps(variable: Value, first: Block, blocks: set[Block]) -> bool:
    """Whether each trip accesses memory that moves with the variable, so that memory bounds the trips."""
    certain = {first}
    while (
        len(ahead := [each for each in first.successors if each in blocks]) == 1 and ahead[0] not in certain
    ):
        certain.add(first := ahead[0])
    moving = {variable, *reached([variable], _linear_results)}
    return any(
        user.name in _ACCESSES and user.operand(_ACCESSES[user.name]) == value and user.block in certain
        for value in moving
        for user in users(value)
    )


def _linear_results(value: Value) -> list[Value]:
    return [user.result for user in users(value) if user.name.removeprefix("llvm.") in _LINEAR]
