"""In `single`, `sections` and `teams`, Flang drops the lower bounds of an array that has a descriptor.

So it is for an assumed-shape argument, and for an array that already is a private copy.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import (
    WITH_COPIES_IN_LINE,
    copies_in_line,
    declaration_of,
    fortran_name,
    unique_name,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_SHIFTS = ("fir.shift", "fir.shape_shift")


def _restore_bounds(construct: Op) -> bool:
    copies = {op: bounds for op in copies_in_line(construct) if (bounds := _bounds_of_original(op))}
    declarations = construct.module.find("hlfir.declare") if copies else []
    shifted = {
        unique_name(op) for op in declarations if any(v.defined_by(*_SHIFTS) for v in op.group("shape"))
    }
    copies = {op: bounds for op, bounds in copies.items() if unique_name(op) in shifted}
    for copy, bounds in copies.items():
        is_constant = any(
            unique_name(op) == unique_name(copy) and _has_constant_bounds(op) for op in declarations
        )
        _refuse_folded_bounds(construct, copy, bounds, answers_inquiries=is_constant)
        if copy.operands[0].type.is_descriptor:
            name, type, parts = "fir.shift", "shift", [dimension.results[0] for dimension in bounds]
        else:
            name, type, parts = (
                "fir.shape_shift",
                "shapeshift",
                [v for each in bounds for v in each.results[:2]],
            )
        shape = Builder.before(copy).op(name, parts, (f"!fir.{type}<{len(bounds)}>",)).result
        _shift_positions(_with_shape(copy, shape), bounds)
        _shift_further_copies(copy)
    return bool(copies)


def _with_shape(copy: Op, shape: Value) -> Op:
    """Lower bounds need a descriptor, and the copy of an optional argument of a fixed size has none."""
    if copy.result.type.is_descriptor:
        copy.set_group("shape", [shape])
        return copy
    users, described = copy.result.users, Builder.after(copy).copy(copy)
    described.set_group("shape", [shape])
    described.result.set_type(f"!fir.box<{copy.result.type.inner}>")
    for user in users:
        if user.name == "hlfir.designate":
            user.set_operand(0, described.result)
        elif user.name == "fir.embox":
            user.set_group("shape", [shape])
    return described


def _has_constant_bounds(declaration: Op) -> bool:
    """The front end then answers `lbound` from the source's own declaration."""
    shifts = filter(None, (shape.defined_by("fir.shape_shift") for shape in declaration.group("shape")))
    numbers = [number for shift in shifts for number in shift.operands]
    return bool(numbers) and all(number.defined_by("arith.constant") for number in numbers)


def _refuse_folded_bounds(construct: Op, copy: Op, bounds: list[Op], *, answers_inquiries: bool) -> None:
    """A lower bound that Flang has supplied is a plain 1, so mostly only its parse tree shows the place."""
    kind, array = construct.name.removeprefix("omp."), fortran_name(copy)
    indices = [
        index
        for user in copy.result.users
        if user.name == "hlfir.designate"
        for index in user.group("indices")
    ]
    is_wrong = any(dimension.results[1] in indices for dimension in bounds)
    for directive in construct.module.directives:
        if kind in directive.words and directive.privatizes(array):
            is_wrong |= directive.may_omit_a_bound(array)
            is_wrong |= not answers_inquiries and directive.passes(array, "lbound", "ubound")
    if is_wrong:
        raise construct.error(
            f"Flang 22 gives wrong bounds for the private copy of '{array}' in '{kind}'; "
            "write both bounds of its sections, and call lbound and ubound before the construct"
        )


def _shift_positions(copy: Op, bounds: list[Op]) -> None:
    """An expression on the whole array takes its positions, which start at 1, for subscripts."""
    for element in [user for user in copy.result.users if user.name == "hlfir.designate"]:
        for slot, dimension in zip(element.positions("indices"), bounds, strict=False):
            position = element.operands[slot]
            if position.definition is None and position.owner.name.startswith("hlfir.elemental"):
                b = Builder.before(element)
                offset = b.op("arith.subi", [dimension.results[0], b.constant(1)], ("index",)).result
                element.set_operand(slot, b.op("arith.addi", [position, offset], ("index",)).result)


def _shift_further_copies(copy: Op) -> None:
    """The recipe with which an inner construct copies the copy has lower bounds of 1 built in."""
    for op in copy.parent.nested():
        for value, name in zip(op.group("private_vars"), op.symbols("private_syms"), strict=True):
            if declaration_of(value) == copy and value.type.inner.is_descriptor:
                init = copy.module.symbols[name].body
                for shape in (each for each in init.ops if each.name == "fir.shape_shift"):
                    mold = (b := Builder.before(shape)).load(init.arguments[0])
                    for position in range(0, len(shape.operands), 2):
                        shape.set_operand(position, b.bounds(mold, position // 2)[0])


def _bounds_of_original(copy: Op) -> list[Op]:
    """The `fir.box_dims` of each dimension, if only their extents went into the copy's shape."""
    shapes = copy.group("shape")
    if not (shapes and (shape := shapes[0].defined_by("fir.shape"))):
        return []
    bounds = [op for extent in shape.operands if (op := extent.defined_by("fir.box_dims"))]
    original = declaration_of(bounds[0].operands[0]) if len(bounds) == len(shape.operands) else None
    return bounds if original and unique_name(original) == unique_name(copy) else []


REPAIR = Repair(Stage.HLFIR, WITH_COPIES_IN_LINE, _restore_bounds)
