"""Four kernels beside hand-written CUDA: counts on the virtual GPU, registers, and times on a real GPU."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import ROOT, machine, ours, print_table

from lowering.execution.bundle import Code
from lowering.execution.device import Grid, Origin
from lowering.runtime.toolkit import find_in_toolkit

SOURCE = ROOT / "benchmarks" / "kernels" / "four_kernels.f90"
NAMES = ("triad", "dot", "row_sums", "stencil")
ARCHITECTURE = "sm_90"
VIRTUAL_SIZE, REAL_SIZE, ROUNDS, CUDA_BLOCK = 512, 8192, 20, 256


def _tool(name: str) -> str:
    return find_in_toolkit("bin", name) or sys.exit(f"{name} was not found: install the dev extra")


def _resources(ptx: Path) -> dict[str, str]:
    """Each kernel's registers, bytes spilled and calls, as ptxas and the PTX give them."""
    command = [_tool("ptxas"), "-v", "-arch", ARCHITECTURE, ptx, "-o", ptx.with_suffix(".cubin")]
    entries = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split(
        "Compiling entry"
    )
    bodies = [part.partition("\n}")[0] for part in ptx.read_text().split(".entry ")[1:]]
    found = {}
    for name in NAMES:
        entry = next(entry for entry in entries[1:] if name in entry.partition("\n")[0])
        body = next(body for body in bodies if name in body.partition("(")[0])
        registers, spilled = (
            re.findall(rf"(\d+) {what}", entry)[0] for what in ("registers", "bytes spill stores")
        )
        calls = sum(line.split()[:1] in (["call"], ["call.uni"]) for line in body.splitlines())
        found[name] = f"{registers} / {spilled} / {calls}"
    return found


def _launches(program: Path, device: str, size: int, rounds: int, folder: Path) -> dict[str, list[dict]]:
    stats = folder / "stats.json"
    command = [
        ours("omp-run"),
        f"--device={device}",
        f"--stats={stats}",
        program,
        "--",
        str(size),
        str(rounds),
    ]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    launches = json.loads(stats.read_text())["launches"]
    return {name: [launch for launch in launches if name in launch["kernel"]] for name in NAMES}


def _cuda_seconds(ptx: Path) -> dict[str, float]:
    from lowering.execution.cuda import CudaDevice

    device = CudaDevice()
    image, covering = device.load(ptx.read_bytes()), REAL_SIZE**2 // CUDA_BLOCK
    arguments = [*(device.allocate(8 * REAL_SIZE**2, Origin()) for _ in range(3)), REAL_SIZE]
    blocks = {"triad": covering, "dot": 2048, "row_sums": REAL_SIZE, "stencil": covering}
    seconds = {
        name: median(
            image.launch(name, Grid(count, CUDA_BLOCK), arguments).details["seconds"] for _ in range(ROUNDS)
        )
        for name, count in blocks.items()
    }
    device.close()
    return seconds


def main(on_gpu: bool = False) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bundle, twin = folder / "bundle", folder / "twin.ptx"
        subprocess.run(
            [
                ours("omp-run"),
                f"--offload-arch={ARCHITECTURE}",
                "--device=cuda",
                f"--save-bundle={bundle}",
                SOURCE,
            ],
            check=True,
        )
        subprocess.run(
            [_tool("nvcc"), "-ptx", "-arch", ARCHITECTURE, SOURCE.with_suffix(".cu"), "-o", twin], check=True
        )
        own, peer = _resources(bundle / Code.PTX), _resources(twin)
        heading = ["Kernel", "Mode", "Teams x threads", "Barriers", "Instructions for each element"]
        heading += ["Registers / spilled bytes / calls", "The same for CUDA"]
        rows = {}
        for name, (launch,) in _launches(SOURCE, "vgpu", VIRTUAL_SIZE, 1, folder).items():
            counts = f"{launch['barriers']:,}", f"{launch['instructions'] / VIRTUAL_SIZE**2:.1f}"
            rows[name] = [
                name,
                launch["mode"],
                f"{launch['teams']} x {launch['threads']}",
                *counts,
                own[name],
                peer[name],
            ]
        if on_gpu:
            heading += ["Microseconds", "Over CUDA's"]
            cuda = _cuda_seconds(twin)
            for name, launches in _launches(bundle, "cuda", REAL_SIZE, ROUNDS, folder).items():
                seconds = median(launch["seconds"] for launch in launches)
                rows[name] += f"{seconds * 1e6:.0f}", f"{seconds / cuda[name]:.2f}x"
    print_table(heading, rows.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gpu", action="store_true", help="also time the kernels on an NVIDIA GPU")
    print(machine())
    main(parser.parse_args().gpu)
