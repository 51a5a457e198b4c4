"""Keeping tasks away from the threads of a league's team that are in no parallel region.

libomp lets those that a region leaves out go on watching the queues of their last one, and uses these again
after every second barrier. They would run the smaller team's tasks, and count as members that have reached a
barrier. So no task is queued while such a region runs, and afterwards the whole team meets in an empty one.

Outside a region, a team of several threads has no queues, and a detached task needs them. In a program with
such a task, a team that may create it has one thread.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common, libomp
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.unit import Unit
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import call_helper, helper, program_variable, weak_address

_DETACHED = ".omp.detached.tasks"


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


def note_detached_task(unit: Unit) -> None:
    """Defines a symbol, which any file of the program can ask for."""

    def define() -> None:
        if _DETACHED in unit.symbols:
            unit.erase_symbol(_DETACHED)
        unit.add_global(_DETACHED, "i8", linkage="weak")

    unit.shared(_DETACHED, define)


def has_detached_tasks(b: Builder) -> Int:
    return b.compare("ne", weak_address(b, _DETACHED), b.zero())


def _count(b: Builder) -> Value:
    return program_variable(b, ".omp.smaller.teams", b.types.i32)


def _emit_begin(b: Builder, threads: Value) -> Value:
    """Outside parallel regions, only a team of a league has several threads."""
    is_fewer = b.compare("ult", b.sub(threads, 1), b.sub(b.call(common.GET_NUM_THREADS), 1))
    is_smaller = b.both(is_fewer, b.compare("eq", b.call(libomp.GET_LEVEL), 0))
    with b.if_(is_smaller, "omp.smaller_team"):
        read_modify_write(b, "add", _count(b), b.constant(1, b.types.i32))
    return b.materialize(is_smaller)
