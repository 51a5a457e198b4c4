"""`omp-cc` and `omp-c++`."""

from collections.abc import Sequence

from lowering.cli.compilers import drive
from lowering.drivers.clang import Clang


def main(arguments: Sequence[str] | None = None) -> int:
    return drive(Clang(is_cxx=False), arguments, peer="Clang", variable="CC", suffix="c", ours="kernels")


def main_for_cxx(arguments: Sequence[str] | None = None) -> int:
    return drive(Clang(is_cxx=True), arguments, peer="Clang", variable="CXX", suffix="cpp", ours="kernels")
