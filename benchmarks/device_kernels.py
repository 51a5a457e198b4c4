"""Everyday kernels beside hand-written CUDA: machine code, counts on the virtual GPU, and times on a card.

Where Flang and the GPU are on different machines, run it with --folder on the first, copy the folder, and
run it with --folder and --gpu on the second.
"""

import argparse
import json
import math
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

from timing import ROOT, machine, print_table

from lowering.execution.bundle import MANIFEST, Code
from lowering.execution.device import Grid, Origin

OMP_RUN = (sys.executable, "-c", "import sys; from lowering.cli.run import main; sys.exit(main())")
SOURCE = ROOT / "benchmarks" / "kernels" / "everyday_kernels.f90"
NAMES = (
    *("axpy", "triad", "components", "five_points", "seven_points", "sparse"),
    *("dot", "largest", "moments", "row_sums"),
)
OTHER_SOURCE = SOURCE.with_stem("other_kernels")
OTHER_NAMES = ("rescale", "gather", "push", "turn", "upwind", "halo", "multiply", "residual")
ARCHITECTURE = "sm_90"
VIRTUAL_EDGE, REAL_EDGE, ROUNDS, CUDA_BLOCK = 64, 400, 20, 256
BUNDLE, TWINS = "bundle", "twins.ptx"


class MachineCode(NamedTuple):
    instructions: int
    registers: int
    stack_bytes: int


def _tool(name: str) -> str:
    from lowering.runtime.toolkit import find_in_toolkit

    return find_in_toolkit("bin", name) or sys.exit(f"{name} was not found: install the dev extra")


def _build(source: Path, folder: Path) -> None:
    options = (f"--offload-arch={ARCHITECTURE}", f"--save-bundle={folder / BUNDLE}")
    subprocess.run([*OMP_RUN, *options, source], check=True)
    twins = (source.with_suffix(".cu"), "-o", folder / TWINS)
    subprocess.run([_tool("nvcc"), "-ptx", "-arch", ARCHITECTURE, *twins], check=True)


def _is_called(name: str, kernel: str) -> bool:
    return re.search(rf"(^|P){name}(_l\d+)?$", kernel) is not None


def _machine_code(ptx: Path, names: Sequence[str]) -> dict[str, MachineCode]:
    """Instructions include those of the functions that a kernel calls, and leave out padding."""
    with tempfile.NamedTemporaryFile(suffix=".cubin") as cubin:
        command = [_tool("ptxas"), "-v", "-arch", ARCHITECTURE, ptx, "-o", cubin.name]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        listing = subprocess.check_output([_tool("nvdisasm"), "-c", cubin.name], text=True)
    sections = dict(re.findall(r"\.section\s+\.text\.(\w+),(.*?)(?=\.section|\Z)", listing, re.S))
    usage = re.findall(r"entry function '(\w+)'.*?(\d+) bytes stack frame.*?(\d+) registers", log, re.S)
    return {
        name: MachineCode(
            len(re.findall(r"\*/\s+(?!NOP)\S.*;", sections[kernel])), int(registers), int(stack)
        )
        for name in names
        for kernel, stack, registers in usage
        if _is_called(name, kernel)
    }


def _launches(folder: Path, device: str, edge: int, rounds: int) -> dict[str, list[dict]]:
    with tempfile.NamedTemporaryFile() as stats:
        options = (f"--device={device}", f"--stats={stats.name}")
        command = [*OMP_RUN, *options, folder / BUNDLE, "--", str(edge), str(rounds)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        launches = json.loads(Path(stats.name).read_text())["launches"]
    return {name: [launch for launch in launches if _is_called(name, launch["kernel"])] for name in NAMES}


def _cuda_seconds(folder: Path) -> dict[str, float]:
    from lowering.execution.cuda import CudaDevice

    device, count = CudaDevice(), REAL_EDGE**3
    print(f"\n{device.name}")
    image, side = device.load((folder / TWINS).read_bytes()), math.isqrt(count)
    arguments = [*(device.allocate(8 * count, Origin()) for _ in range(5)), count, side, REAL_EDGE]
    blocks = dict.fromkeys(("fill", *NAMES), -(-count // CUDA_BLOCK))
    blocks |= {"sparse": blocks["sparse"] // 7 + 1, "row_sums": side}
    for name in ("dot", "largest", "moments"):
        image.configuration(name)
        blocks[name] = image.teams_for_loops(name, CUDA_BLOCK, 0)
    seconds = {
        name: median(
            image.launch(name, Grid(teams, CUDA_BLOCK), arguments).details["seconds"] for _ in range(ROUNDS)
        )
        for name, teams in blocks.items()
    }
    device.close()
    return seconds


def _code_rows(folder: Path, names: Sequence[str]) -> list[list[str]]:
    own, peer = (_machine_code(ptx, names) for ptx in (folder / BUNDLE / Code.PTX, folder / TWINS))
    rows = [[n, *(f"{mine} / {theirs}" for mine, theirs in zip(own[n], peer[n], strict=True))] for n in names]
    means = [geometric_mean(own[name][column] / peer[name][column] for name in names) for column in (0, 1)]
    return [*rows, ["geometric mean", *(f"{mean:.2f}x" for mean in means), ""]]


def _print_code(folder: Path) -> None:
    heading = ["Kernel", "Instructions, ours / CUDA's", "Registers", "Stack bytes"]
    launches = _launches(folder, "vgpu", VIRTUAL_EDGE, 1).values()
    counts = [[launch["mode"], f"{launch['instructions'] / VIRTUAL_EDGE**3:.1f}"] for (launch,) in launches]
    rows = [row + more for row, more in zip(_code_rows(folder, NAMES), [*counts, ["", ""]], strict=True)]
    print_table([*heading, "Mode", "Executed for each element"], rows)
    with tempfile.TemporaryDirectory() as scratch:
        _build(OTHER_SOURCE, other := Path(scratch))
        subprocess.run([*OMP_RUN, "--device=vgpu", other / BUNDLE], check=True, stdout=subprocess.DEVNULL)
        print_table(heading, _code_rows(other, OTHER_NAMES))


def _print_times(folder: Path) -> None:
    cuda, rows, ratios = _cuda_seconds(folder), [], []
    for name, launches in _launches(folder, "cuda", REAL_EDGE, ROUNDS).items():
        seconds, grid = median(launch["seconds"] for launch in launches), "{teams} x {threads}"
        ratios.append(seconds / cuda[name])
        times = (f"{time * 1e6:.0f}" for time in (seconds, cuda[name]))
        rows.append([name, grid.format(**launches[0]), *times, f"{ratios[-1]:.2f}x"])
    rows.append(["geometric mean", "", "", "", f"{geometric_mean(ratios):.2f}x"])
    print_table(["Kernel", "Teams x threads", "Microseconds", "CUDA's", "Ratio"], rows)


def main(on_gpu: bool = False, kept: Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = kept or Path(scratch)
        if not (folder / BUNDLE / MANIFEST).exists():
            _build(SOURCE, folder)
            _print_code(folder)
        if on_gpu:
            _print_times(folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gpu", action="store_true", help="also time the kernels on an NVIDIA GPU")
    parser.add_argument("--folder", type=Path, help="keep what is built here, or take it from here")
    options = parser.parse_args()
    print(machine())
    main(options.gpu, options.folder)
