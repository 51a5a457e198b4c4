"""Adding operations to a module in generic form."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Self

from mlir import ir

from lowering.drivers.flang.repairs.editing.module import Block, FlangModule, Op, Value
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.mlir_ir import nodes

Type = FirType | str

_NOT_EQUAL, _UNORDERED_OR_NOT_EQUAL = "1 : i64", "13 : i64"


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
            op.module, nodes.Block.of(block)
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
        op = Op(self.module, nodes.Op.of(made))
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
        made = Op(self.module, op.node.clone(self._point))
        if symbol:
            made.set_attribute("sym_name", f'"{symbol}"')
            self.module.symbols[symbol] = made
        return made

    def call_runtime(self, name: str, arguments: Sequence[Value]) -> None:
        """Calls a subroutine of Flang's library, which takes descriptors of any type."""
        arguments = [self.convert(v, "!fir.box<none>") if v.type.is_descriptor else v for v in arguments]
        if name not in self.module.symbols:
            Builder.before(self.module.root.body.first).op(
                "func.func",
                regions=1,
                sym_name=f'"{name}"',
                function_type=f"({', '.join(each.type.text for each in arguments)}) -> ()",
                sym_visibility='"private"',
            ).set_attribute("fir.runtime", "unit")
        self.op("fir.call", arguments, callee=f"@{name}")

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

    def move_here(self, op: Op) -> None:
        op.move_before(mark := self.op("fir.undefined", (), ("i1",)))
        mark.erase()

    def select(self, condition: Value, chosen: Value, other: Value) -> Value:
        return self.op("arith.select", (condition, chosen, other), (chosen.type,)).result

    def is_present(self, argument: Value) -> Value:
        return self.op("fir.is_present", (argument,), ("i1",)).result

    def or_absent(self, is_present: Value, argument: Value) -> Value:
        return self.select(is_present, argument, self.op("fir.absent", (), (argument.type,)).result)

    def differ(self, first: Value, second: Value) -> Value:
        """Compares two numbers or logicals of one type."""
        if first.type.kind == "logical":
            first, second = self.convert(first, "i1"), self.convert(second, "i1")
        is_real = first.type.kind.startswith(("f", "bf"))
        name = "fir.cmpc" if first.type.kind == "complex" else "arith.cmpf" if is_real else "arith.cmpi"
        predicate = _NOT_EQUAL if name == "arith.cmpi" else _UNORDERED_OR_NOT_EQUAL
        return self.op(name, (first, second), ("i1",), predicate=predicate).result

    def address_as_number(self, address: Value) -> Value:
        return self.convert(self.data_address(address) if address.type.is_descriptor else address, "i64")

    def data_address(self, descriptor: Value) -> Value:
        inner = descriptor.type.inner
        return self.op(
            "fir.box_addr", (descriptor,), (inner if inner.is_address else f"!fir.ref<{inner}>",)
        ).result

    def is_allocated(self, descriptor: Value) -> Value:
        return self.differ(self.address_as_number(descriptor), self.constant(0, "i64"))

    def bounds(self, descriptor: Value, dimension: int) -> tuple[Value, Value]:
        """The lower bound and the extent."""
        lower, extent, _ = self.op(
            "fir.box_dims", (descriptor, self.constant(dimension)), ["index"] * 3
        ).results
        return lower, extent

    def embox(
        self,
        address: Value,
        shape: Sequence[Value],
        lengths: Sequence[Value] = (),
        *,
        type: Type | None = None,
    ) -> Value:
        groups = ((address,), shape, (), lengths, ())
        return self.grouped("fir.embox", groups, (type or f"!fir.box<{address.type.inner}>",)).result

    def rebox(self, descriptor: Value, type: Type) -> Value:
        """Keeps the lower bounds."""
        lower = [self.bounds(descriptor, index)[0] for index in range(len(descriptor.type.data.shape))]
        shift = self.op("fir.shift", lower, (f"!fir.shift<{len(lower)}>",)).results if lower else []
        return self.grouped("fir.rebox", ((descriptor,), shift, ()), (type,)).result

    def descriptor_at(self, address: Value) -> Value:
        """The one that is stored there, or else one for the data of a fixed size that is."""
        return self.load(address) if address.type.inner.is_descriptor else self.embox(address, ())

    def describe(self, address: Value, type: FirType) -> Value:
        """A descriptor in which each extent and length that the type leaves open is 0."""
        data, element = type.data, type.element
        extents = [self.constant(extent or 0) for extent in data.shape]
        shape = self.op("fir.shape", extents, (f"!fir.shape<{len(extents)}>",)).results if extents else []
        return self.embox(address, shape, [] if element.has_fixed_size else [self.constant(0)], type=type)

    def null_descriptor(self, type: FirType) -> Value:
        """That of an allocatable or pointer with no data."""
        return self.describe(self.op("fir.zero_bits", (), (type.inner,)).result, type)

    @contextmanager
    def if_(self, condition: Value) -> Iterator["Builder"]:
        inner, _ = self.in_new_block(self.op("fir.if", (condition,), regions=2))
        yield inner
        inner.op("fir.result")

    @contextmanager
    def over_elements(self, descriptors: Sequence[Value]) -> Iterator[tuple["Builder", list[Value]]]:
        """Loops over arrays of one shape. Gives a builder for the body, and the elements' addresses."""
        rank, one = len(descriptors[0].type.data.shape), self.constant(1)
        address = f"!fir.ref<{descriptors[0].type.element}>"
        b: Builder = self
        indices: list[Value] = []
        with ExitStack() as ends:
            for dimension in reversed(range(rank)):
                _, extent = b.bounds(descriptors[0], dimension)
                loop = b.grouped("fir.do_loop", ((one,), (extent,), (one,), (), ()), regions=1)
                b, (index,) = self.in_new_block(loop, 0, ("index",))
                ends.callback(b.op, "fir.result")
                indices.insert(0, index)
            elements = [
                b.grouped("fir.array_coor", ((each,), (), (), indices, ()), (address,)).result
                if rank
                else b.convert(b.data_address(each), address)
                for each in descriptors
            ]
            yield b, elements
