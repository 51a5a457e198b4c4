"""Running a program as a child that shares our standard streams and our fate."""

import ctypes
import resource
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence

from lowering.support.diagnostics import LoweringError
from lowering.support.isolation.signals import handling

_FORWARDED = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_UNREMARKABLE = (signal.SIGINT, signal.SIGPIPE)
_SET_PARENT_DEATH_SIGNAL = 1
_USUAL_STACK, _LARGE_STACK = 8 << 20, 256 << 20


def run_child(command: Sequence[str], environment: Mapping[str, str]) -> int:
    """Gives the child's exit status, or minus the signal that ended it."""
    prctl = ctypes.CDLL(None).prctl

    def prepare() -> None:
        prctl(_SET_PARENT_DEATH_SIGNAL, int(signal.SIGKILL))
        # With OpenMP, Flang keeps local arrays of any size on the stack. A limit that the user chose stays.
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        if soft == _USUAL_STACK and (hard == resource.RLIM_INFINITY or hard >= _LARGE_STACK):
            resource.setrlimit(resource.RLIMIT_STACK, (_LARGE_STACK, hard))

    try:
        child = subprocess.Popen(command, close_fds=False, preexec_fn=prepare, env=environment)
    except OSError as error:
        raise LoweringError(f"cannot run {command[0]}: {error.strerror}") from None
    with child, handling(_FORWARDED, lambda number, _: child.send_signal(number)):
        return child.wait()


def shell_status(status: int, name: str) -> int:
    """What a shell makes of the result of `run_child`; like a shell, this tells of a signal."""
    if status >= 0:
        return status
    if -status not in _UNREMARKABLE:
        print(f"{name}: {signal.strsignal(-status)} (signal {-status})", file=sys.stderr)
    return 128 - status
