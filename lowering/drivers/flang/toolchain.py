"""Finding and starting Flang 22 and the programs that it uses."""

import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from typing import Any

from lowering.support.diagnostics import LoweringError

FLANG_VARIABLE = "OMP_LOWERING_FLANG"


def find_flang() -> str:
    """The program that `OMP_LOWERING_FLANG` names, or else `flang-22` on the path."""
    name = os.environ.get(FLANG_VARIABLE) or "flang-22"
    if found := shutil.which(name):
        return found
    raise LoweringError(
        f"{name} was not found: install Debian's flang-22 and libomp-22-dev, or set {FLANG_VARIABLE}"
    )


def find_beside_flang(name: str) -> str:
    """Another program of the same installation."""
    if found := shutil.which(name, path=os.path.dirname(os.path.realpath(find_flang()))):
        return found
    raise LoweringError(f"{name} was not found beside {find_flang()}")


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
