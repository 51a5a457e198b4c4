"""Debug info for outlined functions.

A subprogram belongs to one function, and a variable to one subprogram, so outlined code needs copies
of both. MLIR has no interface for copying or reading these attributes, but printing and parsing them
gives every distinct node a new identity.
"""

from collections import Counter, defaultdict

from mlir import ir

from lowering.mlir_ir.attributes import fields, with_fields
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.nodes import Op, users
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.calls import Caller
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit

_DESCRIBED = {
    "llvm.intr.dbg.declare": "varInfo",
    "llvm.intr.dbg.value": "varInfo",
    "llvm.intr.dbg.label": "label",
}
_SCOPED = "loop_annotation"


def describe_capture(b: Builder, outer: Value, inner: Value) -> None:
    """Lets a debugger see, inside the outlined function, the variables that `outer` stands for."""
    if b.frame.debug_scope is None:
        return
    scope = b.frame.debug_scope
    for name, variable, location in b.unit.shared(
        ("variables", outer, outer.type, scope), lambda: _variables(b, outer)
    ):
        # A target region has a subprogram of its own, so a value that enters it is described twice.
        if _subprogram_name(b, variable) not in (None, _subprogram_name(b, scope)):
            continue
        # At -O0 a value in a register is lost at the first call, so it gets a slot.
        steps = "<[DW_OP_deref]>" if name == "llvm.intr.dbg.declare" else "<>"
        attributes = {"varInfo": variable, "locationExpr": b.types.attribute(f"#llvm.di_expression{steps}")}
        slot = b.spill(inner)
        with b.at(b.point, location):
            b.create("llvm.intr.dbg.declare", (slot,), (), attributes)


def keep_extents(b: Builder) -> None:
    """Gives slots to the array bounds that Flang describes as values, which a register would not keep."""
    if b.frame.debug_scope is None:
        return
    described = b.frame.op.nested("llvm.intr.dbg.value")
    counts = Counter(op.attribute("varInfo") for op in described)
    for op in described:
        variable, value = op.attribute("varInfo"), op.operand(0)
        is_bound = "Artificial" in fields(str(variable)).get("flags", "") and counts[variable] == 1
        if is_bound and _variables(b, value) and not b.types.is_pointer(value.type):
            with b.at(op.point, op.location):
                attributes = {"varInfo": variable, "locationExpr": b.types.attribute("#llvm.di_expression<>")}
                b.create("llvm.intr.dbg.declare", (b.spill(value),), (), attributes)
            op.erase()


def track_addresses(unit: Unit, function: Op) -> None:
    """Gives a GPU function's variables that are not simply on its stack a slot for their current address.

    LLVM would lose one that moves to shared memory, and show the original in place of a private copy.
    """
    plain, declarations = unit.types.attribute("#llvm.di_expression<>"), defaultdict(list)
    for op in function.nested("llvm.intr.dbg.declare"):
        declarations[op.attribute("varInfo")].append(op)
    for variable, ops in declarations.items():
        is_moved = len(ops) > 1 or Op.defining(ops[0].operand(0), "llvm.call")
        if not is_moved or any((op.attribute("locationExpr") or plain) != plain for op in ops):
            continue
        b = Caller(unit, function.region.entry.first.point, ops[0].location)
        slot = b.dynamic_alloca(b.types.ptr, 1)
        steps = b.types.attribute("#llvm.di_expression<[DW_OP_deref]>")
        b.create("llvm.intr.dbg.declare", (slot,), (), {"varInfo": variable, "locationExpr": steps})
        for op in ops:
            b.point, b.location = op.point, function.location
            b.store(b.cast_pointer(op.operand(0), b.types.ptr), slot)
            op.erase()


def _subprogram_name(b: Builder, node: ir.Attribute) -> str | None:
    """The name of a subprogram, or of the one that a variable or a block lies in."""

    def find() -> str | None:
        text: str | None = str(node)
        while text and not text.startswith("#llvm.di_subprogram<"):
            text = fields(text).get("scope")
        return text and fields(text).get("name")

    return b.unit.shared(("subprogram name", node), find)


def _variables(b: Builder, value: Value) -> list[tuple[str, ir.Attribute, ir.Location]]:
    plain = b.types.attribute("#llvm.di_expression<>")
    described = (
        op
        for op in users(value)
        if op.name in _DESCRIBED and (op.attribute("locationExpr") or plain) == plain
    )
    return [(op.name, op.attribute("varInfo"), op.location) for op in described]


def give_own_scope(frame: Frame) -> None:
    """Attaches a copy of the enclosing subprogram to an outlined function, and moves its code there."""
    if frame.debug_scope is None:
        return
    ops = [op.operation for op in frame.op.nested()]
    slots = [(op, _DESCRIBED.get(op.name, _SCOPED)) for op in ops]
    slots = [
        (op, key) for op, key in slots if key != _SCOPED or "di_subprogram" in str(op.attributes.get(key))
    ]
    scoped = [op for op in ops if not op.location.is_a_file()]
    originals = [op.attributes[key] for op, key in slots] + [op.location.attr for op in scoped]
    subprogram, *copies = _copy(frame, frame.debug_scope, originals)
    for (op, key), copy in zip(slots, copies, strict=False):
        op.attributes[key] = copy
    for op, copy in zip(scoped, copies[len(slots) :], strict=True):
        op.location = ir.Location.from_attr(copy, frame.unit.context)
    frame.op.operation.location = ir.Location.fused([frame.location], subprogram, frame.unit.context)
    frame.unit.rescoped_functions.append(frame.name)


def _copy(frame: Frame, subprogram: ir.Attribute, others: list[ir.Attribute]) -> list[ir.Attribute]:
    context = frame.unit.context
    carrier = ir.Module.create(ir.Location.unknown(context))
    carrier.operation.attributes["copy.scope"] = subprogram
    carrier.operation.attributes["copy.rest"] = ir.ArrayAttr.get(others, context)
    # Each node is printed once, as `#alias = #llvm.di_...<...>`, and the module comes last.
    lines = str(carrier).split("\n")
    scope = str(carrier).rpartition("copy.scope = ")[2].partition("}")[0]
    for index, line in enumerate(lines):
        alias, _, definition = line.partition(" = ")
        if alias == scope:
            lines[index] = f"{alias} = {_outlined_subprogram(frame, definition)}"
        elif definition.startswith("#llvm.di_local_variable<"):
            values = fields(definition)
            if values["scope"] == scope:
                values.pop("arg", None)  # The enclosing function's parameters are plain variables here.
            lines[index] = f"{alias} = {with_fields(definition, values)}"
    parsed = ir.Module.parse("\n".join(lines), context)
    attributes = parsed.operation.attributes
    return [attributes["copy.scope"], *ir.ArrayAttr(attributes["copy.rest"])]


def _outlined_subprogram(frame: Frame, definition: str) -> str:
    values = fields(definition)
    values["name"] = values["linkageName"] = str(ir.StringAttr.get(frame.name, frame.unit.context))
    if "file" in values and (place := source_location(frame.location)):  # LLVM allows no line without one.
        values["line"] = values["scopeLine"] = str(place.line)
    optimized = "|Optimized" if "Optimized" in values.get("subprogramFlags", "") else ""
    values["subprogramFlags"] = f'"LocalToUnit|Definition{optimized}"'
    values["type"] = "#llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type>"
    return with_fields(definition, values)
