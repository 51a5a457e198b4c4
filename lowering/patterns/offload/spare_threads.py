"""Threads that libomp did not start, which run target regions and are kept for the next.

They never end: libomp frees an ending thread's memory while its workers still hold blocks of its tasks.
"""

from lowering.abi import common, libomp
from lowering.abi import initial_thread as abi
from lowering.rewrite.builder import Builder
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.strategies import runtime_of

_SMALLEST_STACK = 8 << 20
_LOCK = ".spare.threads"

# Where the fields of a thread's record lie, in words. The last two are semaphores.
_NEXT, _FUNCTION, _ARGUMENT, _HAS_WORK = range(4)
_IS_DONE = _HAS_WORK + abi.SEMAPHORE_WORDS
_RECORD_WORDS = _IS_DONE + abi.SEMAPHORE_WORDS


def runner_of(b: Builder, *, is_limited: bool) -> str:
    """A function that calls `function(argument)` on a spare thread, and waits for it.

    A thread keeps a limit that it was given, so those that get one have a list of their own.
    """
    return b.unit.shared(("thread runner", is_limited), lambda: _define_runner(b))


def _field(b: Builder, thread: Value, word: int) -> Value:
    return b.gep(thread, b.types.i64, word)


def _wait(b: Builder, semaphore: Value) -> None:
    with b.loop("omp.target.wait") as interrupted:
        b.continue_if(interrupted, b.compare("ne", b.call(abi.WAIT, semaphore), 0))


def _define_runner(outer: Builder) -> str:
    pointer, unit = outer.types.ptr, outer.unit
    runner = Outline(outer, "omp.target.run_on_spare_thread", (pointer, pointer))
    b, (function, argument) = runner.builder, runner.frame.parameters
    runtime = runtime_of(b)
    idle = b.address_of(*unit.add_global(unit.unique_name("omp.target.idle_threads"), "ptr"))
    with runtime.critical(_LOCK):
        found = b.spill(first := b.load(idle, pointer))
        with b.if_(b.compare("ne", first, b.zero()), "omp.target.reuse"):
            b.store(b.load(_field(b, first, _NEXT), pointer), idle)
    with b.if_(b.compare("eq", first, b.zero()), "omp.target.start"):
        _start_thread(b, found)
    thread = b.load(found, pointer)
    with b.if_else(b.compare("ne", thread, b.zero()), "omp.target.started") as otherwise:
        b.store(function, _field(b, thread, _FUNCTION))
        b.store(argument, _field(b, thread, _ARGUMENT))
        b.run(abi.POST, _field(b, thread, _HAS_WORK))
        _wait(b, _field(b, thread, _IS_DONE))
        with runtime.critical(_LOCK):
            b.store(b.load(idle, pointer), _field(b, thread, _NEXT))
            b.store(thread, idle)
        otherwise()
        # A team of one is right in all but its nesting level.
        runtime.run(libomp.SERIALIZED_PARALLEL)
        b.call_function(function, (argument,), (pointer,))
        runtime.run(libomp.END_SERIALIZED_PARALLEL)
    b.return_()
    runner.close()
    return runner.name


def _start_thread(b: Builder, result: Value) -> None:
    """Stores the new thread's record in `result`, unless the system has no thread to give."""
    types, thread = b.types, b.call(common.MALLOC, 8 * _RECORD_WORDS)
    for semaphore in (_HAS_WORK, _IS_DONE):
        b.run(abi.INITIALIZE_SEMAPHORE, _field(b, thread, semaphore), 0, 0)
    handle, attributes = b.alloca(types.i64), b.alloca(types.array(abi.THREAD_ATTRIBUTE_WORDS, types.i64))
    b.run(abi.INITIALIZE_ATTRIBUTES, attributes)
    b.run(abi.SET_STACK_SIZE, attributes, b.smax(b.call(abi.GET_STACK_SIZE), _SMALLEST_STACK))
    serve = b.address_of(b.unit.shared("spare thread", lambda: _define_server(b)))
    status = b.call(abi.CREATE_THREAD, handle, attributes, serve, thread)
    b.run(abi.DESTROY_ATTRIBUTES, attributes)
    with b.if_else(b.compare("eq", status, 0), "omp.target.created") as otherwise:
        b.store(thread, result)
        otherwise()
        b.run(common.FREE, thread)


def _define_server(outer: Builder) -> str:
    pointer = outer.types.ptr
    server = Outline(outer, "omp.target.spare_thread", (pointer,))
    b, (thread,) = server.builder, server.frame.parameters
    with b.loop("omp.target.serve"):
        _wait(b, _field(b, thread, _HAS_WORK))
        function, argument = (b.load(_field(b, thread, word), pointer) for word in (_FUNCTION, _ARGUMENT))
        b.call_function(function, (argument,), (pointer,))
        b.run(abi.POST, _field(b, thread, _IS_DONE))
    b.return_(b.zero())
    server.close(pointer)
    return server.name
