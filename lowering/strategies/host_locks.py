"""Locks and `critical` on the host: a free lock is taken in line, and libomp does all the waiting.

The lock is libomp's own spin lock, so other compilers' code can share it. One that they made is of another
kind, which never looks free here. A tool sees only calls, so a program that has one makes them all.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial, reduce

from mlir import ir

from lowering.abi import common, libomp, linux
from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import exchange_if
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.unit import Unit
from lowering.strategies.base import THREAD_ID, Runtime
from lowering.strategies.helpers import Emit, helper, program_variable, weak_address
from lowering.strategies.tool_events import lacks_tool

_STATE = ".omp.locks"
_UNKNOWN, _IN_LINE, _BY_CALLS = range(3)
_PROBED = (libomp.GET_MAX_THREADS, libomp.CONTROL_TOOL, libomp.INIT_LOCK_WITH_HINT, libomp.TEST_LOCK)
_SETTINGS = ("KMP_LOCK_KIND", "KMP_CONSISTENCY_CHECK")
"""With one of these libomp chooses, and its checks take each critical name for a lock of that kind."""
_MOST_LOOKS = 1 << 14
_CONTENDED_OR_SPECULATIVE = libomp.SyncHint.CONTENDED | libomp.SyncHint.SPECULATIVE


@contextmanager
def critical(runtime: Runtime, lock: Value, hint: int) -> Iterator[None]:
    b = runtime.b

    def call(function: Signature, *arguments: int) -> None:
        thread = b.frame.cache.get(THREAD_ID) or b.call(common.GLOBAL_THREAD_NUM, runtime.ident())
        b.run(function, runtime.ident(), thread, lock, *arguments)

    def wait() -> None:
        call(libomp.CRITICAL_WITH_HINT, hint) if hint else call(common.CRITICAL)

    def leave() -> None:
        with b.if_(_fails(b, "give", _give, lock), "omp.critical.release"):
            call(common.END_CRITICAL)

    if hint & _CONTENDED_OR_SPECULATIVE:
        wait()
    else:
        with b.if_(_fails(b, "take", _take, lock), "omp.critical.wait"):
            b.call_function(_helper(b.unit, "name", _make_spin_lock, "no_inline"), (lock,))
            wait()
    with b.finally_(leave):
        yield


def linger(b: Builder, lock: Value) -> None:
    """Watches a lock for some microseconds. libomp's waits double, and so end long after a short hold."""
    b.call_function(_helper(b.unit, "linger", _linger, "no_inline"), (lock,))


def _linger(b: Builder, lock: Value) -> None:
    with b.loop("omp.lock.linger", 0) as loop:
        is_held = b.compare("eq", b.atomic_load(lock, b.types.i32, "relaxed"), libomp.SPIN_LOCK_HELD_BY_US)
        b.continue_if(loop, b.both(is_held, b.compare("ult", loop.values[0], _MOST_LOOKS)))
        loop.next = [b.add(loop.values[0], 1)]


def redirect_locks(unit: Unit) -> None:
    """Gives the program's calls of the routines for simple locks a way round libomp."""
    functions = unit.functions()
    for routine, shortcut in _SHORTCUTS.items():
        for name in (routine.name, f"{routine.name}_"):
            op = functions.get(name)
            if op and not op.region and op.type("function_type") == unit.types.of_function(routine):
                emit = partial(_routine, name, routine, shortcut)
                own, _ = helper(unit, f"{name}.in_line", emit, unit.types.ptr, attribute="always_inline")
                for function in functions.values():
                    ir.SymbolTable.replace_all_symbol_uses(name, own, function.operation)


def _routine(name: str, routine: Signature, shortcut: Emit, b: Builder, lock: Value) -> Value | None:
    results = () if routine.result == "void" else (b.types.of(routine.result),)
    answer = b.spill(b.constant(1, b.types.i32))
    with b.if_(_fails(b, shortcut.__name__.lstrip("_"), shortcut, lock), "omp.lock.library"):
        call = b.call_function(name, (lock,), results)
        if results:
            b.store(call.result, answer)
    return b.load(answer, b.types.i32) if results else None


