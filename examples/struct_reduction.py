"""A user-defined reduction over a struct, beside a firstprivate that owns heap memory.

It takes the median of each window of a signal, and finds the mean and the variance of those medians.
Each thread sorts its windows in a buffer of its own; partial moments merge by Chan's formula.
"""

import numpy as np

import lowering
from lowering.frontend import (
    Array,
    Builder,
    Module,
    Pointer,
    Privatizer,
    Reduction,
    Struct,
    f64,
    i64,
    numpy_dtype,
)


class Moments(Struct):
    count: f64
    mean: f64
    squares: f64
    """The sum of the squared distances from the mean."""


def no_samples(b: Builder, private: Moments, original: Moments) -> None:
    private.count = private.mean = private.squares = b.constant(f64, 0)


def merge(b: Builder, into: Moments, other: Moments) -> None:
    count, shift = into.count + other.count, other.mean - into.mean
    with b.if_(count > 0):
        into.squares += other.squares + shift * shift * into.count * other.count / count
        into.mean += shift * other.count / count
        into.count = count


class Buffer(Struct):
    """Slot 0 holds a sentinel that stops the insertion sort, so a thread's copy needs the original's data."""

    data: Pointer[f64]
    length: i64


def allocate(b: Builder, private: Buffer, original: Buffer) -> None:
    private.length = original.length
    private.data = b.malloc(f64, original.length)


def copy(b: Builder, private: Buffer, original: Buffer) -> None:
    with b.loop(original.length) as i:
        private.data[i] = original.data[i]


def release(b: Builder, private: Buffer) -> None:
    b.free(private.data)


MERGED = Reduction(init=no_samples, combine=merge)
DEEP_COPY = Privatizer(init=allocate, copy=copy, cleanup=release)

module = Module()


@module.function
def median(b: Builder, window: Array[f64], buffer: Buffer) -> f64:
    ordered = buffer.data
    with b.loop(window.size) as i:
        slot = b.variable(i64, i)
        with b.while_(lambda: ordered[slot.value] > window[i]):
            ordered[slot.value + 1] = ordered[slot.value]
            slot.value -= 1
        ordered[slot.value + 1] = window[i]
    return ordered[1 + window.size // 2]


@module.function
def moments_of_medians(b: Builder, signal: Array[f64], width: i64, moments: Moments) -> None:
    buffer = b.variable(Buffer)
    buffer.length = width + 1
    buffer.data = b.malloc(f64, buffer.length)
    with b.loop(buffer.length) as i:
        buffer.data[i] = -np.inf
    with b.parallel_for(
        signal.size - width + 1, firstprivate={buffer: DEEP_COPY}, reduction={moments: MERGED}
    ) as i:
        sample = b.variable(Moments)
        sample.count, sample.mean = b.constant(f64, 1), b.call(median, signal[i : i + width], buffer)
        merge(b, moments, sample)
    b.free(buffer.data)


if __name__ == "__main__":
    signal, width = np.random.default_rng(0).normal(5, 2, 100_000), 9
    moments = np.zeros((), numpy_dtype(Moments))
    lowering.jit(module).moments_of_medians(signal, width, moments)
    found = moments["mean"], moments["squares"] / moments["count"]
    medians = np.median(np.lib.stride_tricks.sliding_window_view(signal, width), axis=1)
    np.testing.assert_allclose(found, (medians.mean(), medians.var()))
    print(f"{len(medians)} medians: mean {found[0]:.6f}, variance {found[1]:.6f}; agrees with NumPy")
