"""Operations, regions and blocks. Unlike the bindings' own objects, they stay right when they move.

Values, types and attributes are the bindings'. Nothing here may be used once what it names is erased.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

from mlir import ir

from lowering.mlir_ir import capi, operand_groups, scanning
from lowering.mlir_ir.attributes import enum_name, symbol_text
from lowering.mlir_ir.capi import address_of, wrap_value
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.operand_groups import SEGMENT_SIZES
from lowering.mlir_ir.types import Value
from lowering.support.diagnostics import LoweringError

Use = tuple["Op", int]
"""An operation, and the position of one of its operands."""


class _Node:
    __slots__ = ("_address",)

    def __init__(self, address: int) -> None:
        self._address = address

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Node) and other._address == self._address

    def __hash__(self) -> int:
        return self._address >> 4


class Op(_Node):
    """Names of attributes and of operand groups are those of the operation's definition."""

    __slots__ = ("_name",)

    def __init__(self, address: int) -> None:
        self._address, self._name = address, ""

    @staticmethod
    def of(operation: ir.Operation | ir.OpView) -> "Op":
        return Op(address_of(operation))

    @staticmethod
    def defining(value: Value, *names: str) -> "Op | None":
        """None for the argument of a block, or if there are `names` and the operation has another."""
        op = capi.is_result(address := address_of(value)) and capi.result_owner(address)
        return Op(op) if op and (not names or scanning.name_of(op) in names) else None

    @property
    def operation(self) -> ir.Operation:
        return capi.wrap_op(self._address)

    @property
    def name(self) -> str:
        if not self._name:
            self._name = scanning.name_of(self._address)
        return self._name

    @property
    def location(self) -> ir.Location:
        return self.operation.location

    def error(self, message: str) -> LoweringError:
        return error_at(self.location, message)

    # Its place

    @property
    def block(self) -> "Block":
        return Block(capi.block_of(self._address))

    @property
    def next(self) -> "Op | None":
        return Op(op) if (op := capi.next_op(self._address)) else None

    @property
    def parent(self) -> "Op":
        return next(self.ancestors)

    @property
    def ancestors(self) -> Iterator["Op"]:
        """From the inside out, up to the module."""
        op = self._address
        while op := capi.parent_op(op):
            yield Op(op)

    @property
    def point(self) -> ir.InsertionPoint:
        """Just before it."""
        return ir.InsertionPoint(self.operation)

    # What is inside

    @property
    def regions(self) -> list["Region"]:
        return [Region(capi.region(self._address, i)) for i in range(capi.region_count(self._address))]

    @property
    def region(self) -> "Region":
        if not (region := capi.first_region(self._address)):
            raise self.error(f"'{self.name}' has no region")
        return Region(region)

    def nested(self, *names: str) -> list["Op"]:
        """The operations inside at any depth, parents first: those of these names, or all."""
        return list(map(Op, scanning.named(scanning.nested_ops(self._address), names)))

    def outside_uses(self) -> dict[Value, list[Use]]:
        """The uses inside of each value from outside, in order of first use."""
        ops = scanning.nested_ops(self._address)
        return _uses_by_value(scanning.outside_uses(ops, list(set(map(capi.block_of, ops)))))

    # Operands and results

    @property
    def operands(self) -> list[Value]:
        op = self._address
        return [wrap_value(capi.operand(op, index)) for index in range(capi.operand_count(op))]

    def operand(self, position: int) -> Value:
        if position >= capi.operand_count(self._address):
            raise self.error(f"'{self.name}' has too few operands")
        return wrap_value(capi.operand(self._address, position))

    def takes(self, type: ir.Type) -> bool:
        """Whether its first operand has this type."""
        op = self._address
        return bool(capi.operand_count(op)) and capi.type_of(capi.operand(op, 0)) == address_of(type)

    def set_operand(self, position: int, value: Value) -> None:
        capi.set_operand(self._address, position, address_of(value))

    def set_operands(self, values: Sequence[Value]) -> None:
        capi.set_operands(self._address, len(values), capi.packed(values))

    @property
    def results(self) -> list[Value]:
        op = self._address
        return [wrap_value(capi.result(op, index)) for index in range(capi.result_count(op))]

    @property
    def result(self) -> Value:
        return self.operation.result

    @property
    def groups(self) -> Mapping[str, range]:
        """Where each group lies among the operands."""
        sizes = tuple(self.items(SEGMENT_SIZES))
        return operand_groups.spans(self.name, capi.operand_count(self._address), sizes)

    def positions(self, group: str) -> range:
        return self.groups.get(group, range(0))

    def values(self, group: str) -> list[Value]:
        """The operands of one group; none if this kind of operation has no such group."""
        return [wrap_value(capi.operand(self._address, index)) for index in self.positions(group)]

    def value(self, group: str) -> Value | None:
        values = self.values(group)
        return values[0] if values else None

    def set_group(self, group: str, values: Sequence[Value]) -> None:
        """The arguments of the region stay as they are."""
        groups, operands = self.groups, self.operands
        operands[groups[group].start : groups[group].stop] = values
        self.set_operands(operands)
        if self.attribute(SEGMENT_SIZES) is not None:
            sizes = [len(values if name == group else span) for name, span in groups.items()]
            self.set_attribute(SEGMENT_SIZES, ir.DenseI32ArrayAttr.get(sizes, self.operation.context))

    def first_argument(self, group: str) -> int:
        """Where the arguments of the region that stand for one group's operands begin."""
        return sum(len(self.positions(name)) for name in operand_groups.arguments_before(self.name, group))

    def arguments(self, group: str) -> list[Value]:
        if not (count := len(self.positions(group))):
            return []
        start = self.first_argument(group)
        return self.region.arguments[start : start + count]

    def insert_in_group(self, group: str, index: int, value: Value) -> Value:
        """Adds an operand to a group that has arguments in the region, and gives the new argument."""
        values = self.values(group)
        self.set_group(group, [*values[:index], value, *values[index:]])
        return self.region.entry.insert_argument(
            self.first_argument(group) + index, value.type, self.location
        )

    # Attributes

    def attribute(self, name: str) -> Any:
        """The attribute as the bindings' most specific class, or None."""
        found = capi.attribute(self._address, key := name.encode(), len(key))
        return attribute_at(found) if found else None

    @property
    def attributes(self) -> dict[str, Any]:
        try:
            return dict(self.operation.attributes.items())
        except TypeError:  # The bindings have no class for complex elements.
            return {name: Op.attribute(self, name) for name in self.operation.attributes}

    def is_inherent(self, attribute: str) -> bool:
        """Whether the attribute is part of the operation's definition, rather than a note added to it."""
        return bool(capi.is_inherent(self._address, key := attribute.encode(), len(key)))

    def set_attribute(self, name: str, value: ir.Attribute) -> None:
        self.operation.attributes[name] = value

    def remove_attributes(self, *names: str) -> None:
        for name in names:
            if Op.attribute(self, name) is not None:
                del self.operation.attributes[name]

    def flag(self, name: str) -> bool:
        attribute = self.attribute(name)
        return attribute.value if isinstance(attribute, ir.BoolAttr) else attribute is not None

    def integer(self, name: str) -> int | None:
        attribute = self.attribute(name)
        return None if attribute is None else int(attribute.value)

    def text(self, name: str) -> str | None:
        """A string, or the name in a symbol reference."""
        attribute = self.attribute(name)
        return None if attribute is None else symbol_text(attribute)

    def enum(self, name: str) -> str | None:
        attribute = self.attribute(name)
        return None if attribute is None else enum_name(attribute)

    def type(self, name: str) -> ir.Type:
        found: ir.Type = self.attribute(name).value
        return found

    def items(self, name: str) -> list[Any]:
        """The elements of an array attribute; none if it is absent."""
        attribute = self.attribute(name)
        return [] if attribute is None else [attribute[index] for index in range(len(attribute))]

    def symbols(self, name: str) -> list[str]:
        return [symbol_text(item) for item in self.items(name)]

    @property
    def symbol_name(self) -> str:
        """Of an operation that is known to define a symbol."""
        return capi.text_of(capi.string_text(capi.attribute(self._address, b"sym_name", 8)))

    @property
    def callee(self) -> str | None:
        """The function that a direct call of the llvm dialect names."""
        is_call = self.name in ("llvm.call", "llvm.invoke")
        found = is_call and capi.inherent_attribute(self._address, b"callee", 6)
        return capi.text_of(capi.reference_text(found)) if found else None

    @property
    def is_local(self) -> bool:
        """Whether another module may have a different symbol of the same name."""
        return self.enum("linkage") in ("internal", "private")

    # Changes

    def clone(self, point: ir.InsertionPoint, location: ir.Location | None = None) -> "Op":
        copy = self.operation.clone(point)
        if location is not None:
            copy.location = location
        return Op.of(copy)

    def move_before(self, other: "Op") -> None:
        capi.move_before(self._address, other._address)

    def detach(self) -> None:
        """Takes it out of the code and drops its uses. Its memory stays, so no other gets its address."""
        for op in (self._address, *scanning.nested_ops(self._address)):
            capi.set_operands(op, 0, None)
        capi.detach(self._address)

    def erase(self) -> None:
        """Its results must be unused."""
        capi.erase(self._address)


