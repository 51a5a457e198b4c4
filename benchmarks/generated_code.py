"""The speed of programs from `omp-fc -O2`, beside `flang-22 -O2` and `gfortran -O3`."""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean

from peers import Peer, add_peers_option, peers
from timing import ROOT, interleaved, machine, print_table

_LEVELS = ("-O2", "-O2", "-O3")


def build_with_each(compared: Sequence[Peer], source: Path, folder: Path) -> list[list[str]]:
    """The command that runs each peer's program."""
    commands = []
    for index, (peer, level) in enumerate(zip(compared, _LEVELS, strict=True)):
        program = str(folder / f"{source.stem}.{index}")
        subprocess.run([peer.compiler, level, "-fopenmp", source, "-o", program], check=True, cwd=folder)
        commands.append(["env", *(f"{name}={value}" for name, value in peer.environment.items()), program])
    return commands


def _rows(compared: Sequence[Peer], sources: Sequence[Path], rounds: int) -> Iterator[Sequence[str]]:
    speedups = []
    for source in sources:
        with tempfile.TemporaryDirectory() as folder:
            runs = [[command] for command in build_with_each(compared, source, Path(folder))]
            own, flang, gfortran = (cost.seconds for cost in interleaved(runs, rounds))
        speedups.append((flang / own, gfortran / own))
        yield source.stem, f"{own:.3f}", *(f"{ratio:.2f}x" for ratio in speedups[-1])
    yield "geometric mean", "", *(f"{geometric_mean(column):.2f}x" for column in zip(*speedups, strict=True))


def main(compared: Sequence[Peer], rounds: int = 15, names: Sequence[str] = ()) -> None:
    for folder in ("programs", "other_programs"):
        sources = [
            s for s in sorted((ROOT / "benchmarks" / folder).glob("*.f90")) if not names or s.stem in names
        ]
        if sources:
            print_table(
                (f"`{folder}`", "Seconds", "Speed over Flang", "Speed over gfortran"),
                _rows(compared, sources, rounds),
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="programs to run; all by default")
    parser.add_argument("--rounds", type=int, default=15)
    add_peers_option(parser)
    options = parser.parse_args()
    print(machine())
    with peers(options.peers) as chosen:
        main(chosen, options.rounds, options.names)
