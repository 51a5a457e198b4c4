"""Where a `target data` would save copies, and what it must say for the program to mean the same."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lowering.execution.profile import spelling
from lowering.execution.profile.ledger import Copy, Directive, Storage, are_trifling
from lowering.report.profile import words
from lowering.report.profile.model import Advice


class _Plan(NamedTuple):
    """What becomes of some storage that is mapped again and again, once it stays on the device."""

    storage: Storage
    item: str
    to: bool
    back: bool
    updates: list[Copy]
    """The copies that must go on, as `target update`."""
    saved: list[Copy]
    is_worth_a_region: bool
    """Otherwise another map type at its constructs would do as well."""


def region_advice(storages: Sequence[Storage]) -> Iterator[tuple[Advice, list[Copy]]]:
    """Each with the copies that it concerns."""
    for group in _in_use_together(list(filter(None, map(_plan, storages)))):
        saved = [copy for plan in group for copy in plan.saved]
        if any(plan.is_worth_a_region for plan in group) and not are_trifling(saved):
            yield _advice(group), [copy for plan in group for copy in _of_maps(plan.storage)]


def _of_maps(storage: Storage) -> list[Copy]:
    return [copy for copy in storage.copies if copy.cause == "map"]


def _plan(storage: Storage) -> _Plan | None:
    copies, first = _of_maps(storage), storage.stays[0]
    if len(storage.stays) < 2 or not copies:
        return None
    is_read = any(copy.is_to and not copy.is_unused for copy in copies)
    to, updates, is_ahead = False, [], False
    for copy in copies:
        if copy.is_to:
            # Bytes that one kernel ignores, and leaves as they are, may be for a later one.
            is_wanted = is_read and not (copy.is_unused and copy.stay.has_changed)
            to |= is_wanted and copy.stay is first
            updates += [copy] * (is_wanted and copy.is_new and copy.stay is not first)
        elif (is_ahead := is_ahead or copy.stay.has_changed) and not copy.is_unused:
            updates.append(copy)
            is_ahead = False
    back = bool(updates) and not updates[-1].is_to and updates[-1].stay is storage.stays[-1]
    updates = updates[: len(updates) - back]
    # The region may lie in a further loop, whose next trip then starts from the host's values.
    back |= to and is_ahead
    kept = set(updates)
    saved = [copy for copy in copies if copy.is_needless and copy not in kept]
    if not saved or 4 * len(saved) < len(copies):
        return None
    is_resent = any(copy.is_to and not copy.is_unused for copy in saved)
    is_early = back and any(not copy.is_to and copy.stay.has_changed for copy in saved)
    return _Plan(storage, copies[0].item, to, back, updates, saved, is_resent or is_early)


def _in_use_together(plans: list[_Plan]) -> Iterator[list[_Plan]]:
    group: list[_Plan] = []
    end = 0
    for plan in sorted(plans, key=lambda plan: plan.storage.stays[0].start):
        first, last = plan.storage.stays[0], plan.storage.stays[-1]
        if group and first.start > end:
            yield group
            group = []
        group.append(plan)
        end = max(end, last.end or last.start)
    yield group


def _advice(group: list[_Plan]) -> Advice:
    stays = sorted((stay for plan in group for stay in plan.storage.stays), key=lambda stay: stay.start)
    directives = [stay.directive for stay in stays]
    saved = [copy for plan in group for copy in plan.saved]
    location, where = (
        next((each for each in directives if each.loop), directives[0]).location,
        _where(directives),
    )
    types, items = _map_types(group), defaultdict(list)
    for item, kind in types.items():
        items[kind].append(item)
    region = spelling.directive(f"target data {spelling.map_clauses(items)}", location)
    for plan in group:
        for transfer in {id(copy.transfer): copy.transfer for copy in plan.saved}.values():
            transfer.remedy = f"target data {spelling.map_clauses({types[plan.item]: [plan.item]})} {where}"
    by_cost = sorted(group, key=lambda plan: -sum(copy.seconds for copy in plan.saved))
    names = [spelling.variable_of(plan.item) for plan in by_cost]
    most = max(len(plan.storage.stays) for plan in group)
    size = words.size(sum(copy.size for copy in saved))
    problem = (
        f"{words.quoted(names)} {'is' if len(set(names)) == 1 else 'are'} mapped anew "
        f"{'up to ' * any(len(plan.storage.stays) < most for plan in group)}{most:,} times, which makes "
        f"{words.counted(len(saved), 'needless copy', 'needless copies')} ({size})"
    )
    remedy = f"Keep the data on the device, with one `target data` {where}.{_other_names(group)}"
    if guessed := [
        p.item for p in by_cost if any(c.is_used is None and c.is_sent_back and c.is_new for c in p.saved)
    ]:
        names = [spelling.variable_of(item) for item in guessed]
        remedy += f" If the host reads {words.quoted(names)} in between, add `target update from` there."
    lines = [region, *_updates([copy for plan in group for copy in plan.updates])]
    return Advice("data-region", location, problem, remedy, sum(copy.seconds for copy in saved), lines)


def _map_types(group: Sequence[_Plan]) -> dict[str, str]:
    """One item may stand for several pieces of storage, as an object with allocatable components does."""
    to, back = {plan.item for plan in group if plan.to}, {plan.item for plan in group if plan.back}
    return {plan.item: spelling.map_type(plan.item in to, plan.item in back) for plan in group}


def _where(directives: Sequence[Directive]) -> str:
    """`directives` are in the order in which they ran."""
    first, last = directives[0], directives[-1]
    loops = list(dict.fromkeys(words.line(each.loop) for each in directives if each.loop))
    if not loops and all(each.location == first.location for each in directives):
        return f"around all that repeats {words.line(first.location)}"
    if not loops:
        return f"around the constructs from {words.line(first.location)} to {words.line(last.location)}"
    around = f"around the loop{'s' * (len(loops) > 1)} at {words.listed(loops)}"
    ends = ("before", first), ("after", last)
    if not (outside := {side: words.line(each.location) for side, each in ends if not each.loop}):
        return around
    lines = ", ".join(dict.fromkeys(outside.values()))
    return f"{around} and what runs {words.listed(list(outside))} it ({lines})"


def _other_names(group: Sequence[_Plan]) -> str:
    """A dummy argument's name means nothing where the region goes."""
    places = [
        f"'{spelling.variable_of(plan.item)}' at {words.line(plan.storage.allocation)}"
        for plan in group
        if plan.storage.allocation and len({copy.transfer.variable for copy in plan.storage.copies}) > 1
    ]
    return f" Use the names under which they were allocated: {words.listed(places, 6)}." if places else ""


def _updates(copies: Sequence[Copy]) -> Iterator[str]:
    items = defaultdict(list)
    for copy in copies:
        items[copy.is_to, copy.directive.location].append(copy.item)
    for (is_to, location), names in sorted(items.items(), key=lambda entry: not entry[0][0]):
        clause = f"{'to' if is_to else 'from'}({', '.join(dict.fromkeys(names))})"
        comment = f"{'!' if spelling.is_fortran(location) else '//'} {'before' if is_to else 'after'}"
        update = spelling.directive(f"target update {clause}", location)
        yield f"{update}  {comment} the construct at {words.line(location)}"
