"""The time and memory of `omp-kernel-opt` and of `opt-22 -passes=openmp-opt`, from 100 to 1,000 kernels."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Command, machine, ours, print_table

_COUNTS = (0, 100, 300, 1000)
_CLANG = (
    *("clang-22", "-fopenmp", "--offload-arch=sm_70", "-nogpulib", "-nogpuinc"),
    *("--offload-device-only", "-S", "-emit-llvm", "-O1", "-Xclang", "-disable-llvm-passes"),
)
_HELPER = """
#pragma omp declare target
void fill(int *row, int value) {
  row[0] += value;
#pragma omp parallel for
  for (int c = 1; c < 100; c++) row[c] += value;
}
#pragma omp end declare target
"""
_KERNEL = """
void kernel%d(int *a) {
#pragma omp target teams distribute is_device_ptr(a)
  for (int r = 0; r < 8; r++) {
    int base = a[800 + r]++;
#pragma omp parallel for
    for (int c = 0; c < 100; c++) a[r * 100 + c] = base;
    fill(a + r * 100, base);
  }
}
"""


def _cost(command: Command) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def _rows(module: Path) -> Iterator[list[str]]:
    start = (0.0, 0.0)
    for count in _COUNTS:
        source = module.with_suffix(".c")
        source.write_text(_HELPER + "".join(_KERNEL % index for index in range(count)))
        subprocess.run([*_CLANG, source, "-o", module], check=True)
        seconds, megabytes = cost = _cost([ours("omp-kernel-opt"), module, "-o", os.devnull])
        if not count:
            start = cost
            continue
        each = f"{(seconds - start[0]) / count * 1e3:.1f} ms, {(megabytes - start[1]) / count * 1024:.0f} KB"
        peer = _cost(["opt-22", "-S", "-passes=openmp-opt", module, "-o", os.devnull])
        yield [
            str(count),
            f"{seconds:.1f} s, {megabytes:.0f} MB",
            each,
            f"{peer[0]:.1f} s, {peer[1]:.0f} MB",
            f"{seconds / peer[0]:.2f}",
        ]


def main() -> None:
    print(f"{machine()}. Times are CPU times; all kernels call one function with a parallel region.")
    with tempfile.TemporaryDirectory() as folder:
        heading = ["Kernels", "Ours", "Each kernel, after start-up", "LLVM 22", "Time ratio"]
        print_table(heading, _rows(Path(folder) / "kernels.ll"))


if __name__ == "__main__":
    main()
