"""The speed of programs from `omp-fc -O2`, beside `flang-22 -O2` and `gfortran -O3`."""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean

from timing import ROOT, interleaved, machine, ours, print_table

COMPILERS = ((ours("omp-fc"), "-O2"), ("flang-22", "-O2"), ("gfortran", "-O3"))
ENVIRONMENT = {"OMP_NUM_THREADS": "2"}


def build_with_each(source: Path, folder: Path) -> list[Path]:
    programs = [folder / f"{source.stem}.{index}" for index in range(len(COMPILERS))]
    for compiler, program in zip(COMPILERS, programs, strict=True):
        subprocess.run([*compiler, "-fopenmp", source, "-o", program], check=True, cwd=folder)
    return programs


def _rows(sources: Sequence[Path], rounds: int) -> Iterator[Sequence[str]]:
    speedups = []
    for source in sources:
        with tempfile.TemporaryDirectory() as folder:
            peers = [[[program]] for program in build_with_each(source, Path(folder))]
            own, flang, gfortran = (cost.seconds for cost in interleaved(peers, rounds, ENVIRONMENT))
        speedups.append((flang / own, gfortran / own))
        yield source.stem, f"{own:.3f}", *(f"{ratio:.2f}x" for ratio in speedups[-1])
    yield "geometric mean", "", *(f"{geometric_mean(column):.2f}x" for column in zip(*speedups, strict=True))


def main(rounds: int = 15, names: Sequence[str] = ()) -> None:
    for folder in ("programs", "other_programs"):
        sources = [
            s for s in sorted((ROOT / "benchmarks" / folder).glob("*.f90")) if not names or s.stem in names
        ]
        if sources:
            print_table(
                (f"`{folder}`", "Seconds", "As fast as Flang", "As fast as gfortran"), _rows(sources, rounds)
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="programs to run; all by default")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    print(machine())
    main(options.rounds, options.names)
