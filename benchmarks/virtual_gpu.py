"""How fast the virtual GPU runs, and what checking costs.

python benchmarks/virtual_gpu.py
python benchmarks/virtual_gpu.py --program FILE [FLAG ...] [-- ARGUMENT ...]

A time loop is measured in elapsed time, and all else in processor time. The second form measures only the
time loop of a program of your own, which must print its seconds after its last `Time:`, as miniWeather does.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import NamedTuple

from timing import ROOT, machine, ours, print_table

from lowering.execution.device import Grid
from lowering.execution.vgpu import VirtualGpu
from lowering.runtime.link import link

BARRIERS = """
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @barriers(i64 %count) {
entry:
  br label %loop
loop:
  %done = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %next = add i64 %done, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %loop, label %end
end:
  ret void
}
"""

LOOPS = ("axpy", "stencil", "window", "sum")
ROUNDS = 3
GRIDS = (("100", "50", "900"), ("400", "200", "60"))
"""The cells in each direction, and the steps."""
TIME_LOOP_HEADING = ("Time loop", "Host", "Virtual GPU", "Ratio", "Checked", "Ratio")


class Run(NamedTuple):
    region_seconds: float
    total_seconds: float
    megabytes: float


def barrier_nanoseconds(gpu: VirtualGpu, threads: int) -> float:
    # Optimizing would remove barriers that order nothing.
    image, count = gpu.load(link(BARRIERS, level=0)), 4_000_000 // threads
    start = time.process_time()
    image.launch("barriers", Grid(1, threads), [count])
    return (time.process_time() - start) / (count * threads) * 1e9


def barrier_rows() -> Iterator[list[str]]:
    with VirtualGpu() as plain, VirtualGpu(schedule_seed=1) as shuffled, VirtualGpu(check=True) as checked:
        for threads in (32, 128, 1024):
            costs = (
                min(barrier_nanoseconds(gpu, threads) for _ in range(ROUNDS))
                for gpu in (plain, shuffled, checked)
            )
            yield [str(threads), *(f"{cost:.0f} ns" for cost in costs)]


def run(*arguments: str) -> Run:
    with subprocess.Popen([ours("omp-run"), *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"omp-run {' '.join(arguments)} failed")
    return Run(float(output), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def loop_rows(bundle: str) -> Iterator[list[str]]:
    for elements in (10**6, 10**7):
        for loop in LOOPS:
            arguments = bundle, "--", loop, str(elements)
            pairs = [(run("--device=vgpu", *arguments), run("--check", *arguments)) for _ in range(ROUNDS)]
            plain, checked = (min(runs) for runs in zip(*pairs, strict=True))
            yield [
                f"{loop}, {elements:,}",
                f"{plain.region_seconds:.3f} s",
                f"{checked.region_seconds:.3f} s",
                f"{checked.region_seconds / plain.region_seconds:.1f}x",
                f"{checked.total_seconds / plain.total_seconds:.1f}x",
                f"{checked.megabytes - plain.megabytes:.0f} MB",
            ]


def time_loop_seconds(*arguments: str) -> float:
    result = subprocess.run([ours("omp-run"), *arguments], stdout=subprocess.PIPE, text=True)
    if result.returncode or not (found := re.findall(r"Time: *(\S+)", result.stdout)):
        sys.exit(f"omp-run {' '.join(arguments)} failed, or printed no time")
    return float(found[-1])


def time_loop_row(name: str, *arguments: str) -> list[str]:
    modes = "--device=host", "--device=vgpu", "--check"
    rounds = [[time_loop_seconds(mode, *arguments) for mode in modes] for _ in range(ROUNDS)]
    host, plain, checked = map(min, zip(*rounds, strict=True))
    return [
        name,
        f"{host:.2f} s",
        f"{plain:.2f} s",
        f"{plain / host:.1f}x",
        f"{checked:.2f} s",
        f"{checked / host:.1f}x",
    ]


def time_loop_rows() -> Iterator[list[str]]:
    source = str(ROOT / "benchmarks" / "kernels" / "time_loop.f90")
    for width, height, steps in GRIDS:
        yield time_loop_row(f"{width} x {height}, {steps} steps", source, "--", width, height, steps)


def main() -> None:
    match sys.argv[1:]:
        case []:
            measure_everything()
        case ["--program", file, *rest]:
            print(machine())
            print_table(TIME_LOOP_HEADING, [time_loop_row(os.path.basename(file), file, *rest)])
        case _:
            sys.exit(__doc__)


def measure_everything() -> None:
    print(machine())
    print_table(TIME_LOOP_HEADING, time_loop_rows())
    print_table(["Threads", "Each barrier and thread", "Shuffled", "Checked"], barrier_rows())
    with tempfile.TemporaryDirectory() as bundle:
        source = ROOT / "benchmarks" / "kernels" / "device_loops.f90"
        subprocess.run([ours("omp-run"), f"--save-bundle={bundle}", source], check=True)
        heading = ["Loop, elements", "Region", "Checked", "Ratio", "Ratio of whole runs", "Memory for checks"]
        print_table(heading, loop_rows(bundle))


if __name__ == "__main__":
    main()
