"""How large and how deeply nested an input may be."""

from itertools import accumulate

from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation, file_error

INPUT_BYTES = 256 << 20
BRACKET_DEPTH = 1000
"""The parsers of MLIR and LLVM recurse for each bracket, and overflow the stack at about twice this."""
CONSTRUCT_DEPTH = 200
PYTHON_FRAMES = 10_000
"""Enough for the patterns to recurse through `CONSTRUCT_DEPTH` constructs."""

_OPENING, _CLOSING = b"([{<", b")]}>"
_STEPS = bytes.maketrans(_OPENING + _CLOSING, b"\x01" * 4 + b"\xff" * 4)
_OTHERS = bytes(set(range(256)) - set(_OPENING + _CLOSING))


def check_size(size: int, name: str) -> None:
    if size > INPUT_BYTES:
        message = f"this input is larger than {INPUT_BYTES >> 20} MiB, which is the limit"
        raise file_error(name, message)


def check_nesting(text: bytes, name: str, comment: bytes) -> None:
    """Refuses text whose brackets nest too deeply. `comment` starts a comment in its language."""
    text = text.replace(b"->", b"  ")
    steps = text.translate(_STEPS, _OTHERS).replace(b"\x01\xff", b"")
    # This quick count takes in strings and comments, so it only says whether to look closely.
    if len(steps) < BRACKET_DEPTH or max(accumulate(memoryview(steps).cast("b"))) < BRACKET_DEPTH:
        return
    depth = 0
    for number, line in enumerate(text.split(b"\n"), 1):
        code = _without_strings(line).partition(comment)[0]
        for column, character in enumerate(code, 1):
            depth += (character in _OPENING) - (character in _CLOSING)
            if depth > BRACKET_DEPTH:
                message = f"brackets are nested more than {BRACKET_DEPTH} deep, which is the limit"
                raise LoweringError(Diagnostic(message, SourceLocation(name, number, column)))


def _without_strings(line: bytes) -> bytes:
    parts = line.replace(b"\\\\", b"  ").replace(b'\\"', b"  ").split(b'"')
    return b" ".join(b" " * len(part) if index % 2 else part for index, part in enumerate(parts))
