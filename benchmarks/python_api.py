"""The programs of examples/python_kernels.py beside Numba's `parallel=True`: runs, calls and compiling.

Needs the `benchmarks` extra. Each figure is the best elapsed time of several, with the sides taking turns.
"""

import math
import sys
import time
import timeit
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))

import numba
import numpy as np
import python_kernels as ours
from numba import prange
from python_compiler import compile_functions, omp

from lowering.frontend import Array, f64

SCALE, REPEATS = 80, 11
HELPERS = {"mandelbrot": ours.escape_time, "jacobi": ours.relax, "quicksort": ours.sort_part}


def numba_programs():
    """New functions each time, so that they are compiled again."""
    globals()["sort_part"] = numba.njit(sort_part.py_func)  # It finds itself by this name.
    parallel, escape_time = numba.njit(parallel=True), numba.njit(ours.escape_time)

    @parallel
    def mandelbrot(image, limit):
        rows, columns = image.shape
        for i in prange(rows):
            for j in range(columns):
                image[i, j] = escape_time(complex(3 * j / columns - 2, 2 * i / rows - 1), limit)

    @parallel
    def relax(old, new):
        change = 0.0
        for i in prange(1, old.shape[0] - 1):
            for j in range(1, old.shape[1] - 1):
                value = (old[i - 1, j] + old[i + 1, j] + old[i, j - 1] + old[i, j + 1]) / 4
                change += (value - old[i, j]) ** 2
                new[i, j] = value
        return math.sqrt(change)

    @numba.njit
    def jacobi(grid, spare, tolerance):
        sweeps = 0
        while True:
            relax(grid, spare)
            sweeps += 2
            if relax(spare, grid) < tolerance:
                return sweeps

    @parallel
    def histogram(x, bins):
        parts = numba.get_num_threads()
        counts = np.zeros((parts, bins + 16), np.int64)  # The padding keeps threads off each other's lines.
        for part in prange(parts):
            for value in x[part * len(x) // parts : (part + 1) * len(x) // parts]:
                if value < 0 or value >= 1:
                    continue
                counts[part, int(value * bins)] += 1
        return counts.sum(0)[:bins]

    @parallel
    def sparse_product(starts, columns, values, x, y):
        for row in prange(len(y)):
            total = 0.0
            for k in range(starts[row], starts[row + 1]):
                total += values[k] * x[columns[k]]
            y[row] = total

    @parallel
    def accelerations(at, mass, out):
        for i in prange(len(mass)):
            ax, ay, az = 0.0, 0.0, 0.0
            for j in range(len(mass)):
                dx, dy, dz = at[j, 0] - at[i, 0], at[j, 1] - at[i, 1], at[j, 2] - at[i, 2]
                square = dx * dx + dy * dy + dz * dz + 1e-4
                pull = mass[j] / (square * math.sqrt(square))
                ax, ay, az = ax + pull * dx, ay + pull * dy, az + pull * dz
            out[i, 0], out[i, 1], out[i, 2] = ax, ay, az

    @parallel
    def argmin(x):
        where = x.argmin()
        return where, x[where]

    return {
        each.__name__: each for each in (mandelbrot, jacobi, histogram, sparse_product, accelerations, argmin)
    } | {"quicksort": numba.njit(lambda x: sort_part(x))}


@numba.njit
def sort_part(x):
    """Numba has no tasks, so this runs on one thread."""
    if len(x) < 2:
        return
    pivot, low, high = x[len(x) // 2], 0, len(x) - 1
    while low <= high:
        while x[low] < pivot:
            low += 1
        while x[high] > pivot:
            high -= 1
        if low <= high:
            x[low], x[high] = x[high], x[low]
            low, high = low + 1, high - 1
    sort_part(x[: high + 1])
    sort_part(x[low:])


def copy_first(x: Array[f64], y: Array[f64]):
    y[0] = x[0]


def count_up(x: Array[f64], y: Array[f64]):
    while y[0] < x[0]:
        y[0] += 1


def copy_all(x: Array[f64], y: Array[f64]):
    with omp("parallel for"):
        for i in range(len(x)):
            y[i] = x[i]


def copy_all_in_numba(x, y):
    for i in prange(len(x)):
        y[i] = x[i]


def timed(function, *arguments, pause=0.0):
    """A `pause` lets the other side's threads stop spinning."""
    copies = [each.copy() if isinstance(each, np.ndarray) else each for each in arguments]
    time.sleep(pause)
    start, result = time.perf_counter(), function(*copies)
    return time.perf_counter() - start, result, copies


def compiled_by_us(name):
    return compile_functions(getattr(ours, name), *filter(None, [HELPERS.get(name)]))[name]


def main():
    x, y = np.ones(8), np.ones(8)
    print("| Call with two arrays | Ours | Numba | Ratio |\n|---|---|---|---|")
    calls = compile_functions(copy_first, count_up, copy_all)
    for title, own, peer in (
        ("No loop", calls.copy_first, numba.njit(copy_first)),
        ("A loop that Ctrl-C can stop", calls.count_up, numba.njit(count_up)),
        ("A parallel loop", calls.copy_all, numba.njit(parallel=True)(copy_all_in_numba)),
    ):
        timers = [timeit.Timer("f(x, y)", globals={"f": f, "x": x, "y": y}) for f in (own, peer)]
        number = 2000 if own is calls.copy_all else 50_000
        first, second = np.min(
            [[each.timeit(number) / number for each in timers] for _ in range(REPEATS)], axis=0
        )
        print(f"| {title} | {first * 1e9:.0f} ns | {second * 1e9:.0f} ns | {first / second:.2f}x |")

    print("\n| Program | Ours | Numba | Ratio | Compiling | Numba's | Times as fast |\n" + "|---" * 7 + "|")
    for name, arguments in ours.problems(SCALE).items():
        compiling = peer_compiling = math.inf
        for _ in range(2):
            seconds, own, _ = timed(compiled_by_us, name)
            compiling, peer = min(compiling, seconds), numba_programs()[name]
            peer_compiling = min(peer_compiling, timed(peer.compile, tuple(map(numba.typeof, arguments)))[0])
        outcomes = (
            [*copies, 0 if result is None else result]
            for _, result, copies in (timed(f, *arguments) for f in (own, peer))
        )
        for found, wanted in zip(*outcomes, strict=True):
            np.testing.assert_allclose(found, wanted, rtol=1e-9, err_msg=name)
        first, second = np.min(
            [[timed(f, *arguments, pause=0.25)[0] for f in (own, peer)] for _ in range(REPEATS)], axis=0
        )
        runs = f"{first * 1e3:.1f} ms | {second * 1e3:.1f} ms | {first / second:.2f}x"
        times = f"{compiling * 1e3:.0f} ms | {peer_compiling * 1e3:.0f} ms"
        print(f"| {name} | {runs} | {times} | {peer_compiling / compiling:.1f} |")
    print(f"\nNumba {numba.__version__}, {numba.get_num_threads()} threads, layer {numba.threading_layer()}")


if __name__ == "__main__":
    main()
