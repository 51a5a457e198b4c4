"""`omp-fc`."""

from collections.abc import Sequence

from lowering.cli.compilers import drive
from lowering.drivers.flang.compiler import Flang


def main(arguments: Sequence[str] | None = None) -> int:
    return drive(Flang(), arguments, peer="Flang", variable="FC", suffix="f90", ours="OpenMP")
