"""The time that `omp-fc` takes over Flang's to compile the files of an application, one at a time."""

import argparse
import re
import tempfile
from collections.abc import Sequence
from graphlib import TopologicalSorter
from pathlib import Path

from timing import machine, measure, ours, print_table, processor_seconds

_MODULE = re.compile(r"(?im)^\s*module\s+(\w+)\s*$")
_USE = re.compile(r"(?im)^\s*use\s+(\w+)")


def in_order(folder: Path) -> list[Path]:
    """The sources below a folder, each after those whose modules it uses."""
    texts = {path: path.read_text(errors="replace").lower() for path in sorted(folder.rglob("*.[fF]90"))}
    homes = {name: path for path, text in texts.items() for name in _MODULE.findall(text)}
    needs = {
        path: {homes.get(name, path) for name in _USE.findall(text)} - {path} for path, text in texts.items()
    }
    return list(TopologicalSorter(needs).static_order())


def _cost(compiler: str, source: Path, folder: Path) -> tuple[float, float]:
    """Processor time and elapsed time."""
    before = processor_seconds()
    elapsed = measure([(compiler, "-O2", "-fopenmp", "-c", source)], cwd=folder).seconds
    return processor_seconds() - before, elapsed


def _row(application: Path) -> Sequence[str]:
    sources, compilers = in_order(application.absolute()), (ours("omp-fc"), "flang-22")
    with tempfile.TemporaryDirectory() as folder:
        costs = [[_cost(compiler, source, Path(folder)) for compiler in compilers] for source in sources]
    own, peer = ([sum(kind) for kind in zip(*side, strict=True)] for side in zip(*costs, strict=True))
    ratios = (f"{first / second:.2f}x" for first, second in zip(own, peer, strict=True))
    return application.name, str(len(sources)), f"{own[0]:.1f}", *ratios


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="each holds an application's free-form sources")
    folders = parser.parse_args().folders
    print(machine())
    heading = "Application", "Files", "Processor seconds", "Over Flang's", "Elapsed time over Flang's"
    print_table(heading, map(_row, folders))
