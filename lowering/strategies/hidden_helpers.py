"""Ending a program while libomp's hidden helper threads still have tasks.

libomp waits for them only when the main program's variables and the devices are gone, and with locks
held that the tasks may need. If one of those tasks stops the program, it waits for ever.
"""

from lowering.abi import common, process
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.calls import Caller
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.unit import Unit
from lowering.strategies.helpers import call_helper, helper, program_variable, weak_address
from lowering.strategies.host import HostRuntime
from lowering.strategies.tasking import tasking_of


def begin_helper_task(b: Builder) -> None:
    call_helper(b, "omp.helper_task.begin", _emit_begin)
    wait_in_main_program(b.unit)


def end_helper_task(b: Builder) -> None:
    read_modify_write(b, "sub", _unfinished(b), b.constant(1, b.types.i32), "release")


def wait_in_main_program(unit: Unit) -> None:
    """Makes the main program, if this module has it, wait before it returns or stops."""

    def insert(main: Op) -> None:
        wait, _ = helper(unit, "omp.helper_task.wait", _emit_wait)
        for op in filter(_ends_normally, main.region.find("llvm.return", "llvm.call")):
            Caller(unit, op.point, op.location).call_function(wait, ())

    if main := next((unit.symbols[name] for name in common.MAIN_FUNCTIONS if name in unit.symbols), None):
        unit.shared(wait_in_main_program, lambda: insert(main))


def _ends_normally(op: Op) -> bool:
    if (position := process.FORTRAN_STOPS.get(op.callee or "")) is None:
        return op.name == "llvm.return"
    return position < len(op.operands) and constant_value(op.operand(position)) == 0


def _unfinished(b: Builder) -> Value:
    return program_variable(b, ".omp.helper.tasks", b.types.i32)


def _taskwait(b: Builder) -> Value:
    """Holds a function that waits, so that a main program under `-fopenmp-simd` needs no libomp."""
    return program_variable(b, ".omp.helper.taskwait", b.types.ptr)


def _has_unfinished(b: Builder) -> Int:
    return b.compare("ne", b.atomic_load(_unfinished(b), b.types.i32, "acquire"), 0)


def _emit_begin(b: Builder) -> None:
    one, unit = b.constant(1, b.types.i32), b.unit
    taskwait, _ = helper(unit, "omp.taskwait", lambda inner: tasking_of(inner).wait())
    b.atomic_store(b.address_of(taskwait), _taskwait(b), "relaxed")
    read_modify_write(b, "add", _unfinished(b), one, "release")
    is_registered = b.address_of(*unit.add_global(unit.unique_name("omp.helper_task.has_handler"), "i32"))
    # Code from a JIT may be gone by the time of the exit. Whoever calls it waits for its tasks.
    is_linked = b.compare("ne", weak_address(b, process.FILE_HEADER), b.zero())
    is_first = b.compare("eq", read_modify_write(b, "xchg", is_registered, one), 0)
    with b.if_(b.both(is_first, is_linked), "omp.helper_task.first"):
        handler, _ = helper(unit, "omp.helper_task.at_exit", _emit_at_exit, b.types.ptr, b.types.i32)
        b.run(process.AT_EXIT, b.address_of(handler), None, weak_address(b, process.LIBRARY_HANDLE))


def _emit_wait(b: Builder) -> None:
    with b.if_(_has_unfinished(b), "omp.helper_task.unfinished"):
        b.call_function(b.atomic_load(_taskwait(b), b.types.ptr, "relaxed"), ())


def _emit_at_exit(b: Builder, _: Value, status: Value) -> None:
    with b.if_(_has_unfinished(b), "omp.helper_task.unfinished"):
        is_orderly = b.both(b.compare("eq", status, 0), HostRuntime(b).is_outermost())
        with b.if_(is_orderly, "omp.helper_task.orderly"):
            call_helper(b, "omp.helper_task.wait", _emit_wait)
        with b.if_(_has_unfinished(b), "omp.helper_task.abandoned"):
            b.run(process.FLUSH, None)
            b.run(process.EXIT_AT_ONCE, status)
