"""What is done to a host module from Flang that will be optimized, before the patterns run."""

from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, is_used
from lowering.patterns.fortran.accesses import restate_accesses
from lowering.patterns.fortran.alias_tags import tag_copies
from lowering.patterns.fortran.running_sums import unfuse_running_sums
from lowering.patterns.fortran.short_vectors import build_short_vectors
from lowering.patterns.fortran.straight_loops import straight_loops
from lowering.rewrite.unit import Unit


def tune_fortran(unit: Unit) -> None:
    tag_copies(unit, ops := Census(Op.of(unit.module)))
    if unit.target.triple.startswith("x86_64") and "llvm.fmul" in ops.names:
        for loop in straight_loops(ops):
            unfuse_running_sums(unit, loop)
            build_short_vectors(unit, loop)
    restate_accesses(unit, ops)
    for lookup in ops.find("omp.threadprivate"):  # Flang has one for each variable that is in scope.
        if not is_used(lookup.result):
            lookup.erase()
