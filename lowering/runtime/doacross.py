"""`ordered` with dependences in Clang's kernels: the team keeps a bit for each iteration that has posted."""

from lowering.abi import common, libomp
from lowering.runtime import hardware, state
from lowering.runtime.code import Code, Place, Record, Value, View, implements
from lowering.runtime.memory import allocate_or_stop
from lowering.runtime.synchronization import barrier

_DIMENSION = Record(lower="i64", count="i64", step="i64")
"""Clang counts each loop from 0 in steps of 1."""
_LOOP = Record(rank="i64", dimensions="ptr", posted="ptr")
_PAUSE_NANOSECONDS = 32


def _loop(f: Code) -> View:
    return _LOOP.at(state.shared(f, "doacross", _LOOP.size))


@implements(libomp.DOACROSS_INIT)
def begin(f: Code, ident: Value, thread: Value, rank: Value, dimensions: Value) -> None:
    f.return_if(state.team_size(f) == 1)
    with f.if_(state.thread_number(f) == 0):
        iterations, described = f.variable(1, "i64"), rank.to("i64") * _DIMENSION.size
        with f.for_range(0, rank) as axis:
            iterations.set(iterations.get() * _DIMENSION.at(dimensions, axis).count.max(0))
        size = (iterations.get() + 31 >> 5) * 4
        kept = allocate_or_stop(f, described + size)
        f.copy(kept, dimensions, described)
        f.fill(kept + described, 0, size)
        _loop(f).assign(rank=rank.to("i64"), dimensions=kept, posted=kept + described)
    barrier(f, ident, thread)


def _bit_of(f: Code, iteration: Value) -> tuple[Place, Value]:
    """Returns from the caller if one thread runs the loop, or the iteration lies outside it."""
    f.return_if(state.team_size(f) == 1)
    loop, number = _loop(f), f.variable(0, "i64")
    with f.for_range(0, loop.rank) as axis:
        index, count = iteration.at("i64", axis).get(), _DIMENSION.at(loop.dimensions, axis).count
        f.return_if(index.uge(count))
        number.set(number.get() * count + index)
    return loop.posted.at("i32", number.get() >> 5), 1 << (number.get() & 31).to("i32")


@implements(libomp.DOACROSS_WAIT)
def wait(f: Code, ident: Value, thread: Value, iteration: Value) -> None:
    word, bit = _bit_of(f, iteration)
    with f.while_(lambda: word.get("monotonic") & bit == 0):
        hardware.pause(f, _PAUSE_NANOSECONDS)
    hardware.block_fence(f)


@implements(libomp.DOACROSS_POST)
def post(f: Code, ident: Value, thread: Value, iteration: Value) -> None:
    word, bit = _bit_of(f, iteration)
    hardware.block_fence(f)
    word.update("or", bit, "monotonic")


@implements(libomp.DOACROSS_FINI)
def end(f: Code, ident: Value, thread: Value) -> None:
    f.return_if(state.team_size(f) == 1)
    barrier(f, ident, thread)
    with f.if_(state.thread_number(f) == 0):
        f.call(common.FREE, _loop(f).dimensions)
