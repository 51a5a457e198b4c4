"""Getting the `omp` and `llvm` dialects out of Flang, and stopping it before its own translation."""

import os
import select
import subprocess
import tempfile
from collections.abc import Sequence

from lowering.diagnostics import LoweringError
from lowering.flang.toolchain import find_flang

NVPTX_ARGUMENTS = ("-triple", "nvptx64-nvidia-cuda", "-target-cpu", "sm_90", "-fopenmp-is-target-device")

_WANTED = (
    *("-emit-llvm", "-save-temps=obj"),
    *("-mmlir", "--mlir-print-debuginfo"),
    *("-mmlir", "--enable-delayed-privatization-staging"),  # Lets `target` have private variables.
)


class FrontEndError(LoweringError):
    """Flang rejected the source, and has printed why."""


def emit_mlir(source: str, arguments: Sequence[str]) -> bytes:
    """The module for one Fortran file, with source locations. `arguments` are those of `flang -fc1`.

    Flang has no option to stop there. It saves the module to a file, which here is a pipe, so that it
    can be stopped as soon as the module is complete.
    """
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        stem = os.path.splitext(os.path.basename(source))[0]
        pipe = os.path.join(folder, f"{stem}-llvmir.mlir")
        os.mkfifo(pipe)
        os.symlink(os.devnull, os.path.join(folder, f"{stem}-fir.mlir"))
        output = os.path.join(folder, "unused.ll")
        command = [find_flang(), "-fc1", *arguments, *_WANTED, "-o", output, source]
        with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as reader:
            module, messages = _read_module(command, reader.fileno())
    os.write(2, messages)
    if not module:
        raise FrontEndError(f"Flang could not compile {source}")
    return module


def _read_module(command: Sequence[str], pipe: int) -> tuple[bytes, bytes]:
    """The module, and what Flang printed before writing it: later messages are about its translation."""
    pieces: list[bytes] = []
    messages = b""
    with subprocess.Popen(command, stderr=subprocess.PIPE, bufsize=0) as flang:
        assert flang.stderr is not None
        errors = flang.stderr.fileno()
        try:
            while True:
                ready = select.select([pipe] if pieces else [pipe, errors], [], [])[0]
                if pipe in ready:
                    if not (piece := os.read(pipe, 1 << 20)):
                        break
                    if not pieces and errors in ready and _is_still_writing(pipe):
                        messages += os.read(errors, 1 << 20)
                    pieces.append(piece)
                elif piece := os.read(errors, 1 << 20):
                    messages += piece
                else:
                    break
        finally:
            flang.kill()
    return b"".join(pieces), messages


def _is_still_writing(pipe: int) -> bool:
    poll = select.poll()
    poll.register(pipe, select.POLLHUP)
    return not poll.poll(0)
