"""What reductions and dynamic loops ask of the caches in a large team, counted on a machine of any size.

Each atomic update in the program's code is counted by its cache line, and so is each call for a lock.
Updates of one line take turns, so the busiest line bounds the time.
"""

import argparse
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from timing import ROOT, ours, print_table

SOURCES = ROOT / "benchmarks" / "many_threads"
CASES = (
    *("a sum", "a sum with nowait", "a maximum", "an array of 64", "an array of 65,536"),
    "a dynamic loop of 100,000",
)
_UPDATE = re.compile(r"^ +%\S+ = (?:atomicrmw \w+|cmpxchg) (ptr [^,]+),", re.MULTILINE)
_WRAPPED = ("__kmpc_critical", "__kmpc_reduce_nowait")


def build(folder: Path) -> Path:
    command = ours("omp-fc"), "-fopenmp", "-O1", "-S", "-emit-llvm", SOURCES / "constructs.f90", "-o", "-"
    code = subprocess.check_output(command, cwd=folder, text=True)
    counted = _UPDATE.sub(r"  call void @count_update(\1)\n\g<0>", code)
    (folder / "counted.ll").write_text(f"{counted}\ndeclare void @count_update(ptr)\n")
    subprocess.run(["cc", "-O1", "-c", SOURCES / "counting.c"], cwd=folder, check=True)
    wraps = (f"-Wl,--wrap={name}" for name in _WRAPPED)
    subprocess.run([ours("omp-fc"), "-fopenmp", "counted.ll", "counting.o", *wraps], cwd=folder, check=True)
    return folder / "a.out"


def _rows(program: Path, teams: Sequence[int]) -> Iterator[Sequence[str]]:
    def counts(threads: int) -> list[str]:
        environment = {**os.environ, "OMP_NUM_THREADS": str(threads)}
        return subprocess.check_output(program, env=environment, text=True).splitlines()

    return zip(CASES, *map(counts, teams), strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teams", nargs="*", type=int, default=(8, 128), help="numbers of threads")
    teams = parser.parse_args().teams
    with tempfile.TemporaryDirectory() as folder:
        heading = "Updates of the busiest line", *(f"{threads} threads" for threads in teams)
        print_table(heading, _rows(build(Path(folder)), teams))


if __name__ == "__main__":
    main()
