"""Advice on single directives: a map type that copies too much, and an update that does nothing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from lowering.execution.profile import spelling
from lowering.execution.profile.ledger import Copy, are_trifling
from lowering.report.profile import words
from lowering.report.profile.model import Advice
from lowering.support.diagnostics import SourceLocation

_NAMES = {
    "update": "`target update`",
    "always": "`map(always)`",
    "firstprivate": "`firstprivate`",
    "routine": "`omp_target_memcpy`",
}
_REMEDIES = {
    "update": "Remove the update, or move it to where the values change or are needed.",
    "always": "Drop `always`, and use `target update` where the values change or are needed.",
    "firstprivate": "If no kernel changes it, map it once with `target data` instead.",
    "routine": "Copy only when the values have changed.",
}


def directive_advice(copies: Iterable[Copy], regions: Collection[SourceLocation | None]) -> Iterator[Advice]:
    """`regions` has the locations of `target data`."""
    by_line: dict[tuple[SourceLocation | None, str], dict[tuple[str, bool], list[Copy]]]
    by_line = defaultdict(lambda: defaultdict(list))
    for copy in copies:
        by_line[copy.directive.location, copy.cause][copy.transfer.variable, copy.is_to].append(copy)
    for (location, cause), rows in by_line.items():
        if cause == "map":
            yield from _map_types(location, rows, location in regions)
        else:
            yield from _repeats(location, cause, list(rows.values()))


def _is_pointless(copy: Copy) -> bool:
    """Whatever the values: those of this run may be equal by chance."""
    if copy.is_to:
        return copy.is_unused
    is_stale = copy.stay.has_changed if copy.cause == "map" else copy.follows_change
    return not (copy.is_new or is_stale) or (copy.is_used is False and not copy.is_sent_back)


def _map_types(
    location: SourceLocation | None, rows: dict[tuple[str, bool], list[Copy]], is_region: bool
) -> Iterator[Advice]:
    if not (idle := {key: row for key, row in rows.items() if all(map(_is_pointless, row))}):
        return
    items, needed = defaultdict(list), rows.keys() - idle.keys()
    for (variable, _), (first, *_) in idle.items():
        kind = spelling.map_type((variable, True) in needed, (variable, False) in needed)
        kind = "release" if first.directive.step == "exit" and not is_region else kind
        items[kind].append(first.item)
        first.transfer.remedy = spelling.map_clauses({kind: [first.item]})
    if are_trifling(saved := [copy for row in idle.values() for copy in row]):
        return
    unread, unwritten, unseen = list[str](), list[str](), list[str]()
    for (variable, is_to), row in idle.items():
        (unread if is_to else unseen if any(copy.stay.has_changed for copy in row) else unwritten).append(
            variable
        )
    faults = (
        (unread, "to the device, where no kernel reads those values"),
        (unwritten, "back, unchanged by any kernel"),
        (unseen, "back, where the host does not read those values"),
    )
    problem = "this copies " + "; and ".join(f"{words.quoted(names)} {why}" for names, why in faults if names)
    seconds = sum(copy.seconds for copy in saved)
    remedy = "Map only in the directions that are needed."
    yield Advice("map-type", location, problem, remedy, seconds, [spelling.map_clauses(items)])


def _repeats(location: SourceLocation | None, cause: str, rows: Sequence[list[Copy]]) -> Iterator[Advice]:
    if not (idle := [(row, saved) for row in rows if (saved := _avoidable(row))]):
        return
    saved = [copy for _, each in idle for copy in each]
    for (first, *_), _ in idle:
        first.transfer.remedy = _REMEDIES[cause]
    if are_trifling(saved):
        return
    what = "" if cause == "routine" else f" {words.quoted([row[0].transfer.variable for row, _ in idle])}"
    times = words.counted(len(saved), "time")
    if len(saved) < (count := sum(len(row) for row, _ in idle)):
        times += f" out of {count:,}"
    reasons = " or ".join(dict.fromkeys(map(_reason, saved)))
    problem = (
        f"{_NAMES[cause]} copies{what} in vain {times} ({words.size(sum(c.size for c in saved))}): {reasons}"
    )
    yield Advice("repeated-copy", location, problem, _REMEDIES[cause], sum(copy.seconds for copy in saved))


def _reason(copy: Copy) -> str:
    if not copy.is_new:
        return "the other side has the values already"
    return "no kernel reads the values" if copy.is_to else "the host does not read the values"


def _avoidable(row: list[Copy]) -> list[Copy]:
    """None of them, unless they are at least half."""
    if row[0].cause == "firstprivate" and any(copy.stay.has_changed for copy in row):
        return []
    # The host may have written what was there before, so only values that hardly ever change count.
    is_constant = row[0].is_to and 10 * sum(copy.is_new for copy in row[1:]) <= len(row)
    is_judged = row[0].is_to or row[0].cause != "routine"
    saved = [copy for copy in row if (is_judged and _is_pointless(copy)) or (is_constant and not copy.is_new)]
    return saved if 2 * len(saved) >= len(row) else []