class Block(_Node):
    __slots__ = ()

    @classmethod
    def of(cls, block: ir.Block) -> Self:
        return cls(address_of(block))

    @classmethod
    def defining(cls, value: Value) -> Self:
        """The block of an argument, or of the operation that gives a result."""
        is_result = capi.is_result(address := address_of(value))
        return cls(capi.block_of(capi.result_owner(address)) if is_result else capi.argument_block(address))

    @property
    def mlir(self) -> ir.Block:
        """The bindings' own, which goes stale when the block moves. The block must hold an operation."""
        return self.first.operation.block

    @property
    def owner(self) -> Op:
        return Op(capi.block_owner(self._address))

    @property
    def region(self) -> "Region":
        return Region(capi.region_of(self._address))

    @property
    def next(self) -> "Block | None":
        return Block(block) if (block := capi.next_block(self._address)) else None

    @property
    def ops(self) -> list[Op]:
        return list(map(Op, scanning.block_ops(self._address)))

    def find(self, *names: str) -> list[Op]:
        return list(map(Op, scanning.named(scanning.block_ops(self._address), names)))

    @property
    def is_empty(self) -> bool:
        return not capi.first_op(self._address)

    @property
    def first(self) -> Op:
        op = capi.first_op(self._address)
        assert op, "the block is empty"
        return Op(op)

    @property
    def terminator(self) -> Op | None:
        return Op(op) if (op := capi.terminator(self._address)) else None

    @property
    def successors(self) -> list["Block"]:
        count = capi.successor_count(self._address)
        return [Block(capi.successor(self._address, index)) for index in range(count)]

    @property
    def has_predecessors(self) -> bool:
        return bool(capi.predecessor_count(self._address))

    @property
    def arguments(self) -> list[Value]:
        block = self._address
        return [wrap_value(capi.argument(block, index)) for index in range(capi.argument_count(block))]

    def insert_argument(self, position: int, type: ir.Type, location: ir.Location) -> Value:
        return wrap_value(
            capi.insert_argument(self._address, position, address_of(type), address_of(location))
        )

    def erase_argument(self, position: int) -> None:
        capi.erase_argument(self._address, position)

    def append(self, op: Op) -> None:
        """Moves an operation to its end."""
        if capi.block_of(op._address):
            capi.detach(op._address)
        capi.append(self._address, op._address)

    def take_from(self, first: Op) -> None:
        """Moves an operation to its end, with all that follow it in its block."""
        op = first._address
        while op:
            following = capi.next_op(op)
            capi.detach(op)
            capi.append(self._address, op)
            op = following


