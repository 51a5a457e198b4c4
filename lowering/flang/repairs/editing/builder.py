"""Adding operations to a module in generic form."""

from collections.abc import Sequence
from typing import Self

from mlir import ir

from lowering.flang.repairs.editing.module import Block, FlangModule, Op, Value
from lowering.flang.repairs.editing.types import FirType
from lowering.rewrite import native

Type = FirType | str


class Builder:
    """Types and attributes are given as text. Nothing is checked until Flang reads the module."""

    def __init__(self, module: FlangModule, point: ir.InsertionPoint, location: ir.Location) -> None:
        self.module, self._point, self._location = module, point, location

    @classmethod
    def before(cls, op: Op) -> Self:
        return cls(op.module, ir.InsertionPoint(op.mlir), op.mlir.location)

    @classmethod
    def after(cls, op: Op) -> Self:
        """`op` must not be the last of its block."""
        assert op.next is not None
        return cls(op.module, ir.InsertionPoint(op.next.mlir), op.mlir.location)

    @classmethod
    def in_new_block(
        cls, op: Op, region: int = 0, arguments: Sequence[Type] = ()
    ) -> tuple[Self, list[Value]]:
        """Appends a block to a region of `op`. Gives a builder for it, and its arguments."""
        location, types = op.mlir.location, map(op.module.type, arguments)
        with location:
            block = op.mlir.regions[region].blocks.append(*types)
        return cls(op.module, ir.InsertionPoint(block), location), Block(
            op.module, native.handle(block)
        ).arguments

    def op(
        self,
        name: str,
        operands: Sequence[Value] = (),
        results: Sequence[Type] = (),
        *,
        regions: int = 0,
        **attributes: ir.Attribute | str,
    ) -> Op:
        made = ir.Operation.create(
            name,
            [self.module.type(type) for type in results],
            [value.mlir for value in operands],
            {key: self.module.attribute(value) for key, value in attributes.items()},
            regions=regions,
            loc=self._location,
            ip=self._point,
        )
        op = Op(self.module, native.handle(made))
        if "sym_name" in attributes:
            self.module.symbols[op.text("sym_name") or ""] = op
        return op

    def grouped(
        self,
        name: str,
        groups: Sequence[Sequence[Value]],
        results: Sequence[Type] = (),
        *,
        regions: int = 0,
        **attributes: ir.Attribute | str,
    ) -> Op:
        """An operation whose operands come in groups of any size."""
        sizes = f"array<i32: {', '.join(str(len(group)) for group in groups)}>"
        operands = [value for group in groups for value in group]
        return self.op(name, operands, results, regions=regions, operandSegmentSizes=sizes, **attributes)

    def copy(self, op: Op, *, symbol: str | None = None) -> Op:
        """A clone with the same operands and all that is inside. That of a declaration needs a new name."""
        made = Op(self.module, native.handle(op.mlir.clone(self._point)))
        if symbol:
            made.set_attribute("sym_name", f'"{symbol}"')
            self.module.symbols[symbol] = made
        return made

    def constant(self, number: int, type: Type = "index") -> Value:
        return self.op("arith.constant", (), (type,), value=f"{number} : {type}").result

    def convert(self, value: Value, type: Type) -> Value:
        return value if value.type.text == str(type) else self.op("fir.convert", (value,), (type,)).result

    def load(self, address: Value) -> Value:
        return self.op("fir.load", (address,), (address.type.inner,)).result

    def store(self, value: Value, address: Value) -> None:
        self.op("fir.store", (value, address))

    def alloca(self, type: Type) -> Value:
        return self.grouped("fir.alloca", ((), ()), (f"!fir.ref<{type}>",), in_type=str(type)).result
