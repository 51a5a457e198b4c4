"""Puts the routines together."""

from lowering.execution.checker.native import accesses, arrays, guards, objects, state, tasks, transfers
from lowering.execution.vgpu.machine_code import compile_engine
from lowering.runtime.code import Program, routines_in


def machine_code() -> bytes:
    routines = routines_in(accesses, arrays, guards, objects, state, tasks, transfers)
    return compile_engine(str(Program(attributes=("nounwind",)).define(*routines.values())))
