"""Threads that libomp did not start, which run target regions and are kept for the next.

They never end: libomp frees an ending thread's memory while its workers still hold blocks of its tasks.
Their code may be unloaded as soon as a region is over, so by then they must be asleep in the C library.
"""

from collections.abc import Sequence

from lowering.abi import common, libomp
from lowering.abi import initial_thread as abi
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies import runtime_of
from lowering.strategies.helpers import helper

_SMALLEST_STACK = 8 << 20
_LARGEST_STACK = 4 << 30
"""What stands for an unlimited one. Only the part that is used takes memory."""
_LOCK = ".spare.threads"
_ARGUMENTS = 3

# Where the fields of a thread's record lie, in words. The function is null while the thread is idle.
_NEXT, _FUNCTION, _FIRST_ARGUMENT = range(3)
_MUTEX = _FIRST_ARGUMENT + _ARGUMENTS
_HAS_WORK = _MUTEX + abi.MUTEX_WORDS
_IS_DONE = _HAS_WORK + abi.CONDITION_WORDS
_RECORD_WORDS = _IS_DONE + abi.CONDITION_WORDS


def run_on_spare_thread(b: Builder, function: str, arguments: Sequence[Value]) -> None:
    """Calls a function of three pointers on another thread, and waits for it.

    Each place that emits this has its own threads, so a limit that libomp keeps on them reaches no other.
    """
    pointer, runtime = b.types.ptr, runtime_of(b)
    idle = b.address_of(*b.unit.add_global(b.unit.unique_name("omp.target.idle_threads"), "ptr"))
    with runtime.critical(_LOCK):
        found = b.spill(first := b.load(idle, pointer))
        with b.if_(b.compare("ne", first, b.zero()), "omp.target.reuse"):
            b.store(b.load(_field(b, first, _NEXT), pointer), idle)
    with b.if_(b.compare("eq", first, b.zero()), "omp.target.start"):
        _start_thread(b, found)
    thread = b.load(found, pointer)
    with b.if_else(b.compare("ne", thread, b.zero()), "omp.target.started") as otherwise:
        b.run(abi.LOCK, _field(b, thread, _MUTEX))
        for word, value in enumerate((b.address_of(function), *arguments), _FUNCTION):
            b.store(value, _field(b, thread, word))
        b.run(abi.SIGNAL, _field(b, thread, _HAS_WORK))
        _wait(b, thread, _IS_DONE)
        b.run(abi.UNLOCK, _field(b, thread, _MUTEX))
        with runtime.critical(_LOCK):
            b.store(b.load(idle, pointer), _field(b, thread, _NEXT))
            b.store(thread, idle)
        otherwise()
        # A team of one is right in all but its nesting level.
        runtime.run(libomp.SERIALIZED_PARALLEL)
        b.call_function(function, arguments)
        runtime.run(libomp.END_SERIALIZED_PARALLEL)


def _field(b: Builder, thread: Value, word: int) -> Value:
    return b.gep(thread, b.types.i64, word)


def _wait(b: Builder, thread: Value, condition: int) -> None:
    with b.loop("omp.target.wait") as waiting:
        function = b.load(_field(b, thread, _FUNCTION), b.types.ptr)
        b.continue_if(waiting, b.compare("ne" if condition == _IS_DONE else "eq", function, b.zero()))
        b.run(abi.WAIT, _field(b, thread, condition), _field(b, thread, _MUTEX))


def _start_thread(b: Builder, result: Value) -> None:
    """Stores the new thread's record in `result`, unless the system has no thread to give."""
    types, thread = b.types, b.call(common.MALLOC, 8 * _RECORD_WORDS)
    b.store(b.zero(), _field(b, thread, _FUNCTION))
    b.run(abi.INITIALIZE_MUTEX, _field(b, thread, _MUTEX), None)
    for condition in (_HAS_WORK, _IS_DONE):
        b.run(abi.INITIALIZE_CONDITION, _field(b, thread, condition), None)
    handle, attributes = b.alloca(types.i64), b.alloca(types.array(abi.THREAD_ATTRIBUTE_WORDS, types.i64))
    b.run(abi.INITIALIZE_ATTRIBUTES, attributes)
    serve = b.address_of(helper(b.unit, "omp.target.spare_thread", _emit_server, types.ptr)[0])
    with b.loop("omp.target.create", _stack_size(b)) as attempts:
        (size,) = attempts.values
        b.run(abi.SET_STACK_SIZE, attributes, size)
        has_failed = b.compare("ne", b.call(abi.CREATE_THREAD, handle, attributes, serve, thread), 0)
        b.continue_if(attempts, b.both(has_failed, b.compare("ugt", size, _SMALLEST_STACK)))
        attempts.next = [b.udiv(size, 2)]
    b.run(abi.DESTROY_ATTRIBUTES, attributes)
    with b.if_else(has_failed, "omp.target.no_thread") as otherwise:
        b.run(common.FREE, thread)
        otherwise()
        b.store(thread, result)


def _stack_size(b: Builder) -> Int:
    """As much as the program's first thread has, or one of libomp's."""
    limits = b.spill(b.zero(b.types.array(2, b.types.i64)))
    b.run(abi.GET_RESOURCE_LIMIT, abi.STACK_RESOURCE, limits)
    first = b.umin(b.load(limits, b.types.i64), _LARGEST_STACK)
    return b.smax(b.smax(first, b.call(abi.GET_STACK_SIZE)), _SMALLEST_STACK)


def _emit_server(b: Builder, thread: Value) -> Value:
    b.run(abi.LOCK, _field(b, thread, _MUTEX))  # Only waiting gives it up.
    with b.loop("omp.target.serve"):
        _wait(b, thread, _HAS_WORK)
        function, *arguments = (b.load(_field(b, thread, w), b.types.ptr) for w in range(_FUNCTION, _MUTEX))
        b.call_function(function, arguments)
        b.store(b.zero(), _field(b, thread, _FUNCTION))
        b.run(abi.SIGNAL, _field(b, thread, _IS_DONE))
    return b.zero()
