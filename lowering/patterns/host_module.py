"""What a module for a CPU needs as a whole, before any pattern runs."""

from lowering.abi.common import FORTRAN_MAIN
from lowering.patterns.data.recursion import CallGraph, calls_unknown_code
from lowering.patterns.queries import redirect_queries
from lowering.rewrite.unit import Unit
from lowering.strategies.hidden_helpers import wait_in_main_program


def prepare_for_cpu(unit: Unit) -> None:
    CallGraph.record(unit)
    redirect_queries(unit)
    has_openmp = "omp.version" in unit.module.attributes and not unit.target.is_device
    if has_openmp and FORTRAN_MAIN in unit.symbols and calls_unknown_code(unit):
        wait_in_main_program(unit)  # Another file may leave a `target nowait` running.
