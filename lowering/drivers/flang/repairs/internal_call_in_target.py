"""In a target region Flang calls an internal procedure with the host's tuple of its parent's variables.

It then refuses its own code. Each call gets a tuple of the region's variables instead.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import (
    descriptor_of,
    fortran_name,
    unique_name,
    visible_declaration,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _pass_own_tuples(target: Op) -> bool:
    calls = [
        (user, position)
        for user, position, value in target.uses_from_outside()
        if user.name == "fir.call" and value.type.is_address and value.type.inner.kind == "tuple"
    ]
    for call, position in calls:
        b = Builder.before(call)
        own = b.alloca(call.operands[position].type.inner)
        for index, (type, theirs) in sorted(_used_members(call, position, set()).items()):
            ours = visible_declaration(unique_name(theirs), call, within=target)
            if ours is None:
                raise call.error(
                    f"this procedure uses '{fortran_name(theirs)}' of its host, "
                    "which the target construct does not map: name it in a map clause"
                )
            slot = b.op("fir.coordinate_of", (own, b.constant(index, "i32")), (type,), baseType=str(own.type))
            b.store(_as_member(b, ours, type.inner), slot.result)
        call.set_operand(position, own)
    return bool(calls)


def _used_members(call: Op, position: int, seen: set[Op]) -> dict[int, tuple[FirType, Op]]:
    """For each member that the callee uses, the type of its address and the callee's declaration of it."""
    callee = call.module.symbols[call.text("callee") or ""]
    members: dict[int, tuple[FirType, Op]] = {}
    if callee not in seen:
        seen.add(callee)
        for user, place in callee.body.arguments[position].uses:
            if user.name == "fir.call":
                members |= _used_members(user, place, seen)
            elif (declaration := _declaration_from(user)) and any(r.uses for r in declaration.results):
                members[user.operands[1].owner.attribute("value").value] = user.result.type, declaration
    return members


def _declaration_from(op: Op) -> Op | None:
    """Flang declares every member in every internal procedure, straight from its value."""
    pending = [op]
    while pending:
        if (op := pending.pop(0)).name == "hlfir.declare":
            return op
        pending += (user for result in op.results for user in result.users)
    return None


def _as_member(b: Builder, declaration: Op, type: FirType) -> Value:
    variable = declaration.result
    if type.is_descriptor:
        variable = descriptor_of(b, declaration)
    elif type.kind == "boxchar" and variable.type.kind != "boxchar":
        variable = b.op("fir.emboxchar", (variable, *declaration.group("typeparams")), (type,)).result
    return b.convert(variable, type)


REPAIR = Repair(Stage.UNVERIFIED, ("omp.target",), _pass_own_tuples)
