"""Flang refuses its own code when it makes a target region of a `do concurrent` that uses a string.

It declares the string there without a length. Here the loop gets the bytes, and declares the string itself.
"""

from math import prod

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import recomputed
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _pass_as_bytes(loop: Op) -> bool:
    copies: dict[Op, Op] = {}
    inside = Builder.before(loop.body.first)
    for user, position, value in loop.uses_from_outside():
        declaration = value.defined_by("hlfir.declare")
        type = declaration.operands[0].type if declaration else None
        if declaration and type and type.is_address and _is_string(type.inner):
            if declaration not in copies:
                copies[declaration] = _redeclared(declaration, Builder.before(loop.parent), inside)
            user.set_operand(position, copies[declaration].results[declaration.results.index(value)])
    return bool(copies)


def _is_string(type: FirType) -> bool:
    return type == type.data and type.element.kind == "char" and type.has_fixed_size


def _redeclared(declaration: Op, outside: Builder, inside: Builder) -> Op:
    address = declaration.results[1]
    data = address.type.inner
    size = prod(filter(None, (*data.shape, data.element.length)), start=int(str(data.element.inner)))
    type = f"!fir.ref<!fir.array<{size}xi8>>"
    shape = outside.op("fir.shape", [outside.constant(size)], ["!fir.shape<1>"]).result
    name = declaration.attribute("uniq_name")
    groups = [[outside.convert(address, type)], [shape], [], [], []]
    bytes = outside.grouped("hlfir.declare", groups, (type, type), uniq_name=name).result
    groups = [[inside.convert(bytes, address.type)], [], [], [], []]
    for index, group in enumerate(("shape", "typeparams"), 1):
        groups[index] = [recomputed(inside, value, lambda _: True, {}) for value in declaration.group(group)]
    return inside.grouped(
        "hlfir.declare", groups, [each.type for each in declaration.results], uniq_name=name
    )


REPAIR = Repair(Stage.UNVERIFIED, ("fir.do_concurrent.loop",), _pass_as_bytes)
