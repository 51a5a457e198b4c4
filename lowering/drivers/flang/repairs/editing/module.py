"""Operations, values and blocks that know their module and Flang's types."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from mlir import ir

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.mlir_ir import nodes
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.modules import context_of_llvm_dialect
from lowering.mlir_ir.rewriter import Rewriter
from lowering.mlir_ir.types import Value as MlirValue
from lowering.support.diagnostics import LoweringError


class FlangModule:
    def __init__(self, text: bytes, directives: Callable[[], list[Directive]], *, is_hlfir: bool) -> None:
        self._read_directives = directives
        # The verifiers of `omp` and `func` refuse types that they do not know.
        self.context = context_of_llvm_dialect() if is_hlfir else ir.Context(load_on_create_dialects=[])  # type: ignore[call-arg]
        self.context.enable_multithreading(False)
        self.context.allow_unregistered_dialects = True
        self._module = ir.Module.parse(text, self.context)
        self.root = Op(self, nodes.Op.of(self._module.operation))
        self.erased: set[nodes.Op] = set()
        self._index: Census | None = None

    def find(self, *names: str) -> list["Op"]:
        """The operations of these names, each name in turn, with outer ones first."""
        if self._index is None:
            self._index = Census(self.root.node)
        return self.ops(op for op in self._index.find(*names) if op not in self.erased)

    def in_order(self, *names: str) -> list["Op"]:
        """The operations of these names, as they are printed."""
        places: dict[nodes.Op, int] = {}

        def path(op: Op) -> list[int]:
            chain = [op.node, *op.node.ancestors][-2::-1]
            for each in chain:
                if each not in places:
                    siblings = (op for region in each.parent.regions for op in region.ops)
                    places.update(zip(siblings, count(), strict=False))
            return [places[each] for each in chain]

        return sorted(self.find(*names), key=path)

    def ops(self, ops: Iterable[nodes.Op]) -> list["Op"]:
        return [Op(self, op) for op in ops]

    def values(self, values: Iterable[MlirValue]) -> list["Value"]:
        return [Value(self, value) for value in values]

    @cached_property
    def directives(self) -> list[Directive]:
        """This runs Flang's parser again, so it is for a module that shows signs of a fault."""
        return self._read_directives()

    def forget_index(self) -> None:
        self._index = None

    @cached_property
    def symbols(self) -> dict[str, "Op"]:
        return {name: op for op in self.root.body.ops if (name := op.text("sym_name"))}

    def unique_name(self, stem: str) -> str:
        return next(name for n in range(len(self.symbols) + 1) if (name := f"{stem}_{n}") not in self.symbols)

    def text(self) -> bytes:
        text = self._module.operation.get_asm(binary=True, enable_debug_info=True, print_generic_op_form=True)
        assert isinstance(text, bytes)
        return text

    def type(self, type: FirType | str) -> ir.Type:
        return ir.Type.parse(str(type), self.context)

    def attribute(self, value: ir.Attribute | str) -> ir.Attribute:
        """Text is parsed, so a string needs its quotes."""
        return ir.Attribute.parse(value, self.context) if isinstance(value, str) else value


class Value(NamedTuple):
    module: FlangModule
    mlir: MlirValue

    @property
    def type(self) -> FirType:
        return FirType(str(self.mlir.type))

    @property
    def definition(self) -> "Op | None":
        """None for the argument of a block."""
        op = nodes.Op.defining(self.mlir)
        return Op(self.module, op) if op else None

    @property
    def owner(self) -> "Op":
        """The operation that defines it, or in whose region it is an argument."""
        return self.definition or Op(self.module, nodes.Block.defining(self.mlir).owner)

    @property
    def uses(self) -> list[tuple["Op", int]]:
        return [(Op(self.module, op), position) for op, position in nodes.uses(self.mlir)]

    @property
    def users(self) -> list["Op"]:
        return [op for op, _ in self.uses]

    def defined_by(self, *names: str) -> "Op | None":
        op = self.definition
        return op if op and op.name in names else None

    def replace(self, new: "Value", *, inside: "Op | None" = None) -> None:
        """Redirects its uses: all, or those within an operation."""
        for op, position in self.uses:
            if inside is None or op.is_inside(inside):
                op.set_operand(position, new)

    def set_type(self, type: FirType | str) -> None:
        self.mlir.set_type(self.module.type(type))


class Block(NamedTuple):
    module: FlangModule
    node: nodes.Block

    @property
    def ops(self) -> list["Op"]:
        return self.module.ops(self.node.ops)

    @property
    def first(self) -> "Op":
        return Op(self.module, self.node.first)

    @property
    def arguments(self) -> list[Value]:
        return self.module.values(self.node.arguments)

    def add_argument(self, type: FirType | str) -> Value:
        position, location = len(self.node.arguments), self.node.first.location
        return Value(self.module, self.node.insert_argument(position, self.module.type(type), location))

    def erase_argument(self, position: int) -> None:
        self.node.erase_argument(position)


