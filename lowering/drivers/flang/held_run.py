"""A run of Flang's front end that is held still at each module that it saves."""

import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO, NamedTuple

from lowering.drivers.toolchain import find_flang, start
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation

PRINTING = ("--mlir-print-debuginfo", "--mlir-print-op-generic")
"""The custom forms of some `omp` operations do not parse back."""


class Step(NamedTuple):
    """A module, which is empty if Flang ended first, and what Flang printed since the last one."""

    module: bytes
    messages: bytes


class HeldRun:
    """Flang has no option to stop at a module, but it can save each to a file, which here is a full pipe.

    That holds Flang still while its messages are read, so that each is known to come before that module.
    """

    def __init__(self, flang: subprocess.Popen[bytes], log: BinaryIO, pipes: list[tuple[str, int]]) -> None:
        self._flang, self._log, self._pipes, self._seen = flang, log, pipes, 0

    @property
    def has_crashed(self) -> bool:
        return (self._flang.returncode or 0) < 0

    def next_step(self) -> Step:
        pipe, padding = self._pipes.pop(0)
        # Flang may end without opening the pipe. This thread then opens it, to end the wait below.
        is_open, has_ended = threading.Event(), threading.Event()
        threading.Thread(target=self._stand_in, args=(pipe, is_open, has_ended), daemon=True).start()
        try:
            with open(pipe, "rb") as reader:
                is_open.set()
                size = os.fstat(self._log.fileno()).st_size
                messages, self._seen = os.pread(self._log.fileno(), size - self._seen, self._seen), size
                return Step(b"" if has_ended.is_set() else reader.read()[padding:], messages)
        finally:
            is_open.set()

    def _stand_in(self, pipe: str, is_open: threading.Event, has_ended: threading.Event) -> None:
        self._flang.wait()
        if not is_open.is_set():
            has_ended.set()
            with suppress(OSError), open(pipe, "wb"):
                is_open.wait()


@contextmanager
def held_run(source: str, arguments: Sequence[str], parent: str, *, is_fortran: bool) -> Iterator[HeldRun]:
    """From Fortran, Flang saves HLFIR and then the llvm dialect; from MLIR, only that. It is killed after."""
    folder = tempfile.mkdtemp(dir=parent)
    with ExitStack() as stack:
        pipes = []
        for form in ("fir", "llvmir") if is_fortran else ("llvmir",):
            pipe = os.path.join(folder, f"{stem(source)}-{form}.mlir")
            try:
                os.mkfifo(pipe)
            except OSError as error:
                problem = f"cannot compile this file: {error.strerror}"
                raise LoweringError(Diagnostic(problem, SourceLocation(source))) from None
            stack.callback(os.close, os.open(pipe, os.O_RDONLY | os.O_NONBLOCK))
            pipes.append((pipe, _fill(pipe)))
        log = stack.enter_context(open(os.path.join(folder, "messages"), "w+b"))
        saving = ("-emit-llvm", "-save-temps=obj", *for_mlir(PRINTING), "-o", os.path.join(folder, "out.ll"))
        command = (find_flang(), "-fc1", *arguments, *saving, source)
        flang = stack.enter_context(start(command, stderr=log, env={**os.environ, "TMPDIR": folder}))
        stack.callback(flang.kill)
        yield HeldRun(flang, log, pipes)


def for_mlir(options: Sequence[str]) -> list[str]:
    return [word for option in options for word in ("-mmlir", option)]


def stem(path: str) -> str:
    """A file's name without its last suffix. Unlike Python, LLVM takes a leading dot for a suffix too."""
    name = os.path.basename(path)
    return name.rpartition(".")[0] if "." in name else name


def _fill(pipe: str) -> int:
    """Writes to a pipe until it takes no more, and gives the number of bytes."""
    count = 0
    with open(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK), "wb", buffering=0) as writer:
        for size in (1 << 16, 1):
            with suppress(BlockingIOError):
                while True:
                    count += os.write(writer.fileno(), bytes(size))
    return count
