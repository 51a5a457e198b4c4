"""Events for an OMPT tool, of the constructs that we run in line. Only libomp can send them.

So a program that has a tool also makes the calls that other compilers make. One without pays a branch
for each. The helpers are always inlined, since a tool knows a construct by the address of its call.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common, libomp, tasks
from lowering.abi.common import IdentFlag
from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.base import THREAD_ID, Runtime
from lowering.strategies.helpers import Emit, helper, program_variable

_UNKNOWN_COMMAND = 0x6F6D70
"""OpenMP tells tools to ignore a command that they do not know."""
_LOCK = ".reduction.events"
_ONE_TASK = 2, 1
"""A taskloop's schedule: by the number of tasks, and that number."""


def has_tool(b: Builder) -> Int:
    return b.compare("sge", _watched_thread(b), 0)


def lacks_tool(b: Builder) -> Int:
    """Asks libomp itself, which is slow."""
    b.run(libomp.GET_MAX_THREADS)  # Makes libomp count the processors.
    return b.compare("eq", b.call(libomp.CONTROL_TOOL, _UNKNOWN_COMMAND, 0, None), libomp.NO_TOOL)


@contextmanager
def shown_loop(runtime: Runtime, kind: IdentFlag, count: Int, chunk: Int | None) -> Iterator[None]:
    """A static loop or `sections`; or `distribute`, of which only the first thread of each team tells."""
    is_distribute = kind is IdentFlag.DISTRIBUTE

    def send(inner: Runtime, function: Signature, *arguments: Int) -> None:
        with inner.b.if_(
            not is_distribute or inner.b.compare("eq", inner.thread_number(), 0), "omp.tool.send"
        ):
            inner.b.run(function, inner.ident(kind), inner.thread_id(), *arguments)

    def begin(inner: Runtime, count: Value, chunk: Value) -> None:
        b, codes = inner.b, libomp.DISTRIBUTE_SCHEDULES if is_distribute else libomp.LOOP_SCHEDULES
        slots = [b.spill(b.materialize(value)) for value in (0, 1, count, 1)]
        send(inner, libomp.STATIC_INIT, b.select(b.compare("eq", chunk, 0), *codes), *slots, 1, chunk)

    def end(inner: Runtime) -> None:
        send(inner, libomp.STATIC_FINI)

    name = str(kind.name).lower()
    _tell(runtime, f"{name}.begin", begin, count, 0 if chunk is None else runtime.b.smax(chunk, 1))
    with runtime.b.finally_(lambda: _tell(runtime, f"{name}.end", end)):
        yield


@contextmanager
def shown_masked(runtime: Runtime) -> Iterator[None]:
    """For the thread that runs the region."""
    _tell(runtime, "masked.begin", lambda inner: inner.run(libomp.MASKED, inner.thread_number()))
    with runtime.b.finally_(lambda: _tell(runtime, "masked.end", lambda inner: inner.run(libomp.END_MASKED))):
        yield


@contextmanager
def shown_reduction(runtime: Runtime) -> Iterator[None]:
    _tell(runtime, "reduction.begin", lambda r: r.run(libomp.REDUCE, 1, 0, None, None, r.lock(_LOCK)))
    yield
    _tell(runtime, "reduction.end", lambda inner: inner.run(libomp.END_REDUCE, inner.lock(_LOCK)))


def show_taskloop(runtime: Runtime, count: Int) -> None:
    """libomp has these events only around a loop that it divides itself, so it gets one that does nothing."""

    def emit(inner: Runtime, count: Value) -> None:
        b, types = inner.b, inner.b.types
        nothing, _ = helper(b.unit, "omp.tool.nothing", lambda _, thread, __: thread, types.i32, types.ptr)
        record = types.struct((types.of(tasks.TASK_FIELDS), types.i64, types.i64))
        flags = int(tasks.TaskFlag.TIED)
        task = inner.call(tasks.TASK_ALLOC, flags, b.size_of(record), 0, b.address_of(nothing))
        first, last = (b.gep(task, record, 0, field) for field in (1, 2))
        b.store(b.constant(1), first)
        b.store(count, last)
        inner.run(tasks.TASKLOOP, task, False, first, last, 1, True, *_ONE_TASK, None)

    _tell(runtime, "taskloop", emit, count)


def _tell(runtime: Runtime, event: str, emit: Emit, *arguments: Int) -> None:
    """`emit` takes a runtime and the arguments. They run only in a program that has a tool."""

    def if_there(b: Builder, thread: Value, *parameters: Value) -> None:
        b.frame.cache[THREAD_ID] = thread
        with b.if_(b.compare("sge", thread, 0), "omp.tool"):
            emit(type(runtime)(b), *parameters)

    b = runtime.b
    values = [_watched_thread(b), *map(b.materialize, arguments)]
    types = (value.type for value in values)
    b.call_function(
        helper(b.unit, f"omp.tool.{event}", if_there, *types, attribute="always_inline")[0], values
    )


def _watched_thread(b: Builder) -> Value:
    """The thread's id, or -1 in a program without a tool."""
    name, results = helper(b.unit, "omp.tool.thread", _emit_watched_thread, attribute="no_inline")
    return b.once(_watched_thread, lambda: b.call_function(name, (), results).result)


def _emit_watched_thread(b: Builder) -> Value:
    i32 = b.types.i32
    state, thread = program_variable(b, libomp.TOOL_STATE, i32), b.spill(b.constant(-1, i32))
    with b.if_(b.compare("eq", b.atomic_load(state, i32, "relaxed"), 0), "omp.tool.unknown"):
        b.atomic_store(b.resize(b.select(lacks_tool(b), libomp.NO_TOOL, 1), i32), state, "relaxed")
    with b.if_(b.compare("sgt", b.atomic_load(state, i32, "relaxed"), 0), "omp.tool"):
        b.store(b.call(common.GLOBAL_THREAD_NUM, None), thread)
    return b.load(thread, i32)
