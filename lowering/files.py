"""Writing output so that a failure leaves what was there before."""

import os
import stat
import sys
from contextlib import suppress

from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation


def read_input(path: str) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    try:
        if path == "-":
            return sys.stdin.buffer.read()
        with open(path, "rb") as stream:
            return stream.read()
    except OSError as error:
        raise _failure("cannot read", path, error) from None


def write_output(path: str, data: bytes) -> None:
    """Writes a file whole or not at all, or standard output for `-`."""
    if path == "-":
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # A device or a pipe cannot be replaced.
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _failure("cannot write", path, error) from None


def _replace(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".omp-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            stream.write(data)
        with suppress(FileNotFoundError):
            os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def _failure(action: str, path: str, error: OSError) -> LoweringError:
    return LoweringError(Diagnostic(f"{action} this file: {error.strerror}", SourceLocation(path)))
