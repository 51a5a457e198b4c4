"""A construct without the plain code inside it: its directives, their clauses, and holes between them."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from mlir import ir

from lowering.rewrite import native, stack
from lowering.rewrite.native import Handle
from lowering.rewrite.regions import REGION_ENDS
from lowering.rewrite.unit import Unit

_NOT_PLAIN = ("llvm.alloca", "llvm.return")


class Hole(NamedTuple):
    """Plain code: some operations in a row or, if it has branches, the whole of a region."""

    ops: list[Handle]
    later_blocks: list[Handle]
    arguments: list[Handle]
    """Those of the regions around it that are in use."""


class UnsupportedError(Exception):
    """The construct holds something that is neither plain code nor one of the given directives."""


class Skeleton:
    """Two skeletons have the same `key` only if they differ in nothing but inputs, allocas and holes."""

    def __init__(self, unit: Unit, op: Handle, directives: Collection[str]) -> None:
        self.key: list[Hashable] = []
        self.ops: list[Handle] = []
        """The construct, and the directives inside it."""
        self.inputs: list[Handle] = []
        """The operands of `ops` that are neither constants nor arguments of their regions."""
        self.constants: list[Handle] = []
        self.allocas: list[list[Handle]] = []
        """Those of each region that has any. All have a fixed size."""
        self.holes: list[Hole] = []
        self._unit, self._directives = unit, directives
        self._numbers: dict[Handle, int] = {}
        self._add_directive(op, [])

    def _add_directive(self, op: Handle, arguments: list[Handle]) -> None:
        self.ops.append(op)
        attributes = [
            (name, _declarations(self._unit, value) if name.endswith("_syms") else value)
            for name, value in self._unit.named_attributes(op)
        ]
        self.key.append((native.name_id(op), *attributes, *map(self._operand, native.operands(op))))
        for index in range(native.region_count(op)):
            self._add_region(native.region(op, index), arguments)

    def _operand(self, value: Handle) -> Hashable:
        if (number := self._numbers.get(value)) is not None:
            return number
        self._numbers[value] = len(self._numbers)
        if (source := native.defining_op(value)) and self._unit.op_name(source) == "llvm.mlir.constant":
            self.constants.append(value)
            return native.type_of(value), native.attribute(source, b"value")
        self.inputs.append(value)
        return (native.type_of(value),)

    def _add_region(self, region: Handle, outer_arguments: list[Handle]) -> None:
        if not (blocks := native.blocks(region)):
            raise UnsupportedError
        arguments = list(outer_arguments)
        for argument in native.arguments(blocks[0]):
            self._numbers[argument] = len(self._numbers)
            self.key.append((native.type_of(argument), is_used := native.is_used(argument)))
            if is_used:
                arguments.append(argument)
        allocas: list[Handle] = []
        code: list[Handle] = []
        for op, name in self._unit.named(native.ops(blocks[0])):
            if self._is_plain(name):
                code.append(op)
            elif name == "llvm.alloca" and stack.fixed_count(op) is not None:
                allocas.append(op)
            elif len(blocks) == 1 and (name in self._directives or _ends_plainly(op, name)):
                self._add_hole(code, [], arguments)
                code = []
                if name in self._directives:
                    self._add_directive(op, arguments)
            else:
                raise UnsupportedError
        for block in blocks[1:]:
            for op, name in self._unit.named(native.ops(block)):
                if not self._is_plain(name) and not _ends_plainly(op, name):
                    raise UnsupportedError
        if code and len(blocks) == 1:  # The region never ends.
            raise UnsupportedError
        self._add_hole(code, blocks[1:], arguments)
        self.key.append(bool(allocas))
        if allocas:
            self.allocas.append(allocas)

    def _add_hole(self, ops: list[Handle], later_blocks: list[Handle], arguments: list[Handle]) -> None:
        if ops:
            self.holes.append(Hole(ops, later_blocks, arguments))
            self.key.append("branches" if later_blocks else "code")

    def _is_plain(self, name: str) -> bool:
        return name.startswith("llvm.") and name not in _NOT_PLAIN and name not in self._unit.patterns


def _ends_plainly(op: Handle, name: str) -> bool:
    return name in REGION_ENDS and not native.operand_count(op)


def _declarations(unit: Unit, symbols: Handle) -> Hashable:
    """What a list of symbols means. Flang declares the same privatizer anew for each variable."""

    def describe() -> Hashable:
        names = (
            ir.SymbolRefAttr(symbol).value[-1] for symbol in ir.ArrayAttr(native.wrap_attribute(symbols))
        )
        return tuple(_declaration(unit, name) for name in names)

    return unit.shared(("declarations", symbols), describe)


def _declaration(unit: Unit, name: str) -> Hashable:
    def describe() -> Hashable:
        if not (op := unit.symbols.get(name)):
            return name
        if not any(native.first_block(native.region(op, i)) for i in range(native.region_count(op))):
            return native.name_id(op), *(each for each in unit.named_attributes(op) if each[0] != "sym_name")
        # Only printing shows everything: flags such as `nsw` are no attributes.
        declaration = native.wrap_op(op)
        text = declaration.get_asm(binary=True, print_generic_op_form=True, use_local_scope=True)
        assert isinstance(text, bytes)
        own_name = f"sym_name = {declaration.attributes['sym_name']}".encode()
        return name if b"distinct[" in text else text.replace(own_name, b"", 1)

    return unit.shared(("declaration", name), describe)
