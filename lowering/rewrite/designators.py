"""How the source spells what an address points to, read back from the way the address was computed."""

from typing import NamedTuple

from mlir import ir

from lowering.abi.fortran import DESCRIPTOR_FIELDS, DIMENSION_FIELDS
from lowering.abi.notes import SUBSCRIPT, fortran_variable, without_section, without_subscripts
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Block, Op, Region, uses
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.unit import Unit

_DIMENSIONS, _STRIDE = len(DESCRIPTOR_FIELDS), list(DIMENSION_FIELDS).index("stride")
_COMPONENT_NAME, _COMPONENT_TABLE = "XnX", "EXcX"
_LONGEST_TRACE = 64


class Dimension(NamedTuple):
    subscript: Value
    lower: Value
    extent: Value | None
    """None if it lies in a descriptor, before the stride that `stride` loads."""
    stride: Op | None = None


class Designator(NamedTuple):
    text: str
    root: Value
    """The variable as this code got it: an argument of a region or a function, an alloca or a global."""
    dimensions: tuple[Dimension, ...] = ()
    offset: Value | None = None
    """What the last subscripts add to the address."""
    region: Region | None = None
    """Where the dimensions' values may be used."""

    @property
    def variable(self) -> str:
        return without_subscripts(self.text)

    @property
    def bare(self) -> "Designator":
        return Designator(self.variable, self.root)


def clause_of(argument: Value) -> tuple[Op, str, Value] | None:
    """The construct, the group and the operand that an argument of a region stands for."""
    if Op.defining(argument) or not (owner := Block.defining(argument).owner).name.startswith("omp."):
        return None
    for group in BLOCK_ARGUMENT_GROUPS:
        if argument in (arguments := owner.arguments(group)):
            return owner, group, owner.values(group)[arguments.index(argument)]
    return None


def declared_name(allocation: Op) -> str:
    """That of the variable which an alloca or a call of `malloc` is for. Temporaries have none."""
    name = _text(allocation.attribute("bindc_name"))
    return name if name[:1].isalpha() else fortran_variable(_text(allocation.attribute("uniq_name")))


def parameter_name(function: Op, position: int) -> str:
    listed = function.attribute("arg_attrs")
    attributes = listed[position] if listed is not None and position < len(listed) else {}
    return _text(attributes["fir.bindc_name"]) if "fir.bindc_name" in attributes else ""


def _text(attribute: ir.Attribute | None) -> str:
    return attribute.value_bytes.decode(errors="replace") if isinstance(attribute, ir.StringAttr) else ""


