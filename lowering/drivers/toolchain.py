"""Finding and starting Flang 22, Clang 22 and the programs that they use."""

import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from typing import Any

from lowering.support.diagnostics import LoweringError

FLANG_VARIABLE = "OMP_LOWERING_FLANG"
CLANG_VARIABLE = "OMP_LOWERING_CLANG"


class FrontEndError(LoweringError):
    """The compiler rejected the source, and has printed why."""


def find_flang() -> str:
    """The program that `OMP_LOWERING_FLANG` names, or else `flang-22` on the path."""
    return _find("flang-22", FLANG_VARIABLE)


def find_clang(*, is_cxx: bool = False) -> str:
    """Likewise for `OMP_LOWERING_CLANG` and `clang-22`. The driver for C++ lies beside that for C."""
    clang = _find("clang-22", CLANG_VARIABLE)
    return find_beside(clang, "clang++") if is_cxx else clang


def _find(package: str, variable: str) -> str:
    name = os.environ.get(variable) or package
    if found := shutil.which(name):
        return found
    raise LoweringError(
        f"{name} was not found: install Debian's {package} and libomp-22-dev, or set {variable}"
    )


def find_beside(program: str, name: str) -> str:
    """Another program of the same installation."""
    if found := shutil.which(name, path=os.path.dirname(os.path.realpath(program))):
        return found
    raise LoweringError(f"{name} was not found beside {program}")


def find_beside_flang(name: str) -> str:
    return find_beside(find_flang(), name)


def start(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    """Starts a program. Like a shell it leaves files open, for inputs such as `/dev/fd/63`."""
    try:
        return subprocess.Popen(command, close_fds=False, **options)
    except OSError as error:
        raise LoweringError(f"cannot run {command[0]}: {error.strerror}") from None


def run(command: Sequence[str], make_input: Callable[[], bytes] | None = None) -> int:
    """Runs a program to its end, or to ours, and gives its exit status. Its input is made while it starts."""
    with start(command, stdin=subprocess.PIPE if make_input else None) as process:
        try:
            if make_input:
                process.communicate(make_input())
            status = process.wait()
        finally:
            process.kill()
    if status < 0:
        raise LoweringError(f"{command[0]} died of signal {-status}")
    return status
