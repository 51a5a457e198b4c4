"""Recognizing kernels that are SPMD by their form, before any optimization."""

from lowering.rewrite import native
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.native import Handle
from lowering.rewrite.unit import Unit

_EFFECTS = ("llvm.alloca", "llvm.store", "llvm.call", "llvm.invoke", "llvm.atomicrmw", "llvm.cmpxchg")
_EFFECT_PREFIXES = (*_EFFECTS, "llvm.fence", "llvm.inline_asm", "llvm.intr.mem", "nvvm.", "rocdl.")


def only_construct(unit: Unit, region: Region, name: str) -> Construct | None:
    """The region's one OpenMP construct, if it has one alone and that is a `name`."""
    found = [op for op in region.ops if unit.op_name(op).startswith("omp.") and native.next_op(op)]
    return Construct(found[0]) if len(found) == 1 and unit.op_name(found[0]) == name else None


def is_spmd_by_form(unit: Unit, target: Construct) -> bool:
    """Whether the region is a `parallel`, perhaps in a `teams`, with nothing that a team must do once.

    Every thread can then run all of it, since the team has no variable of its own that anyone writes.
    """
    teams = only_construct(unit, target.region, "omp.teams")
    levels = [target, teams] if teams else [target]
    if only_construct(unit, levels[-1].region, "omp.parallel") is None:
        return False
    for level in levels:
        if (
            len(level.region.blocks) > 1
            or level.positions("private_vars")
            or level.positions("reduction_vars")
        ):
            return False
        if any(unit.op_name(op).startswith(_EFFECT_PREFIXES) for op in level.region.ops):
            return False
    maps = zip(target.arguments("map_vars"), target.values("map_vars"), strict=True)
    copies = (argument for argument, entry in maps if _is_by_copy(Construct.defining(entry)))
    return all(_is_only_read(unit, native.handle(copy)) for copy in copies)


def _is_by_copy(map: Construct | None) -> bool:
    return map is not None and map.enum("map_capture_type") == "ByCopy"


def _is_only_read(unit: Unit, address: Handle) -> bool:
    for user, position in native.uses(address):
        name = unit.op_name(user)
        is_mold = name.startswith("omp.") and position in Construct(user).positions("private_vars")
        if not (is_mold or name in ("llvm.load", "llvm.intr.dbg.declare")):
            return False
    return True