class Designators:
    """A descriptor and its data have the same designator, as they do in Fortran."""

    def __init__(self, unit: Unit) -> None:
        self._unit, self._depth = unit, 0
        self._known: dict[Value, Designator | None] = {}

    def of(self, address: Value) -> Designator | None:
        if address not in self._known and self._depth < _LONGEST_TRACE:
            self._known[address] = None  # Descriptors may be copied in a circle.
            self._depth += 1
            self._known[address] = self._trace(address)
            self._depth -= 1
        return self._known.get(address)

    def name_of(self, address: Value) -> str:
        return found.variable if (found := self.of(address)) else ""

    def _trace(self, address: Value) -> Designator | None:
        if not (op := Op.defining(address)):
            return _named(self._argument_name(address), address)
        match op.name:
            case "llvm.alloca":
                return _named(declared_name(op), address) or self._copied_descriptor(op)
            case "llvm.mlir.addressof":
                return _named(fortran_variable(op.text("global_name") or ""), address)
            case "llvm.load" | "llvm.addrspacecast" | "llvm.bitcast":
                return self.of(op.operand(0))
            case "llvm.call":
                return _named(declared_name(op), address)
            case "omp.map.info":
                name = without_section(_text(op.attribute("name")))
                return _named(name, address) or self.of(op.operand(0))
            case "llvm.getelementptr" if whole := self.of(op.operand(0)):
                return self._part(whole, op)
        return None

    def _argument_name(self, argument: Value) -> str:
        block = Block.defining(argument)
        if block.owner.name == "llvm.func":
            is_parameter = block == block.region.entry
            return parameter_name(block.owner, block.arguments.index(argument)) if is_parameter else ""
        return self.name_of(clause[2]) if (clause := clause_of(argument)) else ""

    def _copied_descriptor(self, alloca: Op) -> Designator | None:
        if not is_descriptor(alloca.type("elem_type")):
            return None
        writers = [
            op for op, position in uses(alloca.result) if (op.name, position) in _WRITES_OF_DESCRIPTORS
        ]
        if len(writers) != 1:
            return None
        (writer,) = writers
        if writer.name == "llvm.store":
            base = _inserted_base(writer.operand(0))
            # A section has subscripts of its own, which the source does not show.
            is_whole = base is not None and not _is_indexed(base)
            return found.bare if base is not None and is_whole and (found := self.of(base)) else None
        found = self.of(writer.operand(1))
        # The subscripts that led to the original are in reach only where the copy was made.
        is_near = all(op.block == writer.block for op, _ in uses(alloca.result))
        return found if is_near or not found else found.bare

    def _part(self, whole: Designator, step: Op) -> Designator | None:
        type, indices = step.type("elem_type"), step.items("rawConstantIndices")
        if is_descriptor(type):
            return whole if not any(indices) else None
        if len(indices) == 1 and len(step.operands) == 2:
            dimensions = _dimensions(offset := step.operand(1))
            if not dimensions or whole.text.endswith(")"):
                return None
            whole = whole if whole.region in (None, step.block.region) else whole.bare
            text = f"{whole.text}({','.join(SUBSCRIPT * len(dimensions))})"
            return Designator(text, whole.root, (*whole.dimensions, *dimensions), offset, step.block.region)
        for index in indices[1:]:
            if not 0 <= index < len(names := self._component_names(type)):
                break
            type = structure.fields(type)[index]
            is_parent = index == 0 and structure.struct_name(type).endswith(f"T{names[0]}")
            if not is_parent:
                whole = whole._replace(text=f"{whole.text}%{names[index]}")
        return whole if len(indices) > 1 else None

    def _component_names(self, type: ir.Type) -> list[str]:
        """From the table that Flang writes for its runtime library."""

        def read() -> list[str]:
            scope, _, name = structure.struct_name(type).rpartition("T")
            table = self._unit.symbols.get(f"{scope}{_COMPONENT_TABLE}{name}")
            symbols = (
                (op.text("global_name") or "" for op in table.nested("llvm.mlir.addressof")) if table else ()
            )
            names = [symbol.rpartition(_COMPONENT_NAME)[2] for symbol in symbols if _COMPONENT_NAME in symbol]
            return names if len(names) == len(structure.fields(type)) else []

        return self._unit.shared(("component names", type), read)


_WRITES_OF_DESCRIPTORS = (("llvm.store", 1), ("llvm.intr.memcpy", 0))


def _named(name: str, root: Value) -> Designator | None:
    return Designator(name, root) if name else None


def _is_indexed(address: Value) -> bool:
    step = Op.defining(address, "llvm.getelementptr")
    return bool(step and (len(step.operands) > 1 or not structure.is_struct(step.type("elem_type"))))


def is_descriptor(type: ir.Type) -> bool:
    fields = structure.fields(type)
    return len(fields) >= _DIMENSIONS and structure.is_pointer(fields[0]) and not structure.struct_name(type)


def _inserted_base(descriptor: Value) -> Value | None:
    while op := Op.defining(descriptor, "llvm.insertvalue"):
        if op.items("position") == [0]:
            return op.operand(1)
        descriptor = op.operand(0)
    return None


def _dimensions(offset: Value) -> list[Dimension]:
    """Flang adds `(subscript - lower) * 1 * stride` for each dimension. Empty for any other sum."""
    found: list[Dimension] = []
    while constant_value(offset) != 0:
        total = Op.defining(offset, "llvm.add")
        term = total and Op.defining(total.operand(0), "llvm.mul")
        stepped = term and Op.defining(term.operand(0), "llvm.mul")
        distance = stepped and Op.defining(stepped.operand(0), "llvm.sub")
        if not (total and term and stepped and distance) or constant_value(stepped.operand(1)) != 1:
            return []
        subscript, lower = distance.operands
        stride, following = term.operand(1), total.next
        if load := _stride_in_descriptor(stride):
            found.insert(0, Dimension(subscript, lower, None, load))
        elif following and following.name == "llvm.mul" and following.operand(0) == stride:
            # It computes the next dimension's stride even after the last.
            found.insert(0, Dimension(subscript, lower, following.operand(1)))
        else:
            return []
        offset = total.operand(1)
    return found


def _stride_in_descriptor(stride: Value) -> Op | None:
    load = Op.defining(stride, "llvm.load")
    field = load and Op.defining(load.operand(0), "llvm.getelementptr")
    indices = field.items("rawConstantIndices") if field and is_descriptor(field.type("elem_type")) else []
    return load if indices[1::2] == [_DIMENSIONS, _STRIDE] else None