def _fails(b: Builder, name: str, emit: Emit, lock: Value) -> Int:
    """Always inlined: LLVM would sum a helper up as touching the lock alone, and move accesses across it."""
    function = _helper(b.unit, name, emit, "always_inline")
    is_done = b.call_function(function, (lock,), (b.types.i1,)).result
    return b.compare("eq", b.expect(is_done, True), 0)


def _helper(unit: Unit, name: str, emit: Emit, attribute: str) -> str:
    return helper(unit, f"omp.lock.{name}", emit, unit.types.ptr, attribute=attribute)[0]


def _take(b: Builder, lock: Value) -> Value:
    is_taken, i32 = b.spill(b.constant(0, b.types.i1)), b.types.i32
    with b.if_(b.compare("eq", _state(b), _IN_LINE), "omp.lock.try"):
        free, held = b.constant(libomp.SPIN_LOCK_FREE, i32), b.constant(libomp.SPIN_LOCK_HELD_BY_US, i32)
        b.store(exchange_if(b, lock, free, held, "acquire"), is_taken)
    return b.load(is_taken, b.types.i1)


def _give(b: Builder, lock: Value) -> Value:
    is_ours = b.compare("eq", b.atomic_load(lock, b.types.i32, "relaxed"), libomp.SPIN_LOCK_HELD_BY_US)
    with b.if_(is_ours, "omp.lock.give"):
        b.atomic_store(b.constant(libomp.SPIN_LOCK_FREE, b.types.i32), lock, "release")
    return b.materialize(is_ours)


def _initialize(b: Builder, lock: Value) -> Value:
    with b.if_(is_in_line := _is_in_line(b), "omp.lock.init"):
        b.store(b.constant(libomp.SPIN_LOCK_FREE, b.types.i32), lock)
    return b.materialize(is_in_line)


def _make_spin_lock(b: Builder, name: Value) -> None:
    """A critical name is zero until its first use, when libomp would make it a lock with a queue."""
    is_unused = b.compare("eq", b.atomic_load(name, b.types.i64, "relaxed"), 0)
    with b.if_(b.both(_is_in_line(b), is_unused), "omp.critical.first"):
        exchange_if(b, name, b.constant(0), b.constant(libomp.SPIN_LOCK_FREE), "relaxed")


def _state(b: Builder) -> Value:
    return b.atomic_load(program_variable(b, _STATE, b.types.i32), b.types.i32, "relaxed")


def _is_in_line(b: Builder) -> Int:
    with b.if_(b.compare("eq", _state(b), _UNKNOWN), "omp.lock.unknown"):
        b.call_function(helper(b.unit, "omp.lock.probe", _probe, attribute="no_inline")[0], ())
    return b.compare("eq", _state(b), _IN_LINE)


def _probe(b: Builder) -> None:
    """Tries a lock out, since its layout is libomp's secret, and the routines may be another library's."""
    i32, lock = b.types.i32, b.spill(b.constant(0))
    state = b.spill(b.constant(_BY_CALLS, i32))
    present = (b.compare("ne", weak_address(b, each), b.zero()) for each in _PROBED)
    values = (b.call(linux.ENVIRONMENT_VALUE, b.address_of(*b.unit.string(name))) for name in _SETTINGS)
    is_default = [b.compare("eq", value, b.zero()) for value in values]
    with (
        b.if_(reduce(b.both, (*present, *is_default)), "omp.lock.probe"),
        b.if_(lacks_tool(b), "omp.lock.unwatched"),
    ):
        b.run(libomp.INIT_LOCK_WITH_HINT, lock, int(libomp.SyncHint.UNCONTENDED))
        with b.if_(b.compare("eq", b.load(lock, b.types.i64), libomp.SPIN_LOCK_FREE), "omp.lock.known"):
            is_taken = b.compare("ne", b.call(libomp.TEST_LOCK, lock), 0)
            b.store(b.resize(b.select(is_taken, _IN_LINE, _BY_CALLS), i32), state)
    b.atomic_store(b.load(state, i32), program_variable(b, _STATE, i32), "relaxed")


_SHORTCUTS: dict[Signature, Emit] = {
    libomp.INIT_LOCK: _initialize,
    libomp.SET_LOCK: _take,
    libomp.TEST_LOCK: _take,
    libomp.UNSET_LOCK: _give,
}
