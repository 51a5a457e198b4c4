"""Combiners that treat each number of a variable by itself, so that threads can merge them one at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mlir import ir

from lowering.mlir_ir.nodes import Op, Region, is_used, uses
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.fortran.descriptors import descriptor_rank
from lowering.patterns.simple_update import COMMUTATIVE
from lowering.rewrite import stack
from lowering.rewrite.atomics import NATIVE_WIDTHS
from lowering.rewrite.builder import Builder
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit
from lowering.strategies.partials import NumberMerger

# These neither trap nor touch memory, so they may be repeated, and run on values that are then dropped.
_PURE = frozenset(
    f"llvm.{name}"
    for names in (
        "mlir.constant mlir.zero mlir.undef mlir.poison getelementptr extractvalue insertvalue select",
        "add sub mul and or xor icmp sext zext trunc bitcast fadd fsub fmul fneg fcmp fpext fptrunc",
        "intr.smax intr.smin intr.umax intr.umin intr.maxnum intr.minnum intr.maximum intr.minimum intr.fabs",
    )
    for name in names.split()
)
_BRANCHES = ("llvm.br", "llvm.cond_br", "omp.yield")
_COMBINER = 2


class Formula(NamedTuple):
    """How one number of the result follows from the same number of the two sides."""

    result: Value
    sides: dict[Value, int]
    """The values that stand for the first side, 0, and for the second, 1."""

    @property
    def type(self) -> ir.Type:
        return self.result.type

    @property
    def instruction(self) -> str | None:
        op = Op.defining(self.result)
        sides = {self.sides.get(operand) for operand in op.operands} if op else None
        return COMMUTATIVE.get(op.name) if op and sides == {0, 1} else None

    def apply(self, b: Builder, first: Value, second: Value) -> Value:
        known = {value: (first, second)[side] for value, side in self.sides.items()}

        def compute(value: Value) -> Value:
            if value not in known:
                source = Op.defining(value)
                assert source is not None
                known[value] = b.repeat(source, [compute(operand) for operand in source.operands])
            return known[value]

        return compute(self.result)


class ElementUpdate(NamedTuple):
    """Where the combiner of an array writes an element, and reads that of each side."""

    store: Op
    own: Op
    other: Op

    @classmethod
    def of(cls, combiner: Region) -> "ElementUpdate | None":
        effects = array_effects(combiner)
        if [op.name for op in effects] != ["llvm.load", "llvm.load", "llvm.store"]:
            return None
        address = (store := effects[2]).operand(1)
        own, other = sorted(effects[:2], key=lambda load: load.operands[0] != address)
        is_update = own.operands[0] == address and all(_only_feeds(op, store) for op in effects[:2])
        return cls(store, own, other) if is_update and Op.defining(address) else None


class Separable(NamedTuple):
    """A combiner of numbers, of records of numbers such as complex sums, or of Fortran arrays of either."""

    type: ir.Type
    """Of the variable, or of the array's element."""
    formulas: list[Formula]
    """One for a number, or one for each field."""
    update: ElementUpdate | None = None

    @classmethod
    def of_values(cls, combiner: Region) -> "Separable | None":
        *body, end = combiner.ops
        if len(combiner.blocks) > 1 or not all(op.name in _PURE for op in body):
            return None
        (result,) = end.operands
        formulas = _formulas(result, *combiner.arguments)
        return cls(result.type, formulas) if formulas else None

    @classmethod
    def of_arrays(cls, combiner: Region) -> "Separable | None":
        if not (update := ElementUpdate.of(combiner)):
            return None
        result = update.store.operand(0)
        formulas = _formulas(result, update.own.result, update.other.result)
        return cls(result.type, formulas, update) if formulas else None

    def merge(self, b: Builder, address: Value, value: Value, merger: NumberMerger) -> None:
        """Merges one value of `type`."""
        if scalar_width(self.type):
            merger(b, self.formulas[0], address, value)
            return
        for index, formula in enumerate(self.formulas):
            merger(b, formula, b.gep(address, self.type, 0, index), b.extract(value, formula.type, index))

    def array_merger(self, unit: Unit, merger: NumberMerger) -> Region:
        """A copy of the combiner that gives each number to `merger`."""
        assert self.update is not None
        store, _, other = self.update
        return with_update_replaced(
            unit, store, [store.operand(1), other.result], partial(self.merge, merger=merger)
        )


