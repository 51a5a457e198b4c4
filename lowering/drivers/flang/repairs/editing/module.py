"""Operations, values and blocks of a module in generic form."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from mlir import ir

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.context import context_for_hlfir
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS, OPERAND_GROUPS
from lowering.rewrite.construct import symbol_text
from lowering.support.diagnostics import LoweringError

_SIZES = "operandSegmentSizes"
_GROUPS = {
    **OPERAND_GROUPS,
    "hlfir.declare": "memref shape typeparams dummy_scope storage",
    "hlfir.designate": "memref component_shape indices substring shape typeparams",
    "fir.alloca": "typeparams shape",
    "fir.embox": "memref shape slice typeparams source_box",
}


class FlangModule:
    def __init__(self, text: bytes, directives: Callable[[], list[Directive]], *, is_hlfir: bool) -> None:
        self._read_directives = directives
        self.context = context_for_hlfir() if is_hlfir else ir.Context(load_on_create_dialects=[])  # type: ignore[call-arg]
        self.context.enable_multithreading(False)
        self.context.allow_unregistered_dialects = True
        self._module = ir.Module.parse(text, self.context)
        self.root = Op(self, native.handle(self._module.operation))
        self.erased: set[Handle] = set()
        self._index: dict[str, list[Handle]] | None = None

    def find(self, *names: str) -> list["Op"]:
        """The operations of these names, each name in turn, with outer ones first."""
        if self._index is None:
            self._index = native.by_name(native.nested_ops(self.root.handle))
        return [Op(self, op) for name in names for op in self._index.get(name, ()) if op not in self.erased]

    def in_order(self, *names: str) -> list["Op"]:
        """The operations of these names, as they are printed."""
        places: dict[Handle, int] = {}

        def path(op: Op) -> list[int]:
            chain = [op, *op.ancestors][-2::-1]
            for each in chain:
                if each.handle not in places:
                    regions = range(native.region_count(each.parent.handle))
                    lists = (native.region_ops(native.region(each.parent.handle, index)) for index in regions)
                    places.update(zip((op for ops in lists for op in ops), count(), strict=False))
            return [places[each.handle] for each in chain]

        return sorted(self.find(*names), key=path)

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
    handle: Handle

    @property
    def mlir(self) -> "ir.Value[ir.Type]":
        return native.wrap_value(self.handle)

    @property
    def type(self) -> FirType:
        return FirType(str(self.mlir.type))

    @property
    def definition(self) -> "Op | None":
        """None for the argument of a block."""
        op = native.defining_op(self.handle)
        return Op(self.module, op) if op else None

    @property
    def owner(self) -> "Op":
        """The operation that defines it, or in whose region it is an argument."""
        return self.definition or Op(self.module, native.argument_owner(self.handle) or 0)

    @property
    def uses(self) -> list[tuple["Op", int]]:
        return [(Op(self.module, op), position) for op, position in native.uses(self.handle)]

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
    handle: Handle

    @property
    def ops(self) -> list["Op"]:
        return [Op(self.module, op) for op in native.ops(self.handle)]

    @property
    def first(self) -> "Op":
        return Op(self.module, native.first_op(self.handle))

    @property
    def arguments(self) -> list[Value]:
        return [Value(self.module, value) for value in native.arguments(self.handle)]

    def add_argument(self, type: FirType | str) -> Value:
        location, position = native.handle(self.first.mlir.location), native.argument_count(self.handle)
        made = native.insert_argument(self.handle, position, native.handle(self.module.type(type)), location)
        return Value(self.module, made)

    def erase_argument(self, position: int) -> None:
        native.erase_argument(self.handle, position)


class Op(NamedTuple):
    module: FlangModule
    handle: Handle

    @property
    def mlir(self) -> ir.Operation:
        return native.wrap_op(self.handle)

    @property
    def name(self) -> str:
        return native.name(self.handle)

    def error(self, message: str) -> LoweringError:
        return error_at(self.mlir.location, message)

    @property
    def parent(self) -> "Op":
        return Op(self.module, native.parent_op(self.handle))

    @property
    def ancestors(self) -> Iterator["Op"]:
        """From the inside out."""
        op = self.handle
        while op := native.parent_op(op):
            yield Op(self.module, op)

    def is_inside(self, other: "Op") -> bool:
        return other in self.ancestors

    @property
    def block(self) -> Block:
        return Block(self.module, native.block_of(self.handle))

    @property
    def next(self) -> "Op | None":
        op = native.next_op(self.handle)
        return Op(self.module, op) if op else None

    def blocks(self, region: int = 0) -> list[Block]:
        return [Block(self.module, block) for block in native.blocks(native.region(self.handle, region))]

    @property
    def body(self) -> Block:
        """The first block of the first region."""
        return Block(self.module, native.first_block(native.region(self.handle, 0)))

    def nested(self, *names: str) -> list["Op"]:
        """The operations inside at any depth, outer ones first: those of these names, or all."""
        found = native.nested_ops(self.handle)
        if names:
            groups = native.by_name(found)
            wanted = {op for name in names for op in groups.get(name, ())}
            found = [op for op in found if op in wanted]
        return [Op(self.module, op) for op in found]

    def uses_from_outside(self) -> list[tuple["Op", int, Value]]:
        """Each operand within whose value comes from outside, with its operation and position."""
        inside = self.nested()
        owners = {self, *inside}
        operands = ((op, position, value) for op in inside for position, value in enumerate(op.operands))
        return [(op, position, value) for op, position, value in operands if value.owner not in owners]

    def copy_region(self, region: int, source: "Op", source_region: int) -> None:
        """Fills an empty region with a copy of another operation's."""
        end = native.handle(self.mlir.regions[region].blocks.append())
        rewriter = native.Rewriter(self.module.context)
        rewriter.clone_region(native.region(source.handle, source_region), end)
        rewriter.erase_block(end)
        rewriter.close()

    @property
    def operands(self) -> list[Value]:
        return [Value(self.module, value) for value in native.operands(self.handle)]

    def set_operand(self, position: int, value: Value) -> None:
        native.set_operand(self.handle, position, value.handle)

    def append_operands(self, values: Sequence[Value]) -> None:
        native.set_operands(self.handle, [*native.operands(self.handle), *(value.handle for value in values)])

    @property
    def results(self) -> list[Value]:
        count = native.result_count(self.handle)
        return [Value(self.module, native.result(self.handle, index)) for index in range(count)]

    @property
    def result(self) -> Value:
        return self.results[0]

    def attribute(self, name: str) -> Any:
        """None if it is absent. One of Flang's dialects or of `omp` has only its text."""
        return self.mlir.attributes.get(name)

    def set_attribute(self, name: str, value: ir.Attribute | str) -> None:
        self.mlir.attributes[name] = self.module.attribute(value)

    def text(self, name: str) -> str | None:
        """A string, or the name in a symbol reference."""
        attribute = self.attribute(name)
        return None if attribute is None else symbol_text(attribute)

    def type(self, name: str) -> FirType:
        return FirType(str(self.attribute(name).value))

    def items(self, name: str) -> list[Any]:
        """The elements of an array attribute; none if it is absent."""
        attribute = self.attribute(name)
        return [] if attribute is None else [attribute[index] for index in range(len(attribute))]

    def symbols(self, name: str) -> list[str]:
        return [symbol_text(item) for item in self.items(name)]

    def set_symbols(self, name: str, symbols: Sequence[str]) -> None:
        self.set_attribute(name, "[" + ", ".join(f'@"{symbol}"' for symbol in symbols) + "]")

    def positions(self, group: str) -> range:
        """Where a group lies among the operands; nowhere if this kind of operation has no such group."""
        names = _GROUPS.get(self.name, "").split()
        if group not in names:
            return range(0)
        index, sizes = names.index(group), self._sizes(len(names))
        return range(sum(sizes[:index]), sum(sizes[: index + 1]))

    def group(self, name: str) -> list[Value]:
        return [Value(self.module, native.operand(self.handle, index)) for index in self.positions(name)]

    def set_group(self, name: str, values: Sequence[Value]) -> None:
        """The arguments of the region stay as they are."""
        span, operands = self.positions(name), native.operands(self.handle)
        if sizes := self.items(_SIZES):
            sizes[_GROUPS[self.name].split().index(name)] = len(values)
            self.set_attribute(_SIZES, f"array<i32: {', '.join(map(str, sizes))}>")
        operands[span.start : span.stop] = [value.handle for value in values]
        native.set_operands(self.handle, operands)

    def arguments(self, group: str) -> list[Value]:
        """The arguments of the region that stand for one group's operands."""
        start, count = self._first_argument(group), len(self.positions(group))
        return self.body.arguments[start : start + count] if count else []

    def add_to_group(self, group: str, value: Value) -> Value:
        """Appends an operand to a group that has arguments in the region, and gives the new argument."""
        position = self._first_argument(group) + len(self.positions(group))
        self.set_group(group, [*self.group(group), value])
        type, location = native.type_of(value.handle), native.handle(self.mlir.location)
        return Value(self.module, native.insert_argument(self.body.handle, position, type, location))

    def remove_from_group(self, group: str, index: int) -> None:
        """Takes out an operand and its argument in the region, which must be unused."""
        native.erase_argument(self.body.handle, self._first_argument(group) + index)
        self.set_group(group, [value for place, value in enumerate(self.group(group)) if place != index])

    def move_before(self, other: "Op") -> None:
        native.move_before(self.handle, other.handle)

    @property
    def is_erased(self) -> bool:
        return self.handle in self.module.erased

    def erase(self) -> None:
        """Its results must be unused."""
        self.module.erased.update((self.handle, *native.nested_ops(self.handle)))
        # Its memory is kept, so that no new operation takes the handle.
        native.set_operands(self.handle, [])
        for op in native.nested_ops(self.handle):
            native.set_operands(op, [])
        native._detach(self.handle)

    def _sizes(self, count: int) -> list[int]:
        total = native.operand_count(self.handle)
        if self.name == "omp.loop_nest":
            return [total // count] * count
        return self.items(_SIZES) or [*[1] * (count - 1), total - count + 1]

    def _first_argument(self, group: str) -> int:
        earlier = BLOCK_ARGUMENT_GROUPS[: BLOCK_ARGUMENT_GROUPS.index(group)]
        without = ("map_vars",) if self.name == "omp.target_data" else ()
        return sum(len(self.positions(name)) for name in earlier if name not in without)
