"""Dynamic and guided schedules on the host, without the runtime: threads draw chunks from counters.

The counters live in the frame of the function that forks the team, which clears them beforehand.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import NamedTuple

from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import compare_and_swap, read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit
from lowering.strategies.schedules import Binding, Schedule, Span, static_share

_CACHE_LINE = 64
_MOST_QUEUES = 32
"""Each costs a cache line of stack, and every thread one visit. Larger teams share them."""
_QUEUE = ("i64", "i64", "i64")
"""Where a queue's counter lies, and the numbers of its first chunk and of the one after its last."""


class Diversion(NamedTuple):
    """Another source of chunks, which counts from 0 and ends with an empty one."""

    is_taken: Int
    next_chunk: Callable[[], Span]


@contextmanager
def drawn_share(
    b: Builder, span: Span, schedule: Schedule, member: Int, members: Int, diversion: Diversion
) -> Iterator[Span]:
    """Runs its body for each chunk that this thread draws."""
    assert span.is_contiguous and schedule.binding is not None
    count = b.sub(span.stop, span.start)
    asked = 1 if schedule.chunk is None else b.smax(schedule.chunk, 1)
    # A thread that is alone would draw them all in order.
    chunk = b.select(b.compare("eq", members, 1), b.smax(count, 1), asked)
    queues = 1 if schedule.kind == "guided" or schedule.modifier == "monotonic" else _MOST_QUEUES
    counters = _counters(b, schedule.binding, queues * _CACHE_LINE, member)
    visits = 1 if queues == 1 else b.select(diversion.is_taken, 1, b.umin(members, queues))
    with (
        nullcontext(partial(_shrinking, b, counters, count, chunk, members))
        if schedule.kind == "guided"
        else _even(b, counters, count, chunk, member, visits) as draw,
        b.loop("omp.dispatch") as loop,
    ):
        slots = b.alloca(b.types.i64), b.alloca(b.types.i64)
        with b.if_else(diversion.is_taken, "omp.dispatch.diverted") as otherwise:
            _keep(b, diversion.next_chunk(), slots)
            otherwise()
            _keep(b, draw(), slots)
        start, stop = (b.load(slot, b.types.i64) for slot in slots)
        b.continue_if(loop, b.compare("ult", start, stop))
        yield Span(b.add(span.start, start), b.add(span.start, stop))


def _keep(b: Builder, chunk: Span, slots: tuple[Value, Value]) -> None:
    for bound, slot in zip(chunk, slots, strict=False):
        b.store(b.materialize(bound), slot)


def first_offered(b: Builder, binding: Binding, offer: Int, member: Int) -> Value:
    """The `offer`, which is not zero, of the first thread to reach the loop."""
    word = _counters(b, binding, _CACHE_LINE, member)
    _, kept = compare_and_swap(
        b, word, b.types.i64, lambda old: b.materialize(b.select(b.compare("eq", old, 0), offer, old))
    )
    return kept


def turn_counter(b: Builder, binding: Binding, member: Int) -> Value:
    return _counters(b, binding, _CACHE_LINE, member, "turn")


def _counters(b: Builder, binding: Binding, size: int, member: Int, purpose: str = "chunks") -> Value:
    """Memory that is zero when the team's first thread gets here.

    A loop that runs again has two sets, and clears one while it uses the other. Its barrier orders that.
    """
    forker, total = binding.forker, size * (2 if binding.repeats else 1)
    # A function's forks follow one another, so they take turns with the same memory.
    if (key := (purpose, binding.number, total)) not in forker.frame.cache:
        forker.frame.cache[key] = forker.alloca(b.types.array(total, b.types.i8), alignment=_CACHE_LINE)
    memory: Value = forker.frame.cache[key]
    forker.clear(memory, total)
    if not binding.repeats:
        return memory
    turn = b.once(object(), lambda: b.spill(b.constant(0)))
    offset = b.load(turn, b.types.i64)
    b.store(other := b.materialize(b.sub(size, offset)), turn)
    with b.if_(b.compare("eq", member, 0), "omp.dispatch.clear"):
        b.clear(b.gep(memory, b.types.i8, other), size)
    return b.gep(memory, b.types.i8, offset)


@contextmanager
def _even(
    b: Builder, counters: Value, count: Int, chunk: Int, member: Int, queues: Int
) -> Iterator[Callable[[], Span]]:
    """Each queue holds a block of chunks. A thread empties its own, and then helps with each of the others.

    Until then no two threads touch one counter, or neighbouring iterations' data.
    """
    function = b.unit.shared(_define_queue, lambda: _define_queue(b.unit))
    with b.for_range(0, queues, name="omp.dispatch.queue") as visit:
        arguments = [b.materialize(each) for each in (b.add(member, visit), queues, count, chunk)]
        queue = b.call_function(function, arguments, (b.types.of(_QUEUE),)).result
        offset, first, stop = (b.extract(queue, b.types.i64, field) for field in range(len(_QUEUE)))
        counter = b.gep(counters, b.types.i8, offset)

        def draw() -> Span:
            number = b.add(first, read_modify_write(b, "add", counter, b.constant(1)))
            start = b.mul(number, chunk)
            size = b.select(b.compare("ult", number, stop), b.umin(chunk, b.sub(count, start)), 0)
            return Span(start, b.add(start, size))

        # A look leaves the counter in every cache. Drawing a blank would take it from all the others.
        drawn = b.add(first, b.atomic_load(counter, b.types.i64, "relaxed"))
        with b.if_(b.either(b.compare("eq", visit, 0), b.compare("ult", drawn, stop)), "omp.dispatch.open"):
            yield draw


def _define_queue(unit: Unit) -> str:
    """One function for the module describes a queue, since divisions in each loop are slow to compile."""
    attributes = dict.fromkeys(("no_inline", "no_unwind"), unit.types.attribute("unit"))
    function = Frame.helper(unit, "omp.dispatch.queue", [unit.types.i64] * 4, attributes)
    b, (turn, queues, count, chunk) = Builder(function, function.location), function.parameters
    queue, result = b.urem(turn, queues), b.poison(b.types.of(_QUEUE))
    with static_share(b, Span(0, b.ceil_udiv(count, chunk)), queue, queues, None) as block:
        for field, value in enumerate((b.mul(queue, _CACHE_LINE), block.start, block.stop)):
            result = b.insert(result, b.materialize(value), field)
    b.return_(result)
    function.close(result.type)
    return function.name


def _shrinking(b: Builder, counter: Value, count: Int, least: Int, members: Int) -> Span:
    """Each chunk is half a thread's share of what is left, so that the last ones can even out the load."""

    def end_of_chunk(start: Value) -> Value:
        left = b.sub(count, start)
        size = b.smax(b.udiv(left, b.mul(members, 2)), least)
        return b.materialize(b.add(start, b.umin(size, left)))

    return Span(*compare_and_swap(b, counter, b.types.i64, end_of_chunk))
