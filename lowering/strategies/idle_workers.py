"""Parallel regions that leave some threads of a league's team idle.

libomp lets those threads go on watching the queues of the last region that they were in, and uses these again
after every second barrier. They would run the smaller team's tasks, and count as members that have reached a
barrier. So no task is queued while such a region runs, and afterwards the whole team meets in an empty one.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common, libomp
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import call_helper, helper, program_variable


@contextmanager
def leaving_idle(runtime: Runtime, threads: Value) -> Iterator[None]:
    """Surrounds the fork of a region that asks for so many threads, or with 0 for all."""
    b = runtime.b
    is_smaller = call_helper(b, "omp.smaller_team.begin", _emit_begin, threads).result
    yield
    with b.if_(is_smaller, "omp.smaller_team"):
        empty, _ = helper(b.unit, "omp.smaller_team.meet", lambda *_: None, b.types.ptr, b.types.ptr)
        b.run(libomp.FORK_CALL, runtime.ident(), 0, b.address_of(empty))
        read_modify_write(b, "sub", _count(b), b.constant(1, b.types.i32))


def has_idle_workers(b: Builder) -> Int:
    """Whether any team of the program has."""
    return b.compare("ne", b.atomic_load(_count(b), b.types.i32, "relaxed"), 0)


def _count(b: Builder) -> Value:
    return program_variable(b, ".omp.smaller.teams", b.types.i32)


def _emit_begin(b: Builder, threads: Value) -> Value:
    """Outside parallel regions, only a team of a league has several threads."""
    is_fewer = b.compare("ult", b.sub(threads, 1), b.sub(b.call(common.GET_NUM_THREADS), 1))
    is_smaller = b.both(is_fewer, b.compare("eq", b.call(libomp.GET_LEVEL), 0))
    with b.if_(is_smaller, "omp.smaller_team"):
        read_modify_write(b, "add", _count(b), b.constant(1, b.types.i32))
    return b.materialize(is_smaller)
