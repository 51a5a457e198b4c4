"""Getting the `omp` and `llvm` dialects out of Flang, and stopping it before its own translation."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.files import as_plain_text, read_input, wide_encoding, write_output
from lowering.flang.toolchain import find_flang, start

_PRIVATE_ON_TARGET = ("-mmlir", "--enable-delayed-privatization-staging")
_WANTED = (
    *("-emit-llvm", "-save-temps=obj"),
    *("-mmlir", "--mlir-print-debuginfo"),
    *("-mmlir", "--mlir-print-op-generic"),  # The custom forms of some `omp` ops do not parse back.
    *_PRIVATE_ON_TARGET,
)
_VERSION_WARNING = b"OpenMP support for version"
_LEFT_TO_US = b"Unhandled clause order in omp.loop operation"  # The loop stays an `omp.loop`, which we lower.
_FAILED_PASSES = b"Lowering to LLVM IR failed"


class FrontEndError(LoweringError):
    """Flang rejected the source, and has printed why."""


def emit_mlir(
    source: str,
    arguments: Sequence[str],
    *,
    warn_of_version: bool = False,
    meanwhile: Callable[[], None] | None = None,
) -> bytes:
    """The module for one Fortran file, with source locations. `arguments` are those of `flang -fc1`.

    Flang's warnings and errors go to standard error. It warns of every OpenMP version but its default,
    which `warn_of_version` lets through. `meanwhile` is called while Flang runs.
    """
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        if plain := _as_utf8(source, folder):
            source, arguments = plain, (f"-I{os.path.dirname(source) or '.'}", *arguments)
        module, messages, status = _compile(source, arguments, folder, meanwhile)
    lines = [line for line in messages.splitlines(keepends=True) if _LEFT_TO_US not in line]
    _print(b"".join(line for line in lines if warn_of_version or _VERSION_WARNING not in line))
    if not module and status < 0:
        raise LoweringError(f"Flang's front end died of signal {-status} on {source}")
    # After some errors Flang goes on, with code that means something else.
    if not module or _FAILED_PASSES in messages or any(line.startswith(b"error: ") for line in lines):
        raise FrontEndError(f"Flang could not compile {source}")
    return module


def _as_utf8(source: str, folder: str) -> str | None:
    """A copy that Flang can read of a file saved as UTF-16 or UTF-32. Messages still name the original."""
    if not os.path.isfile(source) or not wide_encoding(data := read_input(source)):
        return None
    copy = os.path.join(tempfile.mkdtemp(dir=folder), os.path.basename(source))
    write_output(copy, b'#line 1 "%s"\n' % os.fsencode(source) + as_plain_text(data))
    return copy


def _compile(
    source: str, arguments: Sequence[str], parent: str, meanwhile: Callable[[], None] | None = None
) -> tuple[bytes, bytes, int]:
    folder = tempfile.mkdtemp(dir=parent)
    pipe = os.path.join(folder, f"{stem(source)}-llvmir.mlir")
    try:
        os.mkfifo(pipe)
        os.symlink(os.devnull, os.path.join(folder, f"{stem(source)}-fir.mlir"))
    except OSError as error:
        raise LoweringError(
            Diagnostic(f"cannot compile this file: {error.strerror}", SourceLocation(source))
        ) from None
    command = [find_flang(), "-fc1", *arguments, *_WANTED, "-o", os.path.join(folder, "out.ll"), source]
    return _read_module(command, pipe, meanwhile)


def stem(path: str) -> str:
    """A file's name without its last suffix. Unlike Python, LLVM takes a leading dot for a suffix too."""
    name = os.path.basename(path)
    return name.rpartition(".")[0] if "." in name else name


def _read_module(
    command: Sequence[str], pipe: str, meanwhile: Callable[[], None] | None = None
) -> tuple[bytes, bytes, int]:
    """The module, what Flang printed before writing it, and Flang's exit status.

    Flang has no option to stop at the module, but it can save it to a file, which here is a full pipe.
    That holds Flang still while its messages are read: its module files are complete by then, and any
    later message would be about its own translation. It is killed once the module is through.
    """
    folder = os.path.dirname(pipe)
    with ExitStack() as stack:
        log = stack.enter_context(open(os.path.join(folder, "messages"), "w+b"))
        stack.callback(os.close, os.open(pipe, os.O_RDONLY | os.O_NONBLOCK))
        padding = _fill(pipe)
        flang = start(command, stderr=log, env={**os.environ, "TMPDIR": folder})
        # Flang may end without opening the pipe. This thread then opens it, to end the wait below.
        has_ended, is_open = threading.Event(), threading.Event()
        watcher = threading.Thread(target=_stand_in, args=(flang, pipe, has_ended.set, is_open.wait))
        watcher.start()
        try:
            if meanwhile:
                meanwhile()
            with open(pipe, "rb") as reader:
                is_open.set()
                messages = os.pread(log.fileno(), os.fstat(log.fileno()).st_size, 0)
                module = b"" if has_ended.is_set() else reader.read()[padding:]
        finally:
            is_open.set()
            flang.kill()
            watcher.join()
    return module, messages, flang.returncode


def _fill(pipe: str) -> int:
    """Writes to a pipe until it takes no more, and gives the number of bytes."""
    count = 0
    with open(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK), "wb", buffering=0) as writer:
        for size in (1 << 16, 1):
            with suppress(BlockingIOError):
                while True:
                    count += os.write(writer.fileno(), bytes(size))
    return count


def _stand_in(
    flang: subprocess.Popen[bytes], pipe: str, announce: Callable[[], None], wait: Callable[[], object]
) -> None:
    flang.wait()
    announce()
    with open(pipe, "wb"):
        wait()


def _print(messages: bytes) -> None:
    sys.stderr.flush()
    with open(2, "wb", closefd=False) as stream:
        stream.write(messages)
