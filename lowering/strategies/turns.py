"""Letting the threads of a host team take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import libomp
from lowering.abi.signature import signature
from lowering.rewrite.builder import Builder
from lowering.strategies import runtime_of
from lowering.strategies.schedules import Schedule, Span


@contextmanager
def in_thread_order(b: Builder) -> Iterator[None]:
    """Runs its body on one thread after another, as an ordered loop with one iteration for each."""
    runtime = runtime_of(b)
    with runtime.share(Span(0, runtime.team_size()), Schedule("static", 1, is_ordered=True)):
        runtime.run(signature("__kmpc_ordered", "void", "ptr i32"))
        yield
        runtime.run(signature("__kmpc_end_ordered", "void", "ptr i32"))
        runtime.run(libomp.DISPATCH_FINI)
