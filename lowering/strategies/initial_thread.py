"""Running a target region on a CPU as the initial thread of a device would.

The encountering thread's team, league and tasks must not be seen: the region's barriers, worksharing,
waits and queries are its own. libomp treats a thread that it did not start as just that. The region
starts with the settings of the encountering task, or on a CPU device with those of the environment, and
what it sets ends with it.
"""

from collections.abc import Sequence
from functools import partial

from lowering.abi import initial_thread as abi
from lowering.abi import tasks
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline
from lowering.strategies import runtime_of
from lowering.strategies.helpers import call_helper, helper
from lowering.strategies.host import HostRuntime
from lowering.strategies.host_settings import read_settings, write_settings
from lowering.strategies.spare_threads import run_on_spare_thread
from lowering.strategies.tasking import tasking_of

_LIBRARY_PREFIXES = (LIBRARY_PREFIX, "llvm.", "malloc", "free")


def can_see_its_thread(op: Construct) -> bool:
    """Whether the region holds a construct, or calls something that might.

    A `nowait` region can tell by its stack, which on one of libomp's threads may be smaller.
    """
    if op.flag("nowait"):
        return True
    for inner in op.nested():
        name = inner.name
        if name in ("llvm.call", "llvm.invoke"):
            if not (inner.callee or "").startswith(_LIBRARY_PREFIXES):
                return True
        elif name.startswith("omp.") and not name.startswith(("omp.terminator", "omp.yield", "omp.atomic.")):
            return True
    return False


def call_as_initial_thread(
    b: Builder, function: str, arguments: Sequence[Value], limit: Value | None
) -> None:
    """`limit` is a thread limit, which libomp cannot take back from a thread that has it."""
    start = Outline(b, f"{function}.start", (b.types.ptr,))
    if limit is not None:
        runtime_of(start.builder).run(abi.SET_THREAD_LIMIT, limit)
    start.builder.call_function(function, arguments)
    start.builder.return_()
    captures = start.captures()
    record = b.alloca(b.types.struct(value.type for value in captures))
    start.pass_in_record(captures, record, start.frame.parameters[0])
    start.close()
    name = "omp.target.run" if limit is None else "omp.target.run_limited"
    call_helper(b, name, partial(_emit_run, is_limited=limit is not None), b.address_of(start.name), record)


def _emit_run(b: Builder, region: Value, record: Value, *, is_limited: bool) -> None:
    pointer, is_device = b.types.ptr, b.unit.target.is_device
    initial_task, _ = helper(b.unit, "omp.target.initial_task", _emit_initial_task, *[pointer] * 3)
    stays = b.spill(b.constant(0, b.types.i1))
    with b.if_(not (is_limited or is_device) and HostRuntime(b).is_outermost(), "omp.target.outermost"):
        b.store(b.materialize(_has_only_finished_tasks(b)), stays)
    with b.if_else(b.load(stays, b.types.i1), "omp.target.in_place") as otherwise:
        b.call_function(initial_task, (region, record, b.zero()))
        otherwise()
        settings = b.zero() if is_device else read_settings(b)
        run_on_spare_thread(b, initial_task, (region, record, settings))


def _emit_initial_task(b: Builder, region: Value, record: Value, settings: Value) -> None:
    own = read_settings(b)
    with b.if_(b.compare("ne", settings, b.zero()), "omp.target.settings"):
        write_settings(b, settings)
    with tasking_of(b).group():
        b.call_function(region, (record,))
    write_settings(b, own)


def _has_only_finished_tasks(b: Builder) -> Int:
    """An initial thread gets queues only for a task that may stay unfinished, such as a detached one."""
    runtime = runtime_of(b)
    size = b.size_of(b.types.of(tasks.TASK_FIELDS))
    probe = runtime.call(tasks.TASK_ALLOC, int(tasks.TaskFlag.TIED), size, 0, None)
    runtime.run(tasks.BEGIN_UNDEFERRED, probe)
    has_queues = b.call(tasks.HAS_QUEUES, runtime.thread_id())
    runtime.run(tasks.END_UNDEFERRED, probe)
    return b.compare("eq", has_queues, 0)
