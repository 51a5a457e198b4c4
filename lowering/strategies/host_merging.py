"""Merging threads' shares of a reduction into the originals, on the host.

A large array is merged stripe by stripe, each under a lock of its own, so that threads work side by side.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce

from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies import host_locks
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import helper, program_variable
from lowering.strategies.partials import Array, Partial
from lowering.strategies.schedules import Span, static_share

_SMALLEST_STRIPE = 4096
"""In bytes. Taking a lock from another core costs as much as merging some hundred."""
_MOST_STRIPES = 16
_COMMON_LOCK, _STRIPES_LOCKS = ".reduction", ".omp.stripes"
_LOCK_BYTES = 128


def merge(b: Builder, share: Partial) -> None:
    """The code for an array stands once in the module, however many there are."""
    if share.array(b):
        b.call_function(share.combining_function(b), (share.original, share.copy))
    else:
        share.merge(b)


def merge_among_threads(runtime: Runtime, shares: Sequence[Partial]) -> None:
    b, left = runtime.b, list[tuple[Partial, Int]]()
    for share in shares:
        if share.can_merge_atomically:
            share.merge_atomically(b)
        elif array := share.array(b):
            key = "stripes", share.combining_function(b)
            function = b.unit.shared(key, partial(_define_striped, runtime, array))
            left.append(
                (share, b.call_function(function, (share.original, share.copy), (b.types.i1,)).result)
            )
        else:
            left.append((share, True))
    if not left:
        return
    with (
        b.if_(reduce(b.either, (is_left for _, is_left in left)), "omp.reduction.locked"),
        _holding(runtime, runtime.lock(_COMMON_LOCK)),
    ):
        for share, is_left in left:
            with b.if_(is_left, "omp.reduction.left"):
                merge(b, share)


@contextmanager
def _holding(runtime: Runtime, lock: Value) -> Iterator[None]:
    host_locks.linger(runtime.b, lock)  # Threads tend to come here together.
    with host_locks.critical(runtime, lock, 0):
        yield


def _define_striped(runtime: Runtime, array: Array) -> str:
    def emit(b: Builder, into: Value, other: Value) -> Value:
        """Gives whether the array is left for the common lock."""
        is_flat, count = array.flat_count(b, into, other)
        stripes = b.umin(b.udiv(b.mul(count, b.size_of(array.type)), _SMALLEST_STRIPE), _MOST_STRIPES)
        is_striped = b.both(is_flat, b.compare("ugt", stripes, 1))
        with b.if_(is_striped, "omp.stripes"), _each_stripe(type(runtime)(b), count, stripes) as part:
            array.combine(b, into, other, part)
        return b.materialize(b.compare("eq", is_striped, 0))

    unit, pointer = runtime.b.unit, runtime.b.types.ptr
    return helper(
        unit, unit.unique_name("omp.reduction.stripes"), emit, pointer, pointer, attribute="no_inline"
    )[0]


@contextmanager
def _each_stripe(runtime: Runtime, count: Int, stripes: Int) -> Iterator[Span]:
    """Threads start far from each other."""
    b = runtime.b
    first = b.udiv(b.mul(runtime.thread_number(), stripes), runtime.team_size())
    locks = program_variable(b, _STRIPES_LOCKS, b.types.array(_MOST_STRIPES * _LOCK_BYTES, b.types.i8))
    with b.for_range(0, stripes, name="omp.stripe") as turn:
        stripe = b.urem(b.add(first, turn), stripes)
        with (
            _holding(runtime, b.gep(locks, b.types.i8, b.mul(stripe, _LOCK_BYTES))),
            static_share(b, Span(0, count), stripe, stripes, None) as part,
        ):
            yield part
