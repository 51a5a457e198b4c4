"""The NAS Parallel Benchmarks 3.4 for OpenMP from `omp-fc`, Flang and gfortran: speed and build time."""

import argparse
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean, median

from peers import Peer, add_peers_option, peers
from timing import machine, print_table, processor_seconds

BENCHMARKS = ("bt", "cg", "ep", "ft", "lu", "mg", "sp", "ua")
FLAGS = "-O3 -march=native -fopenmp"


def build(peer: Peer, tree: Path, name: str, size: str) -> float:
    """Gives the processor time of the compiler and of make."""
    settings = f"FC={peer.compiler}", f"FFLAGS={FLAGS}", "CC=gcc", "UCC=gcc"
    before = processor_seconds()
    done = subprocess.run(
        ["make", name, f"CLASS={size}", *settings], cwd=tree, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{peer.compiler} could not build {name}:\n{done.stderr}")
    return processor_seconds() - before


def run(peer: Peer, tree: Path, name: str, size: str) -> float:
    """Gives the benchmark's own rate, in millions of operations in a second."""
    program, environment = tree / "bin" / f"{name}.{size}.x", {**os.environ, **peer.environment}
    output = subprocess.check_output(program, cwd=tree / "bin", env=environment, text=True)
    rate = re.search(r"Mop/s total\s*=\s*(\S+)", output)
    if not rate or not re.search(r"Verification\s*=\s*SUCCESSFUL", output):
        sys.exit(f"{name}.{size} from {peer.compiler} does not verify:\n{output}")
    return float(rate[1])


def _rows(
    compared: Sequence[Peer], trees: Sequence[Path], names: Sequence[str], size: str, rounds: int
) -> Iterator[Sequence[str]]:
    pairs, ratios = list(zip(compared, trees, strict=True)), []
    for name in names:
        own_build, flang_build, _ = (build(*pair, name, size) for pair in pairs)
        runs = [[run(*pair, name, size) for pair in pairs] for _ in range(rounds)]
        own, flang, gfortran = map(median, zip(*runs, strict=True))
        ratios.append((own / flang, own / gfortran, own_build / flang_build))
        yield name, *(f"{ratio:.2f}x" for ratio in ratios[-1])
    yield "geometric mean", *(f"{geometric_mean(column):.2f}x" for column in zip(*ratios, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder NPB3.4-OMP")
    parser.add_argument("names", nargs="*", default=BENCHMARKS, help="benchmarks to run; all by default")
    parser.add_argument("--classes", default="WA")
    parser.add_argument("--rounds", type=int, default=3)
    add_peers_option(parser)
    options = parser.parse_intermixed_args()
    print(machine())
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 30 if most == resource.RLIM_INFINITY else most, most))
    with tempfile.TemporaryDirectory() as folder, peers(options.peers) as compared:
        trees = [
            shutil.copytree(options.checkout, Path(folder, str(index))) for index in range(len(compared))
        ]
        for tree in trees:
            shutil.copy(tree / "config" / "make.def.template", tree / "config" / "make.def")
        for size in options.classes:
            heading = f"Class {size}", "Speed over Flang", "Speed over gfortran", "Build time over Flang's"
            print_table(heading, _rows(compared, trees, options.names, size, options.rounds))


if __name__ == "__main__":
    main()