class Region(_Node):
    """False if it has no blocks."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return bool(capi.first_block(self._address))

    @property
    def blocks(self) -> list[Block]:
        return list(map(Block, scanning.blocks(self._address)))

    @property
    def entry(self) -> Block:
        block = capi.first_block(self._address)
        assert block, "the region is empty"
        return Block(block)

    @property
    def arguments(self) -> list[Value]:
        return self.entry.arguments if self else []

    def uses_argument(self, index: int) -> bool:
        return is_used(self.arguments[index])

    @property
    def ops(self) -> list[Op]:
        """The operations directly inside, in the order of their blocks."""
        return list(map(Op, scanning.region_ops(self._address)))

    def find(self, *names: str) -> list[Op]:
        return list(map(Op, scanning.named(scanning.region_ops(self._address), names)))

    def exits(self, *names: str) -> list[Op]:
        """The terminators of these names."""
        return [op for block in self.blocks if (op := block.terminator) and op.name in names]

    def outside_uses(self) -> dict[Value, list[Use]]:
        """Like `Op.outside_uses`, for a region in which no operation has regions of its own."""
        region = self._address
        return _uses_by_value(scanning.outside_uses(scanning.region_ops(region), scanning.blocks(region)))


def uses(value: Value) -> list[Use]:
    found, use = [], capi.first_use(address_of(value))
    while use:
        found.append((Op(capi.use_owner(use)), capi.use_index(use)))
        use = capi.next_use(use)
    return found


def users(value: Value) -> list[Op]:
    return [op for op, _ in uses(value)]


def is_used(value: Value) -> bool:
    return bool(capi.first_use(address_of(value)))


def redirect(some_uses: Sequence[Use], value: Value) -> None:
    address = address_of(value)
    for op, position in some_uses:
        capi.set_operand(op._address, position, address)


def _uses_by_value(found: Mapping[int, Sequence[tuple[int, int]]]) -> dict[Value, list[Use]]:
    return {wrap_value(value): [(Op(op), index) for op, index in each] for value, each in found.items()}


def attribute_at(address: int) -> ir.Attribute:
    attribute = capi.wrap_attribute(address)
    with suppress(TypeError):  # The bindings have no class for complex elements.
        return attribute.maybe_downcast()
    return attribute
