"""Messages about the user's input, and how they are printed."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

_LONGEST_QUOTED_LINE = 400


@dataclass(frozen=True, order=True)
class SourceLocation:
    """A place in a source file. A line or column of 0 is unknown."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


@dataclass(frozen=True)
class Diagnostic:
    """One message, with the notes that explain it."""

    message: str
    location: SourceLocation | None = None
    severity: str = "error"
    notes: tuple["Diagnostic", ...] = field(default=())

    def render(self, sources: Mapping[str, str] | None = None) -> str:
        """The message with its source line and a caret. `sources` holds texts that are not on disk."""
        place = f"{self.location}: " if self.location else ""
        lines = [f"{place}{self.severity}: {self.message}"]
        if self.location and (text := _source_line(self.location, sources or {})):
            lines += _quote(text, self.location.column)
        lines += [note.render(sources) for note in self.notes]
        return "\n".join(lines)


class LoweringError(Exception):
    """The input cannot be translated, built or run. `diagnostics` says why and where."""

    def __init__(self, *problems: Diagnostic | str, sources: Mapping[str, str] | None = None) -> None:
        super().__init__(*problems)
        self.diagnostics = tuple(Diagnostic(p) if isinstance(p, str) else p for p in problems)
        self.sources = dict(sources or {})

    def __str__(self) -> str:
        return "\n".join(diagnostic.render(self.sources) for diagnostic in self.diagnostics)


def file_error(name: str, message: str) -> LoweringError:
    """An error about a file as a whole."""
    return LoweringError(Diagnostic(message, SourceLocation(name)))


def _source_line(location: SourceLocation, sources: Mapping[str, str]) -> str:
    if location.line < 1:
        return ""
    if location.file in sources:
        return "".join(sources[location.file].split("\n")[location.line - 1 : location.line]).rstrip()
    # Locations come from the input, so they may name a pipe or a device that must not be read.
    if not os.path.isfile(location.file):
        return ""
    try:
        with open(location.file, encoding="utf-8-sig", errors="replace") as stream:
            return "".join(islice(stream, location.line - 1, location.line)).rstrip()
    except OSError:
        return ""


def _quote(text: str, column: int) -> list[str]:
    start = max(0, column - _LONGEST_QUOTED_LINE // 2) if len(text) > _LONGEST_QUOTED_LINE else 0
    text = "".join(c if c.isprintable() or c == "\t" else "?" for c in text[start:][:_LONGEST_QUOTED_LINE])
    if column < 1:
        return [text]
    indent = "".join(c if c == "\t" else " " for c in text[: column - 1 - start])
    return [text, indent + "^"]
