"""Ordered regions on the host without the runtime: a counter says which iteration's turn it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lowering.abi import libomp, linux
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import helper

_LOOKS_BEFORE_YIELDING = 2048
"""About a microsecond. The thread whose turn it is may be waiting for this one's processor."""


class Turn(NamedTuple):
    """A scope around one iteration."""

    counter: Value
    number: Int
    is_watched: Int
    """A tool must hear of the regions, so libomp keeps the order."""
    has_passed: Value
    """The address of a flag."""


@contextmanager
def iteration(runtime: Runtime, counter: Value, number: Int, is_watched: Int) -> Iterator[None]:
    b = runtime.b
    with b.within(turn := Turn(counter, number, is_watched, b.spill(b.constant(0, b.types.i1)))):
        yield
    with b.if_else(is_watched, "omp.tool") as otherwise:
        runtime.run(libomp.DISPATCH_FINI)
        otherwise()
        with b.if_(_is_pending(b, turn), "omp.ordered.skipped"):
            _await(b, turn)
            _pass_on(b, turn)


@contextmanager
def region(runtime: Runtime, turn: Turn) -> Iterator[None]:
    b = runtime.b

    def leave() -> None:
        with b.if_else(turn.is_watched, "omp.tool") as otherwise:
            runtime.run(libomp.END_ORDERED)
            otherwise()
            _pass_on(b, turn)

    with b.if_else(turn.is_watched, "omp.tool") as otherwise:
        runtime.run(libomp.ORDERED)
        otherwise()
        _await(b, turn)
    with b.finally_(leave):
        yield


def _await(b: Builder, turn: Turn) -> None:
    wait, _ = helper(b.unit, "omp.ordered.wait", _wait, b.types.ptr, b.types.i64, attribute="no_inline")
    with b.loop("omp.ordered.turn") as loop:
        b.continue_if(
            loop, b.compare("ult", b.atomic_load(turn.counter, b.types.i64, "acquire"), turn.number)
        )
        b.call_function(wait, (turn.counter, b.materialize(turn.number)))


def _wait(b: Builder, counter: Value, number: Value) -> None:
    with b.loop("omp.ordered.spin", 0) as loop:
        b.continue_if(loop, b.compare("ult", b.atomic_load(counter, b.types.i64, "relaxed"), number))
        with b.if_(b.compare("uge", loop.values[0], _LOOKS_BEFORE_YIELDING), "omp.ordered.yield"):
            b.run(linux.YIELD_PROCESSOR)
        loop.next = [b.add(loop.values[0], 1)]


def _pass_on(b: Builder, turn: Turn) -> None:
    """Only once, or the counter could go back."""
    with b.if_(_is_pending(b, turn), "omp.ordered.pass"):
        b.atomic_store(b.materialize(b.add(turn.number, 1)), turn.counter, "release")
        b.store(b.constant(1, b.types.i1), turn.has_passed)


def _is_pending(b: Builder, turn: Turn) -> Int:
    return b.compare("eq", b.load(turn.has_passed, b.types.i1), 0)
