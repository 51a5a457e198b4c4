"""A mapped descriptor points at the host's description of its type, and Flang does nothing about that.

So `select type`, bound calls and the library go wrong on a device. Here the descriptions
that device code may meet become `declare target` variables, to which mapping attaches the descriptors.
"""

from collections.abc import Iterator

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import FlangModule, Op
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.stage import Repair, Stage
from lowering.mlir_ir.attributes import fields

_DECLARE_TARGET = "omp.declare_target"
_ON_BOTH_SIDES = "#omp.declaretarget<device_type = (any), capture_clause = (to)>"
_READERS = ("fir.dispatch", "fir.select_type", "fir.box_tdesc", "fir.convert", "hlfir.assign")


def _share_descriptions(code: Op) -> bool:
    if code.name == "fir.type_info":  # A kernel in another file may know only the parent type.
        is_extension = code.attribute("parent_type") is not None
        return is_extension and any(map(_is_for_device, _bindings(code))) and _share(code.module, code)
    if code.name == "func.func" and not _is_for_device(code):
        return False
    module, is_changed = code.module, False
    parts = [
        code,
        *(module.symbols[name] for op in (code, *code.nested()) for name in op.symbols("private_syms")),
    ]
    for op in (op for part in parts for op in part.nested(*_READERS)):
        for type in _inspected(op):
            for info in _family(module, type):
                is_changed |= _share(module, info)
                if op.name == "fir.dispatch":
                    is_changed |= _offer_binding(info, op.text("method"))
    return is_changed


def _is_for_device(function: Op) -> bool:
    declared = function.attribute(_DECLARE_TARGET)
    return declared is not None and fields(str(declared)).get("device_type") != "(host)"


def _inspected(op: Op) -> Iterator[FirType]:
    """The descriptors of derived types whose description an operation reads."""
    if op.name == "fir.convert" and op.result.type.data.kind != "none":
        return  # The library takes descriptors of no type.
    for value in op.operands[: 1 if op.name == "fir.dispatch" else None]:
        type = value.type.inner if value.type.is_address else value.type
        is_made_here = value.defined_by("fir.embox") is not None
        if type.is_descriptor and not is_made_here and (type.kind == "class" or type.element.kind == "type"):
            yield type


def _family(module: FlangModule, descriptor: FirType) -> Iterator[Op]:
    """The `fir.type_info` of each type that the descriptor's object may have."""
    declared = descriptor.element
    for info in module.find("fir.type_info"):
        ancestor = info
        while ancestor.text("sym_name") != declared.name and descriptor.kind == "class":
            if ancestor.attribute("parent_type") is None:
                break
            ancestor = module.symbols[ancestor.type("parent_type").name]
        if declared.kind == "none" or ancestor.text("sym_name") == declared.name:
            yield info


def _share(module: FlangModule, info: Op) -> bool:
    scope, _, name = (info.text("sym_name") or "").rpartition("T")
    description = module.symbols.get(f"{scope}E.dt.{name.replace('K', '.')}")
    if description is None or not description.blocks() or description.text("linkName") == "weak":
        return False
    # A device has its own copy of a constant, which no runtime would pair with the host's.
    shared = Builder.before(description).op("fir.global", regions=1, linkName='"weak"', target="unit")
    for kept in ("sym_name", "symref", "type"):
        shared.set_attribute(kept, description.attribute(kept))
    shared.set_attribute(_DECLARE_TARGET, _ON_BOTH_SIDES)
    description.mlir.regions[0].blocks[0].append_to(shared.mlir.regions[0])
    module.symbols[shared.text("sym_name") or ""] = shared
    description.erase()
    return True


def _bindings(info: Op, method: str | None = None) -> list[Op]:
    entries = (entry for entry in info.nested("fir.dt_entry") if method in (None, entry.text("method")))
    return list(filter(None, (info.module.symbols.get(entry.text("proc") or "") for entry in entries)))


def _offer_binding(info: Op, method: str | None) -> bool:
    unmarked = [op for op in _bindings(info, method) if op.blocks() and op.attribute(_DECLARE_TARGET) is None]
    for procedure in unmarked:
        procedure.set_attribute(_DECLARE_TARGET, _ON_BOTH_SIDES)
        _share_descriptions(procedure)
    return bool(unmarked)


REPAIR = Repair(Stage.HLFIR, ("omp.target", "func.func", "fir.type_info"), _share_descriptions)
