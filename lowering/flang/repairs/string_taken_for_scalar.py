"""Flang makes a string firstprivate in a target region that does not map it, as if it were a scalar.

OpenMP maps it both ways. An explicit `firstprivate` looks the same in the module, and is read from the parse
tree. A string that the region only reads may be a constant, so that is not copied back.
"""

from lowering.flang.directives import Directive
from lowering.flang.repairs.editing.builder import Builder
from lowering.flang.repairs.editing.clauses import directive_of
from lowering.flang.repairs.editing.module import Op, Value
from lowering.flang.repairs.editing.tasks import copied_variables
from lowering.flang.repairs.editing.variables import fortran_name, has_attribute
from lowering.flang.repairs.editing.writes import may_be_written
from lowering.flang.repairs.offload import maps
from lowering.flang.repairs.stage import Repair, Stage


def _map_strings(target: Op) -> bool:
    copied, is_changed = copied_variables(target), False
    for index, value in reversed(list(enumerate(target.group("private_vars")))):
        if value in copied and (variable := _string(value)) and _is_implicit(variable, target):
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
    return variable if is_string and variable and not has_attribute(variable, "optional") else None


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
    is_named = directive.gives("Firstprivate", fortran_name(variable))
    return not is_named and not any(clause.common_blocks for clause in directive.named("Firstprivate"))


def _map_instead(target: Op, index: int, variable: Op) -> None:
    names, served = target.symbols("private_syms"), target.items("private_maps")
    own, map = target.arguments("private_vars")[index], target.group("map_vars")[served.pop(index)].owner
    mapped = maps.argument_for(target, map)
    _set_motion(next((data for _, data in maps.members(map)), map), variable, own)
    own.replace(mapped if mapped.type == own.type else Builder.before(target.body.first).load(mapped))
    target.remove_from_group("private_vars", index)
    target.set_symbols("private_syms", names[:index] + names[index + 1 :])
    listed = ", ".join(str(position) for position in served)
    target.set_attribute("private_maps", f"array<i64: {listed}>" if served else "array<i64>")


def _set_motion(map: Op, variable: Op, inside: Value) -> None:
    maps.set_capture(map, "ByRef")
    is_written = not has_attribute(variable, "intent_in") and may_be_written(inside)
    maps.set_flags(map, ("implicit", "to", *(("from",) if is_written else ())))
    if not map.text("name") and not map.group("var_ptr_ptr"):
        map.set_attribute("name", f'"{fortran_name(variable)}"')


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _map_strings)
