"""Restating Flang's accesses to arrays, so that LLVM can tell which are neighbours and never overlap."""

from functools import cache

from mlir import ir

from lowering.mlir_ir import structure
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, redirect, uses
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.alias_tags import is_of_one_variable, narrowed
from lowering.rewrite.emitter import Emitter, constant_value
from lowering.rewrite.unit import Unit

_TOO_SMALL_TO_OVERFLOW = ("llvm.sext", "llvm.mlir.constant")
_PARTS = ("real part", "imaginary part")


def restate_accesses(unit: Unit, ops: Census) -> None:
    for difference in ops.find("llvm.sub"):
        _move_lower_bound(unit, difference)
    _split_complex_numbers(unit, ops)


def _move_lower_bound(unit: Unit, difference: Op) -> None:
    """Takes the first dimension's lower bound off the base, and not off the subscript.

    LLVM finds no constant distance between `1 - lower` and `2 - lower`. So it would take `u(1,i)` and
    `u(2,i)` of an allocatable to overlap, and keep an address for each.
    """
    subscript, lower = difference.operands
    if Op.defining(lower, "llvm.mlir.constant") or not Op.defining(subscript, *_TOO_SMALL_TO_OVERFLOW):
        return
    if not (element := _element_at(difference.result)):
        return
    e, base = Emitter.before(unit.types, element), element.operand(0)
    back = e.compute("llvm.sub", lower.type, e.constant(0, lower.type), lower)
    element.set_operand(0, e.repeat(element, (base, back)))
    redirect(uses(difference.result), subscript)


def _element_at(distance: Value) -> Op | None:
    """The address that Flang computes as `base + (distance * 1 * 1 + 0 + other dimensions)`."""
    for name, neutral in (("llvm.mul", 1), ("llvm.mul", 1), ("llvm.add", 0)):
        step = _only_user(distance, name, 0)
        if not step or constant_value(step.operand(1)) != neutral:
            return None
        distance = step.result
    while step := _only_user(distance, "llvm.add", 1):
        distance = step.result
    element = _only_user(distance, "llvm.getelementptr", 1)
    is_plain = (
        element and len(element.items("rawConstantIndices")) == 1 and not element.integer("noWrapFlags")
    )
    return element if is_plain else None


def _only_user(value: Value, name: str, position: int) -> Op | None:
    match uses(value):
        case [(user, found)] if found == position and user.name == name:
            return user
    return None


def _split_complex_numbers(unit: Unit, ops: Census) -> None:
    """Gives the two parts tags of their own.

    Where LLVM checks at run time that two columns are apart, it would also check the real parts of one
    against its imaginary parts. That always fails, so the vectorized loop would never run.
    """

    @cache
    def part_of(type: ir.Type) -> ir.Type | None:
        parts = structure.fields(type)
        is_complex = len(parts) == 2 and parts[0] == parts[1] and isinstance(parts[0], ir.FloatType)
        return parts[0] if is_complex and not structure.struct_name(type) else None

    for name in ("llvm.load", "llvm.store"):
        for tags, accesses in ops.by_attribute(name, "tbaa"):
            for op in accesses if is_of_one_variable(unit, tags) else ():
                whole = op.result if name == "llvm.load" else op.operand(0)
                if (part := part_of(whole.type)) and not op.flag("volatile_") and not op.integer("ordering"):
                    _split(unit, op, whole, part, tags)


def _split(unit: Unit, op: Op, whole: Value, part: ir.Type, tags: ir.ArrayAttr) -> None:
    e, address, is_load = Emitter.before(unit.types, op), op.operands[-1], op.name == "llvm.load"
    joined = e.poison(whole.type) if is_load else whole
    for index, label in enumerate(_PARTS):
        place = e.gep(address, part, index)
        attributes: dict[str, ir.Attribute] = {"tbaa": narrowed(unit, tags, label)}
        if is_load:
            joined = e.insert(joined, e.create("llvm.load", (place,), (part,), attributes).result, index)
        else:
            e.create("llvm.store", (e.extract(whole, part, index), place), (), attributes)
    if is_load:
        whole.replace_all_uses_with(joined)
    op.erase()
