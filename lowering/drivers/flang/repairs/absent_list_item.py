"""Flang copies and reduces an optional argument in a data-sharing clause even when it is absent.

OpenMP ignores such a list item. The clause gets a stand-in, and in the construct the item stays absent.
"""

from collections import defaultdict

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.stand_ins import stand_in
from lowering.drivers.flang.repairs.editing.variables import (
    has_attribute,
    stores_to,
    unique_name,
    visible_declaration,
)
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage

_GROUPS = ("private_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars")
_CONSTRUCTS = (
    *("omp.parallel", "omp.teams", "omp.distribute", "omp.wsloop", "omp.simd", "omp.loop"),
    *("omp.sections", "omp.single", "omp.task", "omp.taskloop", "omp.taskgroup", "omp.target"),
)


def _mend_function(function: Op) -> bool:
    if not any("fir.optional" in attributes for attributes in function.items("arg_attrs")):
        return False
    declarations = [op for op in function.nested("hlfir.declare") if has_attribute(op, "optional")]
    copies: defaultdict[Op, list[Op]] = defaultdict(list)
    for declaration in declarations:
        if _construct_of(declaration) and (original := _original_of(declaration)):
            copies[original].append(declaration)
    for original, its_copies in copies.items():
        _mend_argument(original, its_copies)
    return bool(copies)


def _construct_of(copy: Op) -> Op | None:
    return next((op for op in copy.ancestors if op.name in _CONSTRUCTS), None)


def _is_original(declaration: Op) -> bool:
    """It is the argument, or what a target region has in its place. There only a private array is a copy."""
    if declaration.parent.name != "omp.target":
        return declaration.parent.name in ("func.func", "omp.target_data")
    type = declaration.result.type
    return not (type.is_address and type.inner.is_descriptor and not type.inner.inner.is_address)


def _original_of(copy: Op) -> Op | None:
    found: Op | None = copy
    while found and not _is_original(found):
        found = visible_declaration(unique_name(copy), found)
    return None if found == copy else found


def _presence_at(copy: Op, is_present: Value) -> Value:
    target = next((op for op in copy.ancestors if op.name == "omp.target"), None)
    is_outside = target and not is_present.owner.is_inside(target)
    return maps.value_inside(target, is_present) if target and is_outside else is_present


def _mend_argument(original: Op, copies: list[Op]) -> None:
    # Within a construct that has a copy, only the code of its clauses names the original.
    scopes = set(map(_construct_of, copies))
    uses = [
        (user, position, result)
        for result in original.results
        for user, position in result.uses
        if _feeds_clause(user, position) or not scopes.isdisjoint(user.ancestors)
    ]
    b = Builder.after(original)
    is_present = b.is_present(original.result)
    stand_ins: dict[Value, Value] = {}
    for user, position, result in uses:
        if result not in stand_ins:
            stand_ins[result] = b.select(is_present, result, stand_in(b, result.type))
        user.set_operand(position, stand_ins[result])
    for copy in copies:
        _stay_absent(copy, _presence_at(copy, is_present))


def _feeds_clause(user: Op, position: int) -> bool:
    if user.name == "omp.target" and not user.operands[position].defined_by("fir.alloca"):
        return False  # Its scalars are mended with its maps.
    if user.name in _CONSTRUCTS:
        return any(position in user.positions(group) for group in _GROUPS)
    if user.name == "fir.store":
        slot = user.operands[1]
        is_temporary = position == 0 and slot.defined_by("fir.alloca") and stores_to(slot) == [user]
        return bool(is_temporary) and any(_feeds_clause(*use) for use in slot.uses)
    if user.name in ("fir.embox", "fir.rebox", "fir.convert", "fir.box_dims", "fir.shift"):
        return any(_feeds_clause(*use) for use in user.result.uses)
    return False


def _stay_absent(copy: Op, is_present: Value) -> None:
    """Where the construct asks whether the copy is present, or passes it on."""
    values = copy.results
    if not (has_attribute(copy, "allocatable") or has_attribute(copy, "pointer")):
        loads = (user.result for value in values for user in value.users if user.name == "fir.load")
        values += [loaded for loaded in loads if loaded.type.is_descriptor]
    for value in values:
        for user, position in value.uses:
            if user.name == "fir.is_present":
                user.result.replace(is_present)
            elif user.name == "fir.call" or (
                user.name in ("fir.convert", "fir.box_addr") and _is_passed(user)
            ):
                b = Builder.before(user)
                if user.name == "fir.call":
                    user.set_operand(position, b.or_absent(is_present, value))
                else:
                    calls = user.result.uses
                    passed = Builder.after(user).or_absent(is_present, user.result)
                    for call, place in calls:
                        call.set_operand(place, passed)


def _is_passed(op: Op) -> bool:
    return all(user.name == "fir.call" for user in op.result.users) and not op.result.type.is_number


REPAIR = Repair(Stage.HLFIR, ("func.func",), _mend_function)
