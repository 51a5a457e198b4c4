"""What each construct costs on the host, beside Flang and gfortran."""

import argparse
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from generated_code import build_with_each
from peers import Peer, add_peers_option, peers
from timing import ROOT, machine, print_table


def main(compared: Sequence[Peer], rounds: int = 9) -> None:
    samples: dict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in compared])
    with tempfile.TemporaryDirectory() as folder:
        programs = build_with_each(compared, ROOT / "benchmarks" / "construct_overheads.f90", Path(folder))
        for _ in range(rounds):
            for index, program in enumerate(programs):
                for line in subprocess.check_output(program, text=True).splitlines():
                    name, _, microseconds = line.partition(":")
                    samples[name][index].append(float(microseconds))
    rows = ((name, *(f"{median(times):.3f}" for times in each)) for name, each in samples.items())
    print_table(("Microseconds for", "omp-fc", "Flang", "gfortran"), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_peers_option(parser)
    print(machine())
    with peers(parser.parse_args().peers) as chosen:
        main(chosen)
