"""Numbers and places as people read them."""

import os

from lowering.support.diagnostics import SourceLocation


def amount(value: float, units: tuple[str, ...]) -> str:
    """`units` rise by factors of 1,000."""
    for unit in units:
        if value < 999.5 or unit == units[-1]:
            break
        value /= 1000
    return f"{value:.3g} {unit}" if value < 999.5 else f"{value:,.0f} {unit}"


def size(count: float) -> str:
    return amount(count, ("bytes", "kB", "MB", "GB", "TB"))


def duration(seconds: float) -> str:
    return amount(seconds * 1e9, ("ns", "us", "ms", "s"))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def share(part: float, whole: float) -> str:
    return f"{part / whole if whole else 0:.0%}"


def listed(words: list[str], most: int = 4) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def quoted(names: list[str]) -> str:
    return listed([f"'{name}'" for name in dict.fromkeys(names)])


def place(location: SourceLocation | None) -> str:
    """`file:line`, with the file's path from the working folder if it lies there."""
    if not location:
        return "(no line)"
    try:
        file = os.path.normpath(location.file).removeprefix(os.getcwd() + os.sep)
    except OSError:
        file = location.file
    return f"{file}:{location.line}"


def line(location: SourceLocation | None) -> str:
    """`file:line` without the folder, for use inside a sentence."""
    return os.path.basename(place(location))
