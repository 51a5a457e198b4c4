"""Running a program as a child that shares our standard streams and our fate."""

import ctypes
import resource
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lowering.support.diagnostics import LoweringError

_FORWARDED = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_UNREMARKABLE = (signal.SIGINT, signal.SIGPIPE)
_SET_PARENT_DEATH_SIGNAL = 1
_USUAL_STACK, _LARGE_STACK = 8 << 20, 256 << 20


def run_child(command: Sequence[str]) -> int:
    """Gives the child's exit status, or minus the signal that ended it."""
    prctl = ctypes.CDLL(None).prctl

    def prepare() -> None:
        prctl(_SET_PARENT_DEATH_SIGNAL, int(signal.SIGKILL))
        # With OpenMP, Flang keeps local arrays of any size on the stack. A limit that the user chose stays.
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        if soft == _USUAL_STACK and (hard == resource.RLIM_INFINITY or hard >= _LARGE_STACK):
            resource.setrlimit(resource.RLIMIT_STACK, (_LARGE_STACK, hard))

    try:
        child = subprocess.Popen(command, close_fds=False, preexec_fn=prepare)
    except OSError as error:
        raise LoweringError(f"cannot run {command[0]}: {error.strerror}") from None
    with child, _forwarding_signals(child):
        return child.wait()


def shell_status(status: int, name: str) -> int:
    """What a shell makes of the result of `run_child`; like a shell, this tells of a signal."""
    if status >= 0:
        return status
    if -status not in _UNREMARKABLE:
        print(f"{name}: {signal.strsignal(-status)} (signal {-status})", file=sys.stderr)
    return 128 - status


@contextmanager
def _forwarding_signals(child: subprocess.Popen[bytes]) -> Iterator[None]:
    numbers = _FORWARDED if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, lambda got, _: child.send_signal(got)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
