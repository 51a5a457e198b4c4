"""The compilers that host programs are measured against, and the libomp that ours and Flang's run on."""

import argparse
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from timing import ours

THREADS = {"OMP_NUM_THREADS": "2"}


class Peer(NamedTuple):
    compiler: str
    environment: Mapping[str, str]


def add_peers_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--peers",
        type=Path,
        metavar="PREFIX",
        help="a conda environment with gfortran and llvm-openmp; by default the system's are used",
    )


@contextmanager
def peers(prefix: Path | None) -> Iterator[tuple[Peer, Peer, Peer]]:
    """omp-fc, Flang and gfortran."""
    with tempfile.TemporaryDirectory() as folder:
        if prefix:
            Path(folder, "libomp.so.5").symlink_to((prefix / "lib" / "libomp.so").resolve(strict=True))
        with_libomp = {**THREADS, "LD_LIBRARY_PATH": folder} if prefix else THREADS
        gfortran = str(prefix.absolute() / "bin" / "gfortran") if prefix else "gfortran"
        yield Peer(ours("omp-fc"), with_libomp), Peer("flang-22", with_libomp), Peer(gfortran, THREADS)
