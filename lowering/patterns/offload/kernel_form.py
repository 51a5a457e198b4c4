"""Recognizing kernels that are SPMD by their form, before any optimization.

In such a kernel every thread runs the code around the one parallel region. That is right if the code
writes nothing but a thread's own variables, and the parallel region only reads those: each thread then
holds the same values that a team's single copy would.
"""

from lowering.mlir_ir.nodes import Op, Region, uses
from lowering.mlir_ir.types import Value
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.offload.parameters import Passing, parameters_of
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit

_EFFECTS = (
    *("llvm.call", "llvm.invoke", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.fence", "llvm.inline_asm"),
    *("llvm.intr.mem", "llvm.intr.masked.", "llvm.intr.vp.", "llvm.intr.va", "llvm.intr.matrix."),
    *("llvm.va_arg", "nvvm.", "rocdl."),
)
_WRITTEN_OPERAND = {"llvm.store": 1, "llvm.intr.memcpy": 0, "llvm.intr.memmove": 0, "llvm.intr.memset": 0}
_READS = (("llvm.load", 0), ("llvm.intr.memcpy", 1), ("llvm.intr.memmove", 1))
_ADDRESS_ARITHMETIC = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast", "llvm.select")
_NOTES = ("llvm.intr.dbg.", "llvm.intr.lifetime.", "llvm.icmp")


def only_construct(region: Region, name: str) -> Construct | None:
    """The region's one OpenMP construct, if it has one alone and that is a `name`."""
    found = [op for op in region.ops if op.name.startswith("omp.") and op.next]
    return Construct(found[0]) if len(found) == 1 and found[0].name == name else None


def is_spmd_by_form(unit: Unit, target: Construct) -> bool:
    """Whether the region is a `parallel`, perhaps in a `teams`, with nothing that a team must do once."""
    teams = only_construct(target.region, "omp.teams")
    levels = [target, teams] if teams else [target]
    if only_construct(levels[-1].region, "omp.parallel") is None:
        return False
    parameters = parameters_of(target, unit, PrivateClause.of(target, unit))
    copies = (
        p.argument for p in parameters if p.passing in (Passing.VALUE, Passing.POINTER) and not p.is_value
    )
    variables = [copy for copy in copies if copy is not None]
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
            if privatizer.init or privatizer.dealloc or not _is_plain_copy(privatizer.copy):
                return False
            if unit.types.is_pointer(item.argument.type):
                variables.append(item.argument)
    variables += (op.result for op in around if op.name == "llvm.alloca")
    writes: set[Op] = set()
    if not all(_is_only_read(variable, set(around), writes) for variable in variables):
        return False
    return all(op in writes or not _has_effects(op) for op in around)


def _has_effects(op: Op) -> bool:
    name = op.name
    if name == "llvm.load":  # Two threads may see different values of what is atomic or volatile.
        return op.flag("volatile_") or bool(op.integer("ordering"))
    return name in _WRITTEN_OPERAND or name.startswith(_EFFECTS)


def _is_plain_copy(recipe: Region) -> bool:
    """Whether a `copy` region writes the new copy and nothing else."""
    for op in recipe.ops:
        position = _WRITTEN_OPERAND.get(op.name)
        is_copying = position is not None and op.operand(position) == recipe.arguments[1]
        if not is_copying and _has_effects(op):
            return False
    return True


def _is_only_read(address: Value, around: set[Op], writes: set[Op]) -> bool:
    """Writes by the operations `around` the parallel region do not count, and are added to `writes`."""
    for user, position in uses(address):
        name = user.name
        if name in _ADDRESS_ARITHMETIC:
            if not _is_only_read(user.result, around, writes):
                return False
        elif user in around and _WRITTEN_OPERAND.get(name) == position:
            writes.add(user)
        elif not ((name, position) in _READS or name.startswith(_NOTES) or _is_original(user, position)):
            return False
    return True


def _is_original(user: Op, position: int) -> bool:
    return user.name.startswith("omp.") and position in user.positions("private_vars")
