"""Seven programs for python_compiler.py. Each runs on the host and, under the checker, on the virtual GPU."""

import math

import numpy as np
from python_compiler import compile_functions, omp, rarely

from lowering.frontend import Array, f64, i64


def escape_time(c: complex, limit: int) -> int:
    z = 0j
    for step in range(limit):
        if z.real * z.real + z.imag * z.imag > 4:
            return step
        z = z * z + c
    return limit


def mandelbrot(image: Array[i64, 2], limit: int) -> None:
    rows, columns = image.shape
    with omp("parallel for schedule(dynamic)"):
        for i in range(rows):
            for j in range(columns):
                image[i, j] = escape_time(complex(3 * j / columns - 2, 2 * i / rows - 1), limit)


def relax(old: Array[f64, 2], new: Array[f64, 2]) -> float:
    change = 0.0
    with omp("parallel for reduction(+: change)"):
        for i in range(1, old.shape[0] - 1):
            for j in range(1, old.shape[1] - 1):
                value = (old[i - 1, j] + old[i + 1, j] + old[i, j - 1] + old[i, j + 1]) / 4
                change += (value - old[i, j]) ** 2
                new[i, j] = value
    return math.sqrt(change)


def jacobi(grid: Array[f64, 2], spare: Array[f64, 2], tolerance: float) -> int:
    if tolerance <= 0:
        raise ValueError("the tolerance must be positive")
    sweeps = 0
    while True:
        relax(grid, spare)
        sweeps += 2
        if relax(spare, grid) < tolerance:
            break
    return sweeps


def histogram(x: Array[f64], bins: int) -> Array[i64]:
    counts = np.zeros(bins, np.int64)
    with omp("parallel for reduction(+: counts)"):
        for i in range(len(x)):
            if x[i] < 0 or x[i] >= 1:
                continue
            counts[int(x[i] * bins)] += 1
    return counts


def sparse_product(starts: Array[i64], columns: Array[i64], values: Array[f64], x: Array[f64], y: Array[f64]):
    with omp("parallel for"):
        for row in range(len(y)):
            total = 0.0
            for k in range(starts[row], starts[row + 1]):
                total += values[k] * x[columns[k]]
            y[row] = total


def accelerations(at: Array[f64, 2], mass: Array[f64], out: Array[f64, 2]) -> None:
    with omp("parallel for"):
        for i in range(len(mass)):
            ax, ay, az = 0.0, 0.0, 0.0
            for j in range(len(mass)):
                dx, dy, dz = at[j, 0] - at[i, 0], at[j, 1] - at[i, 1], at[j, 2] - at[i, 2]
                square = dx * dx + dy * dy + dz * dz + 1e-4
                pull = mass[j] / (square * math.sqrt(square))
                ax, ay, az = ax + pull * dx, ay + pull * dy, az + pull * dz
            out[i, 0], out[i, 1], out[i, 2] = ax, ay, az


def argmin(x: Array[f64]) -> tuple[int, float]:
    where, least = -1, math.inf
    with omp("parallel"):
        own_where, own_least = -1, math.inf
        with omp("for nowait"):
            for i in range(len(x)):
                if rarely(x[i] < own_least):
                    own_where, own_least = i, x[i]
        with omp("critical"):
            if own_least < least or (own_least == least and own_where < where):
                where, least = own_where, own_least
    return where, least


def sort_part(x: Array[f64]) -> None:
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
    if len(x) > 2000:
        with omp("task"):
            sort_part(x[: high + 1])
    else:
        sort_part(x[: high + 1])
    sort_part(x[low:])


def quicksort(x: Array[f64]) -> None:
    with omp("parallel"), omp("single"):
        sort_part(x)


FUNCTIONS = [escape_time, mandelbrot, relax, jacobi, histogram, sparse_product, accelerations, argmin]
FUNCTIONS += [sort_part, quicksort]


def problems(scale=1):
    """Arguments for each program. The work grows about as the square of `scale`."""
    random, side = np.random.default_rng(0), 12 * scale
    grid, rows = np.zeros((side // 2, side // 2)), side * side // 4
    grid[0] = 1
    starts = np.append(0, random.integers(0, 20, rows).cumsum())
    matrix = starts, random.integers(0, rows, starts[-1]), random.random(starts[-1])
    return {
        "mandelbrot": (np.zeros((side, side), np.int64), 100),
        "jacobi": (grid, grid.copy(), 0.02 * scale**0.5),
        "histogram": (random.normal(0.5, 0.3, 4 * side * side), 16),
        "sparse_product": (*matrix, random.random(rows), np.zeros(rows)),
        "accelerations": (random.random((2 * side, 3)), random.random(2 * side), np.zeros((2 * side, 3))),
        "argmin": (random.random(8 * side * side),),
        "quicksort": (random.random(2500 + side * side // 4),),
    }


if __name__ == "__main__":
    expected = problems()
    results = {name: globals()[name](*arguments) for name, arguments in expected.items()}
    for device in ("host", "vgpu"):
        library = compile_functions(*FUNCTIONS, device=device, check=True)
        for name, arguments in problems().items():
            np.testing.assert_equal(library[name](*arguments), results[name], name)
            for found, wanted in zip(arguments, expected[name], strict=True):
                np.testing.assert_allclose(found, wanted, rtol=1e-12, err_msg=name)
            assert bool(library.launches) == (device == "vgpu")
        print(f"{device}: agrees with NumPy and Python")
