"""What a crash or an unexpected exception is reported as."""

import os
import signal
from collections.abc import Callable
from typing import TypeVar

from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation, file_error
from lowering.support.installation import failed_import

DEBUG_VARIABLE = "OMP_LOWERING_DEBUG"

_T = TypeVar("_T")
_LONGEST_CLUE = 300
_CLUE_STARTS = ("Assertion `", "LLVM ERROR: ", "UNREACHABLE executed", "what():")
_NO_MEMORY = ("out of memory", "bad_alloc")


def is_debugging() -> bool:
    """Everything runs in one process, and Python's exceptions keep their tracebacks."""
    return bool(os.environ.get(DEBUG_VARIABLE))


def unexpected(error: Exception, place: SourceLocation | None, doing: str = "on this input") -> Exception:
    """The error to raise in place of one that the input provoked and no check foresaw."""
    if is_debugging() or isinstance(error, LoweringError | BrokenPipeError):
        return error
    if isinstance(error, ImportError):
        return failed_import(error)
    if isinstance(error, RecursionError) or "RecursionError: " in str(error):  # As ctypes rewraps it.
        message = "this input is nested too deeply"
    elif isinstance(error, MemoryError):
        message = "out of memory"
    elif isinstance(error, OSError):
        message = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
    else:
        message = f"internal error {doing}: {type(error).__name__}: {str(error)[:_LONGEST_CLUE]}"
    return LoweringError(Diagnostic(message, place))


def attempt(work: Callable[[], _T], name: str) -> _T | Exception:
    """The result of `work` on the input `name`, or the error to raise."""
    try:
        return work()
    except Exception as error:
        return unexpected(error, SourceLocation(name))


class Log:
    """A child's standard error, which holds its last words if it dies."""

    def __init__(self) -> None:
        if hasattr(os, "memfd_create"):
            self.descriptor = os.memfd_create("omp-lowering")
        else:
            import tempfile

            self.descriptor, path = tempfile.mkstemp()
            os.unlink(path)

    def take(self) -> bytes:
        """What was written since the last call."""
        written = os.pread(self.descriptor, os.fstat(self.descriptor).st_size, 0)
        os.ftruncate(self.descriptor, os.lseek(self.descriptor, 0, os.SEEK_SET))
        return written

    def close(self) -> None:
        os.close(self.descriptor)


def crashed(name: str, status: int, last_words: bytes) -> LoweringError:
    """The error for a child that died while it worked on `name`. `status` is from `os.waitpid`."""
    code, text = os.waitstatus_to_exitcode(status), last_words.decode(errors="replace")
    clues = [line.partition(start) for line in text.splitlines() for start in _CLUE_STARTS if start in line]
    if clues:
        _, start, rest = clues[-1]
        clue = (
            f"it requires {rest.removesuffix('failed.')[:-2]}" if start == _CLUE_STARTS[0] else start + rest
        )
    else:
        clue = (
            signal.strsignal(-code) if code < 0 else text.strip().rpartition("\n")[2]
        ) or "no reason given"
    if any(words in text for words in _NO_MEMORY):
        message = "out of memory"
    elif code == -signal.SIGKILL:
        message = "the translation was killed, perhaps for lack of memory"
    else:
        message = f"MLIR or LLVM cannot handle this input: {clue.strip()[:_LONGEST_CLUE]}"
    return file_error(name, message)
