"""An internal procedure names its host's static variables directly, even if a kernel has mapped them.

Flang makes the arrays of a main program static, so a kernel's call would work on other memory. The kernel
calls a copy of the procedure, which takes the mapped variables as further arguments.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import visible_declaration
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _pass_mapped_variables(target: Op) -> bool:
    is_changed = False
    for call in target.nested("fir.call"):
        mapped = {
            name: declaration.results[1]
            for name, address in _statics(call, set()).items()
            if (declaration := visible_declaration(name, call, within=target))
            and declaration.results[1].type == address.type
        }
        if mapped:
            _redirect(call, mapped, {})
            is_changed = True
    return is_changed


def _internal_callee(call: Op) -> Op | None:
    callee = call.module.symbols.get(call.text("callee") or "")
    return callee if callee and callee.attribute("fir.host_symbol") is not None else None


def _statics(call: Op, seen: set[Op]) -> dict[str, Value]:
    """The variables without a device copy that the callee names, itself or through its siblings."""
    found: dict[str, Value] = {}
    if (callee := _internal_callee(call)) and callee not in seen:
        seen.add(callee)
        for op in callee.nested("fir.call", "fir.address_of"):
            if op.name == "fir.call":
                found |= _statics(op, seen)
            elif _is_host_only(op.module.symbols[name := op.text("symbol") or ""]):
                found[name] = op.result
    return found


def _is_host_only(symbol: Op) -> bool:
    marks = (symbol.attribute("constant"), symbol.attribute("omp.declare_target"))
    return symbol.name == "fir.global" and all(mark is None for mark in marks)


def _redirect(call: Op, mapped: dict[str, Value], copies: dict[Op, str]) -> None:
    if not (callee := _internal_callee(call)):
        return
    if callee not in copies:
        copies[callee] = call.module.unique_name(f"{callee.text('sym_name')}_mapped")
        copy = Builder.before(callee).copy(callee, symbol=copies[callee])
        own = {name: copy.body.add_argument(value.type) for name, value in mapped.items()}
        _update_signature(copy, len(own))
        for op in copy.nested("fir.call", "fir.address_of"):
            if op.name == "fir.call":
                _redirect(op, own, copies)
            elif argument := own.get(op.text("symbol") or ""):
                op.result.replace(argument)
    call.set_attribute("callee", f'@"{copies[callee]}"')
    call.append_operands(list(mapped.values()))


def _update_signature(function: Op, added: int) -> None:
    inputs = ", ".join(argument.type.text for argument in function.body.arguments)
    results = ", ".join(map(str, function.attribute("function_type").value.results))
    function.set_attribute("function_type", f"({inputs}) -> ({results})")
    if attributes := function.items("arg_attrs"):
        function.set_attribute("arg_attrs", f"[{', '.join([*map(str, attributes), *['{}'] * added])}]")


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _pass_mapped_variables)
