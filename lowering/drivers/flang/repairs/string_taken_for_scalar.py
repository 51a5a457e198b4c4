"""Flang makes a string firstprivate in a target region that does not map it, as if it were a scalar.

OpenMP maps it both ways. An explicit `firstprivate` looks the same in the module, and is read from the parse
tree. A string that the region only reads may be a constant, so that is not copied back.
The same befalls a module's array if a construct inside the region names it in a clause.
"""

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import copied_variables
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    fortran_name,
    has_attribute,
    storage_of,
)
from lowering.drivers.flang.repairs.editing.writes import may_be_written
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _map_strings(target: Op) -> bool:
    copied, is_changed = copied_variables(target), False
    for index, value in reversed(list(enumerate(target.group("private_vars")))):
        variable = (_string(value) or _module_array(value)) if value in copied else None
        if variable and _is_used(target, index) and _is_implicit(variable, target):
            _map_instead(target, index, variable)
            is_changed = True
    for map in maps.variables(target):  # This is its form when Flang makes nothing private on a target.
        if maps.is_by_copy(map) and "implicit" in maps.flags(map) and (variable := _string(map.operands[0])):
            _set_motion(map, variable, maps.argument_for(target, map))
            is_changed = True
    return is_changed


def _string(value: Value) -> Op | None:
    type, variable = value.type, value.defined_by("hlfir.declare")
    is_string = type.kind == "boxchar" or (type.is_address and type.inner.kind == "char")
    return variable if is_string else None


def _module_array(value: Value) -> Op | None:
    variable = declaration_of(value)
    is_array = value.type.is_address and value.type.inner.is_descriptor and value.type.data.kind == "array"
    return variable if is_array and variable and storage_of(variable).defined_by("fir.address_of") else None


def _is_used(target: Op, index: int) -> bool:
    declarations = maps.declarations(target.arguments("private_vars")[index])
    return any(result.uses for declaration in declarations for result in declaration.results)


def _is_implicit(variable: Op, target: Op) -> bool:
    def is_target(directive: Directive) -> bool:
        return directive.words[0] == "target" and {"data", "update"}.isdisjoint(directive.words)

    def is_written_out(op: Op) -> bool:
        """The maps for a `do concurrent` have mangled names."""
        return not any((map.text("name") or "").startswith("_Q") for map in maps.variables(op))

    if not is_written_out(target):
        return False
    directive = directive_of(
        target, list(filter(is_written_out, target.module.in_order(target.name))), is_target
    )
    clauses = directive.named("Firstprivate")
    names = {name for clause in clauses for name in clause.variables}
    known = {fortran_name(op) for value in copied_variables(target) if (op := declaration_of(value))}
    # An unknown name may be one that `use` gives this variable.
    return names <= known - {fortran_name(variable)} and not any(clause.common_blocks for clause in clauses)


def _map_instead(target: Op, index: int, variable: Op) -> None:
    names, served = target.symbols("private_syms"), target.items("private_maps")
    own, map = target.arguments("private_vars")[index], target.group("map_vars")[served.pop(index)].owner
    mapped = maps.argument_for(target, map)
    _set_motion(next((data for _, data in maps.members(map)), map), variable, own)
    if not map.text("name"):
        map.set_attribute("name", f'"{fortran_name(variable)}"')
    own.replace(mapped if mapped.type == own.type else Builder.before(target.body.first).load(mapped))
    target.remove_from_group("private_vars", index)
    target.set_symbols("private_syms", names[:index] + names[index + 1 :])
    listed = ", ".join(str(position) for position in served)
    target.set_attribute("private_maps", f"array<i64: {listed}>" if served else "array<i64>")


def _set_motion(map: Op, variable: Op, inside: Value) -> None:
    maps.set_capture(map, "ByRef")
    is_written = not has_attribute(variable, "intent_in") and (
        inside.type.data.kind == "array" or may_be_written(inside)
    )
    maps.set_flags(map, ("implicit", "to", *(("from",) if is_written else ())))


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _map_strings)
