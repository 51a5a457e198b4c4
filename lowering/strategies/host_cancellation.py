"""Cancelling a parallel region on the host.

A thread inside a called procedure cannot jump to the region's end. So threads that have left go on
attending the team's barriers until all have, and loops that need every thread are skipped.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from lowering.abi import common, libomp
from lowering.abi.libomp import Cancellation
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import call_helper, program_variable

_ARRIVED, _ALL_ARRIVED = range(2)
_TEAM_KINDS = (Cancellation.PARALLEL, Cancellation.LOOP, Cancellation.SECTIONS)
_LOCK = ".cancellation"


def is_enabled(b: Builder) -> Int:
    return b.compare("ne", b.call(libomp.GET_CANCELLATION), 0)


def is_requested(b: Builder, kind: Cancellation) -> Int:
    return b.compare("ne", b.call(libomp.CANCELLATION_STATUS, int(kind)), 0)


def request(runtime: Runtime, kind: Cancellation) -> None:
    """libomp holds one request for a team, and may abort on one of another kind, so that is left out."""
    b = runtime.b
    if kind is Cancellation.TASKGROUP:
        runtime.run(libomp.CANCEL, int(kind))
        return
    with runtime.critical(_LOCK):
        is_taken = reduce(b.either, (is_requested(b, other) for other in _TEAM_KINDS if other is not kind))
        with b.if_(b.compare("eq", is_taken, 0), "omp.cancel.request"):
            runtime.run(libomp.CANCEL, int(kind))


@contextmanager
def attended_to_the_end(runtime: Runtime, forker: Builder) -> Iterator[None]:
    """Surrounds all that a thread does in a parallel region that may be cancelled."""
    b, i32 = runtime.b, runtime.b.types.i32
    words = forker.spill(forker.zero(b.types.array(2, i32)))
    enabled, outer = is_enabled(b), b.alloca(i32)
    with b.if_(enabled, "omp.cancellation"):
        mark = _cancellable_level(runtime)
        b.store(b.load(mark, i32), outer)
        b.store(b.call(libomp.GET_LEVEL), mark)
    yield
    with b.if_(enabled, "omp.cancellation"):
        call_helper(b, "omp.cancellation.attend", lambda inner, at: _attend(type(runtime)(inner), at), words)
        b.store(b.load(outer, i32), _cancellable_level(runtime))


def is_team_whole(runtime: Runtime) -> Value:
    """Whether no thread has left the region. The whole team must ask, and gets one answer."""
    name = "omp.cancellation.is_team_whole"
    return call_helper(runtime.b, name, lambda inner: _agree(type(runtime)(inner))).result


def _cancellable_level(runtime: Runtime) -> Value:
    """Where this thread notes the nesting level of its innermost region that may be cancelled."""
    b = runtime.b
    original = program_variable(b, ".omp.cancellable.level", b.types.i32)
    return runtime.call(libomp.UNCACHED_THREADPRIVATE, original, b.size_of(b.types.i32))


def _attend(runtime: Runtime, words: Value) -> None:
    b, i32 = runtime.b, runtime.b.types.i32
    arrived, all_arrived = (b.gep(words, i32, word) for word in (_ARRIVED, _ALL_ARRIVED))
    read_modify_write(b, "add", arrived, b.constant(1, i32))
    with b.loop("omp.attend") as rounds:
        # The first thread counts while the barrier holds all others, so that they agree on the last round.
        with b.if_(b.compare("ne", runtime.call(libomp.BARRIER_MASTER), 0), "omp.attend.count"):
            missing = b.sub(b.call(common.GET_NUM_THREADS), b.atomic_load(arrived, i32, "relaxed"))
            b.atomic_store(b.resize(b.compare("eq", missing, 0), i32, signed=False), all_arrived, "relaxed")
            runtime.run(libomp.END_BARRIER_MASTER)
        b.continue_if(rounds, b.compare("eq", b.atomic_load(all_arrived, i32, "relaxed"), 0))
        request(runtime, Cancellation.PARALLEL)  # One for a loop may have kept the first out.
    with b.if_(is_requested(b, Cancellation.PARALLEL), "omp.cancellation.reset"):
        runtime.run(libomp.CANCEL_BARRIER)


def _agree(runtime: Runtime) -> Value:
    b = runtime.b
    result = b.spill(b.constant(1, b.types.i1))
    with b.if_(is_enabled(b), "omp.cancellation"):
        level = b.load(_cancellable_level(runtime), b.types.i32)
        is_cancellable = b.both(b.compare("ne", level, 0), b.compare("eq", level, b.call(libomp.GET_LEVEL)))
        with b.if_(is_cancellable, "omp.cancellable"):
            runtime.run(common.BARRIER)
            b.store(b.materialize(b.compare("eq", is_requested(b, Cancellation.PARALLEL), 0)), result)
            runtime.run(common.BARRIER)  # Until all have looked, nobody may make a request.
    return b.load(result, b.types.i1)