class Op(NamedTuple):
    module: FlangModule
    node: nodes.Op

    @property
    def mlir(self) -> ir.Operation:
        return self.node.operation

    @property
    def name(self) -> str:
        return self.node.name

    def error(self, message: str) -> LoweringError:
        return self.node.error(message)

    @property
    def parent(self) -> "Op":
        return Op(self.module, self.node.parent)

    @property
    def ancestors(self) -> Iterator["Op"]:
        """From the inside out."""
        return (Op(self.module, op) for op in self.node.ancestors)

    def is_inside(self, other: "Op") -> bool:
        return other.node in self.node.ancestors

    @property
    def block(self) -> Block:
        return Block(self.module, self.node.block)

    @property
    def next(self) -> "Op | None":
        op = self.node.next
        return Op(self.module, op) if op else None

    def blocks(self, region: int = 0) -> list[Block]:
        return [Block(self.module, block) for block in self.node.regions[region].blocks]

    @property
    def body(self) -> Block:
        """The first block of the first region."""
        return Block(self.module, self.node.region.entry)

    def nested(self, *names: str) -> list["Op"]:
        """The operations inside at any depth, outer ones first: those of these names, or all."""
        return self.module.ops(self.node.nested(*names))

    def uses_from_outside(self) -> list[tuple["Op", int, Value]]:
        """Each operand within whose value comes from outside, with its operation and position."""
        inside = self.nested()
        owners = {self, *inside}
        operands = ((op, position, value) for op in inside for position, value in enumerate(op.operands))
        return [(op, position, value) for op, position, value in operands if value.owner not in owners]

    def copy_region(self, region: int, source: "Op", source_region: int) -> None:
        """Fills an empty region with a copy of another operation's."""
        end = nodes.Block.of(self.mlir.regions[region].blocks.append())
        rewriter = Rewriter(self.module.context)
        rewriter.clone_region(source.node.regions[source_region], end)
        rewriter.erase_block(end)
        rewriter.close()

    @property
    def operands(self) -> list[Value]:
        return self.module.values(self.node.operands)

    def set_operand(self, position: int, value: Value) -> None:
        self.node.set_operand(position, value.mlir)

    def append_operands(self, values: Sequence[Value]) -> None:
        self.node.set_operands([*self.node.operands, *(value.mlir for value in values)])

    @property
    def results(self) -> list[Value]:
        return self.module.values(self.node.results)

    @property
    def result(self) -> Value:
        return self.results[0]

    def attribute(self, name: str) -> Any:
        """None if it is absent. One of Flang's dialects or of `omp` has only its text."""
        return self.node.attribute(name)

    def set_attribute(self, name: str, value: ir.Attribute | str) -> None:
        self.mlir.attributes[name] = self.module.attribute(value)

    def text(self, name: str) -> str | None:
        """A string, or the name in a symbol reference."""
        return self.node.text(name)

    def type(self, name: str) -> FirType:
        return FirType(str(self.attribute(name).value))

    def items(self, name: str) -> list[Any]:
        """The elements of an array attribute; none if it is absent."""
        return self.node.items(name)

    def symbols(self, name: str) -> list[str]:
        return self.node.symbols(name)

    def set_symbols(self, name: str, symbols: Sequence[str]) -> None:
        self.set_attribute(name, "[" + ", ".join(f'@"{symbol}"' for symbol in symbols) + "]")

    def positions(self, group: str) -> range:
        """Where a group lies among the operands; nowhere if this kind of operation has no such group."""
        return self.node.positions(group)

    def group(self, name: str) -> list[Value]:
        return self.module.values(self.node.values(name))

    def set_group(self, name: str, values: Sequence[Value]) -> None:
        """The arguments of the region stay as they are."""
        self.node.set_group(name, [value.mlir for value in values])

    def arguments(self, group: str) -> list[Value]:
        """The arguments of the region that stand for one group's operands."""
        return self.module.values(self.node.arguments(group))

    def add_to_group(self, group: str, value: Value) -> Value:
        """Appends an operand to a group that has arguments in the region, and gives the new argument."""
        return Value(self.module, self.node.insert_in_group(group, len(self.positions(group)), value.mlir))

    def remove_from_group(self, group: str, index: int) -> None:
        """Takes out an operand and its argument in the region, which must be unused."""
        self.body.erase_argument(self.node.first_argument(group) + index)
        self.set_group(group, [value for place, value in enumerate(self.group(group)) if place != index])

    def move_before(self, other: "Op") -> None:
        self.node.move_before(other.node)

    @property
    def is_erased(self) -> bool:
        return self.node in self.module.erased

    def erase(self) -> None:
        """Its results must be unused."""
        self.module.erased.update((self.node, *self.node.nested()))
        self.node.detach()
