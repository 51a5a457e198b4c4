"""Reading input as people save it, and writing output so that a failure leaves what was there before."""

import json
import os
import stat
import sys
from contextlib import suppress
from io import BufferedIOBase, BytesIO, TextIOWrapper
from typing import cast

from lowering.support import limits
from lowering.support.diagnostics import LoweringError, file_error
from lowering.support.formats import is_binary_ir

_CHUNK = 1 << 20


def names_a_file(text: str, suffixes: tuple[str, ...]) -> bool:
    """Whether a string given in place of code is a path."""
    return "\n" not in text and (text.lower().endswith(suffixes) or os.path.isfile(text))


def read_input(path: str) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    try:
        if path == "-":
            return _read(cast(BufferedIOBase, sys.stdin.buffer), "<stdin>")
        with open(path, "rb") as stream:
            return _read(stream, path)
    except OSError as error:
        raise _failure("cannot read", "<stdin>" if path == "-" else path, error) from None


def _read(stream: BufferedIOBase, name: str) -> bytes:
    """One system call at a time, since Python looks for an interrupt only between them."""
    data = bytearray()
    while chunk := stream.read1(_CHUNK):
        data += chunk
        limits.check_size(len(data), name)
    return bytes(data)


def as_plain_text(data: bytes) -> bytes:
    """Text as UTF-8 with plain newlines and no byte-order mark. Bytecode and bitcode stay as they are."""
    if is_binary_ir(data):
        return data
    encoding = json.detect_encoding(data)  # Tells the Unicode forms apart by the first four bytes.
    # Stray bytes in UTF-8 stay as they are, since a string may hold them. A wider form cannot keep any.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return TextIOWrapper(BytesIO(data), encoding, errors).read().encode(errors="surrogateescape")


def write_output(path: str, data: bytes) -> None:
    """Writes a file whole or not at all, or standard output for `-`."""
    try:
        if path == "-":
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # A device or a pipe cannot be replaced.
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _failure("cannot write", "<stdout>" if path == "-" else path, error) from None


def _replace(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".omp-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            stream.write(data)
        with suppress(FileNotFoundError):
            os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _failure(action: str, path: str, error: OSError) -> LoweringError:
    return file_error(path, f"{action} this file: {error.strerror}")
