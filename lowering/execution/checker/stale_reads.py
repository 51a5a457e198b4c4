"""Puts a stale read into words: the read, the write, and the directive that would mend it."""

from enum import Enum, auto
from typing import NamedTuple

from lowering.execution.findings import FindingKind, FindingLog
from lowering.support.diagnostics import Diagnostic, SourceLocation


class Mistake(Enum):
    NO_UPDATE_FROM = auto()
    NO_UPDATE_TO = auto()
    DECLARED_NOT_UPDATED = auto()
    NOT_ATTACHED_AGAIN = auto()
    DROPPED_BY_TO = auto()
    DROPPED_BY_ALLOC = auto()
    DROPPED_AT_EXIT = auto()
    DROPPED_BY_VALUE = auto()
    OVERWRITTEN_ON_DEVICE = auto()
    OVERWRITTEN_ON_HOST = auto()
    UPDATED_THE_WRONG_WAY = auto()
    UNWRITTEN = auto()


class Cause(NamedTuple):
    """Why some bytes are out of date."""

    mistake: Mistake
    variable: str
    directive: SourceLocation | None
    write: SourceLocation | None = None
    copy: SourceLocation | None = None
    """Where the host copied them out of the variable, if they now lie elsewhere."""


class _Words(NamedTuple):
    fault: str
    writer: str
    directive: str
    cure: str


_KERNEL, _HOST = "a kernel", "the host"
_DROPPED = "but a kernel's result never reached the host", _KERNEL, "its mapping ends without a copy back"
_WORDS = {
    Mistake.NO_UPDATE_FROM: _Words(
        "but the device's copy is newer",
        _KERNEL,
        "it is on the device from here on, so no later map copies it back",
        "add `target update from({})` between the write and the read",
    ),
    Mistake.NO_UPDATE_TO: _Words(
        "but the host's copy is newer",
        _HOST,
        "it is on the device from here on, so no later map copies it again",
        "add `target update to({})` between the write and the read",
    ),
    Mistake.DECLARED_NOT_UPDATED: _Words(
        "but the host's copy is newer",
        _HOST,
        "",
        "no map copies a `declare target` variable: add `target update to({})` after the write",
    ),
    Mistake.NOT_ATTACHED_AGAIN: _Words(
        "but the host has since changed this pointer",
        _HOST,
        "it is on the device from here on",
        "map the pointer's new target after the write, with `target enter data map(always, to: ...)`",
    ),
    Mistake.DROPPED_BY_TO: _Words(*_DROPPED, "use `map(tofrom: {})`"),
    Mistake.DROPPED_BY_ALLOC: _Words(*_DROPPED, "use `map(from: {})`"),
    Mistake.DROPPED_AT_EXIT: _Words(
        *_DROPPED, "use `map(from: {})` there, or `target update from` before it"
    ),
    Mistake.DROPPED_BY_VALUE: _Words(
        *_DROPPED[:2], "a scalar that no map names is firstprivate here", "add `map(tofrom: {})`"
    ),
    Mistake.OVERWRITTEN_ON_DEVICE: _Words(
        "but a kernel's result was overwritten",
        _KERNEL,
        "this copies the host's older value over it",
        "add `target update from({})` after the kernel, or copy only the part that the host changed",
    ),
    Mistake.OVERWRITTEN_ON_HOST: _Words(
        "but what the host wrote was overwritten",
        _HOST,
        "the end of this mapping copies the device's older value over it",
        "add `target update to({})` after the write, or do not copy it back",
    ),
    Mistake.UPDATED_THE_WRONG_WAY: _Words(
        "but what the host wrote was overwritten",
        _HOST,
        "this copies the device's older value over it, though no kernel has changed that",
        "use `target update to({})`",
    ),
    Mistake.UNWRITTEN: _Words(
        "but it came from device memory that nothing wrote",
        "",
        "this copies it over the host's value",
        "use `map(tofrom: {})`, or copy back only the part that kernels write",
    ),
}


def note(message: str, location: SourceLocation | None = None) -> Diagnostic:
    return Diagnostic(message, location, "note")


def quoted(variable: str) -> str:
    return f"'{variable}'" if variable else "a mapped variable"


def line_of(location: SourceLocation | None) -> object:
    return location and (location.file, location.line)


class StaleReads:
    """Tells each cause once, however many statements write or read the variable."""

    def __init__(self, log: FindingLog) -> None:
        self._log = log
        self._seen: set[object] = set()

    def tell(self, cause: Cause, read: SourceLocation | None, is_in_kernel: bool, element: str = "") -> None:
        words, subject = _WORDS[cause.mistake], (cause.mistake, cause.variable)
        keys = {(subject, "read", line_of(read)), (subject, "write", line_of(cause.write or cause.directive))}
        is_new = self._seen.isdisjoint(keys)
        self._seen |= keys
        if not is_new:
            return
        what = "a copy of it" if cause.copy else element or "it"
        reader = _KERNEL if is_in_kernel else _HOST
        notes = [note("the host copies it here", cause.copy)] if cause.copy else []
        if cause.write:
            notes.append(note(f"{words.writer} writes it here", cause.write))
        elif words.writer == _HOST:
            notes.append(note("code that the checker cannot see wrote it, such as a library"))
        notes += [note(words.directive, cause.directive)] if cause.directive and words.directive else []
        notes.append(note(words.cure.format(cause.variable or "...")))
        message = f"stale read of {quoted(cause.variable)}: {reader} reads {what}, {words.fault}"
        self._log.tell(FindingKind.STALE_DATA, frozenset(keys), Diagnostic(message, read, notes=tuple(notes)))
