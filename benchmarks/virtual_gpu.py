"""How fast the virtual GPU runs, and what checking costs. All times are processor time.

python benchmarks/virtual_gpu.py
"""

import os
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


def main() -> None:
    print(machine())
    print_table(["Threads", "Each barrier and thread", "Shuffled", "Checked"], barrier_rows())
    with tempfile.TemporaryDirectory() as bundle:
        source = ROOT / "benchmarks" / "kernels" / "device_loops.f90"
        subprocess.run([ours("omp-run"), f"--save-bundle={bundle}", source], check=True)
        heading = ["Loop, elements", "Region", "Checked", "Ratio", "Ratio of whole runs", "Memory for checks"]
        print_table(heading, loop_rows(bundle))


if __name__ == "__main__":
    main()
