"""What each construct costs on the host, beside Flang and gfortran."""

import os
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from generated_code import COMPILERS, ENVIRONMENT, build_with_each
from timing import ROOT, machine, print_table


def main(rounds: int = 9) -> None:
    samples: dict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in COMPILERS])
    with tempfile.TemporaryDirectory() as folder:
        programs = build_with_each(ROOT / "benchmarks" / "construct_overheads.f90", Path(folder))
        for _ in range(rounds):
            for index, program in enumerate(programs):
                for line in subprocess.check_output(
                    program, env={**os.environ, **ENVIRONMENT}, text=True
                ).splitlines():
                    name, _, microseconds = line.partition(":")
                    samples[name][index].append(float(microseconds))
    rows = ((name, *(f"{median(times):.2f}" for times in each)) for name, each in samples.items())
    print_table(("Microseconds for", "omp-fc", "Flang", "gfortran"), rows)


if __name__ == "__main__":
    print(machine())
    main()
