"""Recognizing kernels that are SPMD by their form, before any optimization.

In such a kernel every thread runs the code around the one parallel region. That is right if the code
writes nothing but a thread's own variables, and the parallel region only reads those: each thread then
holds the same values that a team's single copy would.
"""

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.offload.parameters import Passing, parameters_of
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.unit import Unit

_EFFECTS = (
    *("llvm.call", "llvm.invoke", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.fence", "llvm.inline_asm"),
    *(
        "llvm.intr.mem",
        "llvm.intr.masked.",
        "llvm.intr.vp.",
        "llvm.intr.va",
        "llvm.intr.matrix.",
        "llvm.va_arg",
    ),
    *("nvvm.", "rocdl."),
)
_WRITTEN_OPERAND = {"llvm.store": 1, "llvm.intr.memcpy": 0, "llvm.intr.memmove": 0, "llvm.intr.memset": 0}
_READS = (("llvm.load", 0), ("llvm.intr.memcpy", 1), ("llvm.intr.memmove", 1))
_ADDRESS_ARITHMETIC = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast", "llvm.select")
_NOTES = ("llvm.intr.dbg.", "llvm.intr.lifetime.", "llvm.icmp")


def only_construct(unit: Unit, region: Region, name: str) -> Construct | None:
    """The region's one OpenMP construct, if it has one alone and that is a `name`."""
    found = [op for op in region.ops if unit.op_name(op).startswith("omp.") and native.next_op(op)]
    return Construct(found[0]) if len(found) == 1 and unit.op_name(found[0]) == name else None


def is_spmd_by_form(unit: Unit, target: Construct) -> bool:
    """Whether the region is a `parallel`, perhaps in a `teams`, with nothing that a team must do once."""
    teams = only_construct(unit, target.region, "omp.teams")
    levels = [target, teams] if teams else [target]
    if only_construct(unit, levels[-1].region, "omp.parallel") is None:
        return False
    parameters = parameters_of(target, unit, PrivateClause.of(target, unit))
    copies = (
        p.argument for p in parameters if p.passing in (Passing.VALUE, Passing.POINTER) and not p.is_value
    )
    variables = [native.handle(copy) for copy in copies if copy is not None]
    around = [op for level in levels for op in level.region.ops]
    for level in levels:
        if (
            len(level.region.blocks) > 1
            or level.positions("reduction_vars")
            or level.positions("allocate_vars")
        ):
            return False
        for item in PrivateClause.of(level, unit).items:
            privatizer = item.privatizer
            if privatizer.init or privatizer.dealloc or not _is_plain_copy(unit, privatizer.copy):
                return False
            if unit.types.is_pointer(item.argument.type):
                variables.append(native.handle(item.argument))
    variables += (native.result(op, 0) for op in around if unit.op_name(op) == "llvm.alloca")
    writes: set[Handle] = set()
    if not all(_is_only_read(unit, variable, set(around), writes) for variable in variables):
        return False
    return all(op in writes or not _has_effects(unit, op) for op in around)


def _has_effects(unit: Unit, op: Handle) -> bool:
    name = unit.op_name(op)
    if name == "llvm.load":  # Two threads may see different values of what is atomic or volatile.
        load = Construct(op)
        return load.flag("volatile_") or bool(load.integer("ordering"))
    return name in _WRITTEN_OPERAND or name.startswith(_EFFECTS)


def _is_plain_copy(unit: Unit, recipe: Region) -> bool:
    """Whether a `copy` region writes the new copy and nothing else."""
    for op in recipe.ops:
        position = _WRITTEN_OPERAND.get(unit.op_name(op))
        is_copying = position is not None and native.operand(op, position) == native.handle(
            recipe.arguments[1]
        )
        if not is_copying and _has_effects(unit, op):
            return False
    return True


def _is_only_read(unit: Unit, address: Handle, around: set[Handle], writes: set[Handle]) -> bool:
    """Writes by the operations `around` the parallel region do not count, and are added to `writes`."""
    for user, position in native.uses(address):
        name = unit.op_name(user)
        if name in _ADDRESS_ARITHMETIC:
            if not _is_only_read(unit, native.result(user, 0), around, writes):
                return False
        elif user in around and _WRITTEN_OPERAND.get(name) == position:
            writes.add(user)
        elif not (
            (name, position) in _READS or name.startswith(_NOTES) or _is_original(unit, user, position)
        ):
            return False
    return True


def _is_original(unit: Unit, user: Handle, position: int) -> bool:
    return unit.op_name(user).startswith("omp.") and position in Construct(user).positions("private_vars")
