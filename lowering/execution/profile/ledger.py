"""Decides from a trace which copies were needless."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from lowering.execution.profile import card, trace
from lowering.execution.profile.spelling import as_in_source, variable_of
from lowering.report.profile.model import Transfer
from lowering.support.diagnostics import SourceLocation

_FEW_COPIES, _FEW_BYTES = 4, 256


class Directive(NamedTuple):
    step: str
    location: SourceLocation | None
    loop: SourceLocation | None


@dataclass(slots=True, eq=False)
class Stay:
    """From when storage is mapped until it is unmapped. Times count the trace's events."""

    storage: "Storage"
    directive: Directive
    start: int
    end: int | None = None
    has_changed: bool = False
    has_changed_since_copy: bool = False


@dataclass(slots=True, eq=False)
class Copy:
    stay: Stay
    directive: Directive
    transfer: Transfer
    item: str
    size: int
    cause: str
    is_new: bool
    follows_change: bool
    """Whether the device's copy has been written since the last copy."""
    is_used: bool | None = None
    """None while nothing is known."""
    is_sent_back: bool = False
    """It came to the host, and went back unchanged."""

    @property
    def is_to(self) -> bool:
        return self.transfer.direction == "to"

    @property
    def is_unused(self) -> bool:
        return (self.is_to or self.is_sent_back) if self.is_used is None else not self.is_used

    @property
    def is_needless(self) -> bool:
        return not self.is_new or self.is_unused

    @property
    def seconds(self) -> float:
        return card.seconds_to_copy(self.size)


def are_trifling(copies: Sequence[Copy]) -> bool:
    """A scalar or two that move once are not worth a change, however short the run."""
    return len(copies) < _FEW_COPIES and sum(copy.size for copy in copies) < _FEW_BYTES


@dataclass(eq=False)
class Storage:
    """A range of the host's memory, under whatever names."""

    allocation: SourceLocation | None
    stays: list[Stay] = field(default_factory=list)
    copies: list[Copy] = field(default_factory=list)


class Ledger:
    def __init__(self, has_finished: bool) -> None:
        """A program that was cut short might yet have read what it got last."""
        self._has_finished = has_finished
        self.copies: list[Copy] = []
        self.storages: list[Storage] = []
        self._transfers: dict[tuple[str, str, SourceLocation | None], Transfer] = {}
        self._time = 0
        self.begin_process()

    def begin_process(self) -> None:
        self.directives: dict[int, Directive] = {}
        self._first_copy = len(self.copies)
        self._stays: dict[int, Stay] = {}
        self._by_range: dict[tuple[int, int], Storage] = {}

    def follow(self, event: trace.Event) -> None:
        self._time += 1
        match event:
            case trace.Construct(number, step, place, loop):
                self.directives[number] = Directive(step, trace.location_of(place), trace.location_of(loop))
            case trace.Mapped(number, host, size, construct, allocation):
                if (host, size) not in self._by_range:
                    self.storages.append(
                        self._by_range.setdefault((host, size), Storage(trace.location_of(allocation)))
                    )
                stay = self._stays[number] = Stay(
                    self._by_range[host, size], self.directives[construct], self._time
                )
                stay.storage.stays.append(stay)
            case trace.Unmapped(number):
                self._stays.pop(number).end = self._time
            case trace.Written(number):
                self._stays[number].has_changed = self._stays[number].has_changed_since_copy = True
            case trace.Copied():
                self._add(event)
            case trace.Watched(number) if self._has_finished:
                self.copies[self._first_copy + number].is_used = False
            case trace.Judged(number, is_used):
                self.copies[self._first_copy + number].is_used = is_used

    def _add(self, event: trace.Copied) -> None:
        stay, directive = self._stays[event.stay], self.directives[event.construct]
        item = as_in_source(event.item, directive.location)
        key = variable_of(item), event.direction, directive.location
        transfer = self._transfers.get(key) or self._transfers.setdefault(key, Transfer(*key))
        facts = item, event.size, event.cause, event.is_new, stay.has_changed_since_copy
        copy, earlier = Copy(stay, directive, transfer, *facts), stay.storage.copies
        if copy.is_to and not copy.is_new and copy.cause != "routine":
            for back in takewhile(
                lambda each: not each.is_to and each.stay is earlier[-1].stay, reversed(earlier)
            ):
                back.is_sent_back |= back.size == copy.size and back.stay is not stay
        stay.has_changed_since_copy = False
        earlier.append(copy)
        self.copies.append(copy)

    def settle(self) -> list[Transfer]:
        """Call it once, after the last event."""
        for copy in self.copies:
            transfer = copy.transfer
            transfer.count += 1
            transfer.bytes += copy.size
            transfer.seconds += copy.seconds
            if copy.is_needless:
                transfer.needless += 1
                transfer.needless_bytes += copy.size
                transfer.needless_seconds += copy.seconds
                transfer.nothing_new += not copy.is_new
                transfer.unused += copy.is_new
        return list(self._transfers.values())

    def lines_with_regions(self) -> Iterator[SourceLocation | None]:
        """Those of `target data`, which enters and exits at one location."""
        steps = {(copy.directive.step, copy.directive.location) for copy in self.copies}
        steps |= {
            (stay.directive.step, stay.directive.location) for each in self.storages for stay in each.stays
        }
        return (location for step, location in steps if step == "enter" and ("exit", location) in steps)
