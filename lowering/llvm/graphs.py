"""Walks over what a module's values name: callees, successors, other variables."""

from collections.abc import Callable, Hashable, Iterable, Mapping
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
