"""Writes down for the checker what a kernel's variables are called. `abi/notes.py` has the format."""

import json

from mlir import ir

from lowering.abi import common
from lowering.abi.notes import NOTE_INTRINSIC, UNKNOWN_EXTENT, Note, value_name
from lowering.llvm.graphs import reached
from lowering.llvm.module import Module
from lowering.llvm.values import Instruction, Program
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Block, Op, users
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS
from lowering.mlir_ir.types import Value
from lowering.rewrite import stack
from lowering.rewrite.designators import (
    Designator,
    Designators,
    Dimension,
    clause_of,
    declared_name,
    parameter_name,
)
from lowering.rewrite.emitter import Emitter, Int, constant_value
from lowering.rewrite.storage_names import name_location, named, take_name
from lowering.rewrite.unit import Unit

_ADDRESS_POSITIONS = {
    "llvm.load": 0,
    "llvm.store": 1,
    "omp.atomic.read": 0,
    "omp.atomic.write": 0,
    "omp.atomic.update": 0,
}
_REDUCING_IN_A_TEAM = ("omp.parallel", "omp.wsloop", "omp.sections")
_WRAPPERS = ("omp.distribute", "omp.wsloop", "omp.simd", "omp.loop_nest", "omp.section")
_EXTENT_FROM_STRIDE = -1


def note_variables(unit: Unit) -> None:
    """Runs before the patterns, once host code has been set aside."""
    notes = _Notes(unit)
    for function in unit.functions().values():
        blocks = function.region.blocks
        if blocks and blocks[0] not in unit.skipped_blocks:
            notes.add_to(function.nested())
        elif blocks and blocks[-1] not in unit.skipped_blocks:  # It holds a host function's target regions.
            notes.add_to([op for target in blocks[-1].ops for op in (target, *target.nested())])


def note_storage(unit: Unit) -> None:
    """Runs after the patterns, which have passed names on to the storage that they made."""
    for function in unit.functions().values():
        for op in function.nested("llvm.alloca", "llvm.call"):
            if (name := take_name(op)) and op.results and (following := op.next):
                _note(Emitter(unit.types, following.point, op.location), Note.STORAGE, name, op.result)
        for position, parameter in enumerate(function.region.arguments):
            if name := parameter_name(function, position):
                _note(Emitter.before(unit.types, function.region.entry.first), Note.STORAGE, name, parameter)


def name_storage(module: Module) -> None:
    """Runs after export, since MLIR cannot name a value."""
    intrinsic = Program(module).function(NOTE_INTRINSIC)
    for call in intrinsic.calls if intrinsic else ():
        kind, _, name = (call.operands[1].text or "").partition(":")
        if kind == Note.STORAGE:
            storage = call.operands[2]
            if not (isinstance(storage, Instruction) and storage.name):
                storage.name = value_name(name)
            call.erase()


def _note(b: Emitter, kind: Note, name: str, *values: Int) -> None:
    data = f"{kind}:{name}".encode()
    text = ir.StringAttr.get(data, b.location.context)
    operands = [b.compute("llvm.mlir.constant", b.types.array(len(data), b.types.i8), value=text)]
    operands += map(b.materialize, values)
    attributes = {
        "op_bundle_sizes": b.types.attribute(f"array<i32: {', '.join('1' * len(operands))}>"),
        "op_bundle_tags": b.types.attribute(json.dumps(["ignore"] * len(operands))),
    }
    b.create("llvm.intr.assume", (b.constant(1, b.types.i1), *operands), (), attributes)


