"""Walks over what a module's values name: callees, successors, other variables."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

_V = TypeVar("_V", bound=Hashable)


def reached(starts: Iterable[_V], neighbours: Callable[[_V], Iterable[_V]]) -> set[_V]:
    """In one step or more."""
    result: set[_V] = set()
    pending = list(starts)
    while pending:
        found = set(neighbours(pending.pop())) - result
        result |= found
        pending += found
    return result


def cycles(successors: Mapping[_V, Sequence[_V]]) -> list[list[_V]]:
    """The largest sets of values that all reach each other, and themselves."""
    predecessors: dict[_V, list[_V]] = {value: [] for value in successors}
    finished: dict[_V, None] = {}
    seen: set[_V] = set()
    pending = [(value, False) for value in reversed(list(successors))]
    while pending:
        value, is_done = pending.pop()
        if is_done:
            finished[value] = None
        elif value not in seen:
            seen.add(value)
            pending += [(value, True), *((following, False) for following in successors[value])]
            for following in successors[value]:
                predecessors[following].append(value)
    found = []
    for value in reversed(list(finished)):
        if value in finished:
            members = reached([value], lambda each: filter(finished.__contains__, predecessors[each]))
            found += [[each for each in finished if each in members]] if members else []
            for each in (*members, value):
                finished.pop(each, None)
    return found


def cut_cycles(needs: Mapping[_V, set[_V]]) -> tuple[list[_V], list[_V]]:
    """An order in which each value follows those that it needs, and the values excepted from that."""
    position = {value: index for index, value in enumerate(needs)}
    cut: list[_V] = []
    while True:
        graph = {
            value: sorted(needed.difference(cut), key=position.__getitem__) for value, needed in needs.items()
        }
        try:
            return list(TopologicalSorter(graph).static_order()), cut
        except CycleError as error:
            cut.append(error.args[1][0])
