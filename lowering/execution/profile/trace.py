"""What a profiled process tells `omp-run`: a line for each event, so that it may end at any moment.

Both ends are one installation's, and the file lasts for one run.
"""

import json
import os
from collections.abc import Iterator
from glob import escape, glob
from typing import Any, NamedTuple

from lowering.support.diagnostics import SourceLocation

Place = tuple[str, int, int] | None
"""A `SourceLocation` as JSON can hold it."""


def place_of(location: SourceLocation | None) -> Place:
    return (location.file, location.line, location.column) if location else None


def location_of(place: Place) -> SourceLocation | None:
    return SourceLocation(*place) if place else None


class Site(NamedTuple):
    """A block of code with `size` instructions, or an access of `size` bytes."""

    place: Place
    kind: str
    size: int


class Loaded(NamedTuple):
    sites: list[Site]
    reasons: dict[str, list[str]]
    """For each kernel of the image, why it is generic."""


class Construct(NamedTuple):
    number: int
    step: str
    place: Place
    loop: Place
    """The host's loop around it."""


class Mapped(NamedTuple):
    """The start of a stay on the device."""

    stay: int
    host: int
    size: int
    construct: int
    allocation: Place


class Unmapped(NamedTuple):
    stay: int


class Copied(NamedTuple):
    """Copies are numbered in their order."""

    stay: int
    construct: int
    item: str
    direction: str
    size: int
    is_new: bool
    """Whether the other side had not had these bytes."""
    cause: str
    """`map`, `always`, `update`, `firstprivate` or `routine`."""


class Judged(NamedTuple):
    """Whether anything used a copy. Until this says so, a copy to the device is unused."""

    copy: int
    is_used: bool


class Watched(NamedTuple):
    """Any use of this copy to the host will be told."""

    copy: int


class Written(NamedTuple):
    """A kernel, or a library with the device's address, has changed the device's copy."""

    stay: int


class Row(NamedTuple):
    """A `counting.TALLY`."""

    site: int
    variable: str
    requests: int
    lanes: int
    sectors: int
    collisions: int
    threads: int
    stride: int | None


class Counted(NamedTuple):
    """What a launch did. Many launches do the same."""

    number: int
    kernel: str
    construct: int
    mode: str
    teams: int
    threads: int
    trip_count: int
    longest_warp: int
    rows: tuple[Row, ...]


class Launched(NamedTuple):
    counted: int


Event = Loaded | Construct | Mapped | Unmapped | Copied | Judged | Watched | Written | Counted | Launched
_EVENTS: dict[str, Any] = {kind.__name__: kind for kind in Event.__args__}


class TraceWriter:
    def __init__(self, journal: str) -> None:
        self._file = os.open(
            f"{journal}.profile.{os.getpid()}", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600
        )
        self._process = os.getpid()

    def write(self, event: Event) -> None:
        if os.getpid() == self._process:  # A forked child would repeat its parent's numbers.
            os.write(self._file, json.dumps([type(event).__name__, *event]).encode() + b"\n")


def traces(journal: str) -> list[Iterator[Event]]:
    """One for each process that used the device."""
    return [_read(path) for path in sorted(glob(f"{escape(journal)}.profile.*"), key=os.path.getmtime)]


def _read(path: str) -> Iterator[Event]:
    with open(path, "rb") as stream:
        for line in stream:
            if line.endswith(b"\n"):  # A signal may have cut the last one short.
                kind, *fields = json.loads(line)
                yield _EVENTS[kind](*fields)