def array_effects(combiner: Region) -> list[Op]:
    """All but loops that descriptors alone steer, which the threads of a warp go through together."""
    return [op for op in combiner.ops if not _only_handles_descriptors(op)]


def with_update_replaced(
    unit: Unit, update: Op, values: Sequence[Value], emit: Callable[..., None]
) -> Region:
    """A copy of the combiner around `update`. In its place runs `emit(builder, *values)`."""
    declaration = update.parent
    copy = unit.add_copy(declaration)
    twins = dict(zip(declaration.nested(), copy.nested(), strict=True))
    types = tuple(value.type for value in values)
    function = Frame.helper(unit, "omp.reduction.element", types, location=declaration.location)
    b = Builder(function, function.location)
    emit(b, *function.parameters)
    b.return_()
    function.close()
    with b.at(twins[update].point, update.location):
        b.call_function(function.name, [twins[Op.of(value.owner)].result for value in values])
    twins[update].erase()
    # What computed the stored value goes too: its load of the original would race with other threads.
    combiner = copy.regions[_COMBINER]
    for op in reversed(combiner.ops):
        is_pure = op.name in _PURE or op.name == "llvm.load"
        if is_pure and not is_used(op.result):
            op.erase()
    return combiner


def _formulas(result: Value, first: Value, second: Value) -> list[Formula] | None:
    if not result.type == first.type == second.type:
        return None
    if scalar_width(result.type):
        found = [formula_of(result, lambda value: {first: 0, second: 1}.get(value))]
    else:
        fields = _fields(result)
        found = [formula_of(field, _field_of(first, second, index)) for index, field in enumerate(fields)]
    native = [formula for formula in found if formula and scalar_width(formula.type) in NATIVE_WIDTHS]
    return native if found and len(native) == len(found) else None


def _fields(record: Value) -> list[Value]:
    """Empty unless the record is built from nothing, field by field."""
    fields: dict[tuple[int, ...], Value] = {}
    while (op := Op.defining(record)) and op.name == "llvm.insertvalue":
        record, field = op.operands
        fields.setdefault(tuple(op.attribute("position")), field)
    positions = [(index,) for index in range(len(fields))]
    is_whole = op and op.name in ("llvm.mlir.undef", "llvm.mlir.poison") and sorted(fields) == positions
    return [fields[position] for position in positions] if is_whole else []


def _field_of(first: Value, second: Value, index: int) -> Callable[[Value], int | None]:
    def side_of(value: Value) -> int | None:
        op = Op.defining(value)
        if op is None or op.name != "llvm.extractvalue" or list(op.attribute("position")) != [index]:
            return None
        return {first: 0, second: 1}.get(op.operand(0))

    return side_of


def formula_of(result: Value, side_of: Callable[[Value], int | None]) -> Formula | None:
    sides: dict[Value, int] = {}
    seen, pending = {result}, [result]
    while pending:
        value = pending.pop()
        if (side := side_of(value)) is not None:
            sides[value] = side
        elif (op := Op.defining(value)) and op.name in _PURE:
            pending += set(op.operands) - seen
            seen.update(op.operands)
        else:
            return None
    return Formula(result, sides)


def _only_handles_descriptors(op: Op) -> bool:
    name = op.name
    if name not in ("llvm.load", "llvm.intr.memcpy"):
        return name in _PURE or name in _BRANCHES or name == "llvm.alloca"
    alloca = stack.alloca_behind(op.operand(0))
    return alloca is not None and descriptor_rank(alloca.type("elem_type")) is not None


def _only_feeds(load: Op, store: Op) -> bool:
    """Whether the loaded value reaches nothing but the value that is stored."""
    seen, pending = {load}, [load]
    while pending:
        for user, position in uses(pending.pop().result):
            if (user, position) == (store, 0) or user in seen:
                continue
            if user.name not in _PURE:
                return False
            seen.add(user)
            pending.append(user)
    return load.block == store.block