class _Notes:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._types, self._designators = unit, unit.types, Designators(unit)
        self._extents: dict[Op, Value] = {}

    def add_to(self, ops: list[Op]) -> None:
        for op in ops:
            if op.name in _ADDRESS_POSITIONS:
                self._access(op)
            elif op.name == "llvm.alloca" or op.callee == common.MALLOC.name:
                named(op, declared_name(op))
            elif op.name.startswith("omp.") and op.regions and op.region:
                self._construct(op)

    def _access(self, access: Op) -> None:
        if access.parent.name == "omp.atomic.update":  # Patterns look at the shape of its region.
            return
        found = self._designators.of(access.operand(_ADDRESS_POSITIONS[access.name]))
        if not found or (access.name == "llvm.load" and self._types.is_pointer(access.result.type)):
            return
        place = access.parent if access.parent.name == "omp.atomic.capture" else access
        b = Emitter(self._types, place.point, access.location)
        if access.name == "llvm.store" and _is_of_the_target(found.root) and _is_update_by_a_team(access):
            _note(b, Note.TEAM_UPDATE, found.variable)
        found = found if found.region in (None, place.block.region) else found.bare
        kind = Note.ACCESS_OF_DUMMY if stack.is_parameter(found.root) else Note.ACCESS
        if found.offset is not None:
            bounds = [value for each in found.dimensions for value in self._bounds(each, found)]
            _note(b, kind, found.text, found.offset, *bounds)
        elif "%" in found.text or (access.name != "llvm.load" and _is_of_the_target(found.root)):
            _note(b, kind, found.text)

    def _bounds(self, dimension: Dimension, whole: Designator) -> tuple[Value, Value, Int]:
        subscript, lower, extent, stride = dimension
        if stride:
            if stride not in self._extents:
                b = Emitter.before(self._types, stride)
                field = b.gep(stride.operand(0), self._types.i64, _EXTENT_FROM_STRIDE)
                self._extents[stride] = b.load(field, self._types.i64)
            return subscript, lower, self._extents[stride]
        assert extent is not None
        # Old code declares a dummy array of assumed size with a last bound of 1.
        is_open = dimension is whole.dimensions[-1] and constant_value(extent) == 1
        is_unknown = is_open or Op.defining(extent, "llvm.mlir.undef", "llvm.mlir.poison")
        return subscript, lower, UNKNOWN_EXTENT if is_unknown else extent

    def _construct(self, op: Op) -> None:
        for group in BLOCK_ARGUMENT_GROUPS:
            for argument in op.arguments(group):
                if name := self._designators.name_of(argument):
                    ir.BlockArgument(argument).set_location(name_location(name, argument.location))
        for argument, symbol in zip(op.arguments("private_vars"), op.symbols("private_syms"), strict=False):
            privatizer = self._unit.symbols.get(symbol)
            for allocation in privatizer.nested("llvm.alloca", "llvm.call") if privatizer else ():
                if allocation.text("bindc_name") == ".tmp":  # The elements of a private array.
                    named(allocation, self._designators.name_of(argument))
        if op.name == "omp.simd":
            self._counters(op)
        elif op.name in _REDUCING_IN_A_TEAM:
            for original in op.values("reduction_vars"):
                self._reduction(op, original)

    def _counters(self, simd: Op) -> None:
        nest = simd.region.entry.first
        for index in nest.region.arguments if nest.name == "omp.loop_nest" else ():
            values = [index, *(op.result for op in users(index) if op.name in ("llvm.trunc", "llvm.sext"))]
            stores = [op for value in values for op in users(value) if op.name == "llvm.store"]
            for name in {self._designators.name_of(store.operand(1)) for store in stores} - {""}:
                _note(self._inside(simd), Note.COUNTER, name)

    def _reduction(self, construct: Op, original: Value) -> None:
        """Only the threads of one team take turns at the original."""
        found = self._designators.of(original)
        root = found.root if found else stack.derivation(original)[-1]
        name, clause = found.variable if found else "", clause_of(root)
        if _is_of_the_target(root):
            if name:
                _note(self._inside(construct), Note.TEAM_UPDATE, name)
        elif clause[0].name == "omp.target" if clause else not Op.defining(root, "llvm.alloca"):
            b, holder = self._inside(construct), Op.defining(original, "llvm.alloca")
            is_described = holder and structure.fields(holder.type("elem_type"))[:1] == [self._types.ptr]
            _note(b, Note.TEAM_UPDATE, name, b.load(original, self._types.ptr) if is_described else original)

    def _inside(self, construct: Op) -> Emitter:
        """At the start of its body. Nothing may stand between the wrappers of a loop."""
        first = construct.region.entry.first
        while first.name in _WRAPPERS and construct.name != "omp.parallel":
            first = first.region.entry.first
        return Emitter(self._types, first.point, construct.location)


def _is_of_the_target(root: Value) -> bool:
    """Whether it is the target region's own copy of a variable."""
    if not (clause := clause_of(root)) or clause[0].name != "omp.target":
        return False
    map = Op.defining(clause[2], "omp.map.info")
    return clause[1] == "private_vars" or bool(map and map.enum("map_capture_type") == "ByCopy")


def _is_update_by_a_team(store: Op) -> bool:
    """Whether it is like `s = s + x`, inside `teams`, for a scalar that nothing there sets otherwise."""
    address = store.operand(1)
    if Op.defining(address) or not (
        teams := next((op for op in store.ancestors if op.name == "omp.teams"), None)
    ):
        return False

    def is_update(write: Op) -> bool:
        def inputs(value: Value) -> list[Value]:
            op = Op.defining(value)
            return op.operands if op and Block.defining(value) == write.block else []

        return address in reached([write.operand(0)], inputs)

    return all(is_update(op) for op in users(address) if op.name == "llvm.store" and teams in op.ancestors)
