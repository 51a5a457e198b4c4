"""What Flang prints, with its errors about a module turned into diagnostics of ours."""

import os
import re
import sys
from typing import NamedTuple

from lowering.drivers.flang.spellings import other_spelling
from lowering.support.diagnostics import Diagnostic, SourceLocation

_VERSION_WARNING = b"OpenMP support for version"
_LEFT_TO_US = b"Unhandled clause order in omp.loop operation"  # The loop stays an `omp.loop`, which we lower.
_COLOUR = re.compile(rb"\x1b\[[0-9;]*m")
_PLACE = r'"((?:[^"\\]|\\.)*)":(\d+):(\d+)'
_ERROR_OF_FLANG = re.compile(rf"(?:error: )?loc\(.*?(?:{_PLACE}.*?)?\): (?:error: )?(.*)")
_ERROR_OF_FIR_OPT = re.compile(r"(.*):(\d+):(\d+): error: (.*)")
_UNIMPLEMENTED = "not yet implemented: "
_SUMMARIES = (
    b"error: Could not parse FIR",
    b"error: verification of lowering to FIR failed",
    b"error: Lowering to LLVM IR failed",
)
_LAST_WORDS = (b"LLVM ERROR: ", b"PLEASE submit a bug report", b"Stack dump:", b"fatal internal error: ")


class Messages(NamedTuple):
    passed_on: bytes
    """Warnings, and errors in the source, which are printed as they are."""
    problems: tuple[Diagnostic, ...]
    has_errors: bool


def sort_messages(printed: bytes, *, warn_of_version: bool = True) -> Messages:
    passed_on, problems, has_errors = [], [], False
    for line in printed.splitlines(keepends=True):
        plain = _COLOUR.sub(b"", line)
        if plain.startswith(_LAST_WORDS):
            break
        if _LEFT_TO_US in plain or (_VERSION_WARNING in plain and not warn_of_version):
            continue
        has_errors |= plain.startswith(b"error: ")
        if (
            plain.startswith((b"error: loc(", b"loc("))
            and b"error: " in plain
            and (found := _ERROR_OF_FLANG.match(os.fsdecode(plain)))
        ):
            problems.append(_problem(_unescaped(found[1] or ""), *found.groups()[1:]))
        elif plain.startswith(b"error: ") and _UNIMPLEMENTED.encode() in plain and b"':" not in plain:
            problems.append(_problem("", "", "", os.fsdecode(plain).strip()))
        elif not plain.startswith(_SUMMARIES):
            passed_on.append(line)
    return Messages(b"".join(passed_on), tuple(dict.fromkeys(problems)), has_errors)


def problems_of_fir_opt(printed: bytes) -> tuple[Diagnostic, ...]:
    lines = (line for line in printed.splitlines() if _LEFT_TO_US not in line)
    found = (_ERROR_OF_FIR_OPT.match(os.fsdecode(line)) for line in lines)
    return tuple(dict.fromkeys(_problem(*each.groups()) for each in found if each))


def pass_on(messages: bytes) -> None:
    sys.stderr.flush()
    with open(2, "wb", closefd=False) as stream:
        stream.write(messages)


def _problem(file: str, line: str, column: str, text: str) -> Diagnostic:
    place = SourceLocation(_as_named(file), int(line), int(column)) if file else None
    if _UNIMPLEMENTED in text:
        text = f"not yet implemented in Flang 22: {text.partition(_UNIMPLEMENTED)[2].strip()}"
    elif re.match(r"'\w+\.[\w.]+' op ", text):
        text = f"Flang 22 makes invalid code of this: {text}"
    return Diagnostic(f"{text}; {spelling}" if (spelling := other_spelling(text)) else text, place)


def _as_named(file: str) -> str:
    """Flang puts the working folder before a relative name."""
    return re.sub(r"/(\./)+", "/", file)


def _unescaped(text: str) -> str:
    def character(found: re.Match[bytes]) -> bytes:
        return bytes([int(found[1], 16)]) if len(found[1]) == 2 else found[1]

    return os.fsdecode(re.sub(rb"\\([0-9A-F]{2}|.)", character, os.fsencode(text)))
