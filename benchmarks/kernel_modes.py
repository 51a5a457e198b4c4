"""The same device IR unoptimized, through `opt-22 -passes=openmp-opt` and through `omp-kernel-opt`.

Each version is linked with our device runtime at -O2 and launched; the table has what it executed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import ROOT, machine, print_table

from lowering import optimize_kernels, translate
from lowering.abi.targets import NVPTX
from lowering.drivers.sources import host_mlir
from lowering.execution import worker
from lowering.execution.build.program import Build
from lowering.execution.bundle import Code
from lowering.execution.journal import read_journal
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings

_CLANG = (
    *("clang-22", "-fopenmp", "-fopenmp-targets=nvptx64-nvidia-cuda", "--offload-arch=sm_70"),
    *("-w", "-nogpulib", "-nogpuinc", "-O1", "-Xclang", "-disable-llvm-passes"),
)
_FORTRAN = (
    "allocatable_reduction_across_teams",
    "distribute_with_inner_parallel_do",
    "parallel_in_declare_target_routine",
    "read_before_sequential_store",
    "scalar_reductions_across_teams",
    "sequential_kernel",
    "side_effects_around_parallel",
    "team_local_shared_with_parallel",
)
_VERSIONS = ("Unoptimized", "LLVM 22", "Ours")


def _compile(source: Path, folder: Path) -> tuple[Path, str]:
    """What `omp-run` takes for the host, and the unoptimized device IR."""
    if source.suffix != ".c":
        mlir = host_mlir(str(source), ["-O2"], str(folder))
        lowered = translate(mlir, kernel_opt=False, device_triple=NVPTX.triple, device_cpu=BuildSettings.gpu)
        return source, lowered.llvm_ir
    host = folder / "host.o"
    subprocess.run([*_CLANG, "--offload-host-only", "-fPIC", "-c", source, "-o", host], check=True)
    command = [*_CLANG, "--offload-device-only", "-S", "-emit-llvm", source, "-o", "-"]
    return host, subprocess.check_output(command, text=True)


def _rows(source: Path, folder: Path, device: str) -> Iterator[list[str]]:
    host, code = _compile(source, folder)
    upstream = subprocess.check_output(["opt-22", "-S", "-passes=openmp-opt"], input=code, text=True)
    path, settings = folder / "device.ll", RunSettings(device)
    build = Build([str(host)], str(folder), BuildSettings(device_code=str(path)))
    runs = []
    for index, version in enumerate((code, upstream, optimize_kernels(code).llvm_ir)):
        path.write_text(version)
        forms, journal = [Code.needed_by(settings)], str(folder / f"journal{index}")
        bundle = build.bundle(str(folder / f"bundle{index}"), device, forms, KernelSettings(kernel_opt=False))
        ended = subprocess.run(worker.command(bundle, settings, journal), capture_output=True, text=True)
        runs.append((ended, read_journal(journal).launches))
    reference, launches = runs[0]
    if reference.returncode:
        sys.exit(f"{source} fails even unoptimized:\n{reference.stderr}")
    for index, launch in enumerate(launches):
        # The C program prints a line for each launch; a Fortran one checks itself.
        line = slice(index, index + 1) if source.suffix == ".c" else slice(None)
        name = (
            launch["kernel"].split("_", 6)[-1].rpartition("_l")[0] if source.suffix == ".c" else source.name
        )
        expected = reference.stdout.splitlines()[line]
        yield [
            name,
            *(_cell(own[index:], ended.stdout.splitlines()[line] == expected) for ended, own in runs),
        ]


def _cell(launches: list[dict], is_right: bool) -> str:
    if not launches:
        return "**did not run**"
    launch = launches[0]
    counts = [f"{launch[key]:,}" for key in ("barriers", "instructions") if launch.get(key) is not None]
    times = [f"{value:.3g} {key}" for key, value in launch.items() if key.endswith("seconds")]
    return " / ".join([launch["mode"], *counts, *times]) + ("" if is_right else " **wrong**")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("vgpu", "cuda"), default="vgpu", help="cuda gives times instead")
    parser.add_argument("programs", nargs="*", type=Path, help="Fortran programs that check themselves")
    # By default a generic kernel gives one warp of its 128 threads to the main thread, and SPMD uses all.
    parser.add_argument("--team-size", default="96", help="threads in a region; 0 leaves it to each mode")
    options = parser.parse_args()
    if int(options.team_size):
        os.environ["OMP_TEAMS_THREAD_LIMIT"] = options.team_size
    programs = options.programs or [
        ROOT / "benchmarks/programs/kernel_shapes.c",
        *(ROOT / f"flang_fixtures/device/{name}.f90" for name in _FORTRAN),
    ]

    def rows() -> Iterator[list[str]]:
        for source in programs:
            with tempfile.TemporaryDirectory() as folder:
                yield from _rows(source, Path(folder), options.device)

    print(f"{machine()}. Each cell is mode / barriers / instructions.")
    print_table(["Kernel", *_VERSIONS], rows())


if __name__ == "__main__":
    main()
