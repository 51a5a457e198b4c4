"""Facts that only grow, and the solver that finds where they stop."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Self, TypeVar


@dataclass(frozen=True)
class State:
    """Things that may be so. Each field is a flag or a frozenset, and its default is the optimistic start.

    Equality, joining and giving up are derived from the fields, so a new field cannot be forgotten.
    """

    @classmethod
    def join(cls, states: Sequence[Self]) -> Self:
        if len(states) == 1:
            return states[0]
        joined: dict[str, object] = {}
        for field in fields(cls):
            values = [getattr(state, field.name) for state in states]
            joined[field.name] = any(values) if field.default is False else frozenset().union(*values)
        return cls(**joined)

    @classmethod
    def pessimistic(cls, **sets: frozenset[object]) -> Self:
        """Every flag is set. A set cannot hold everything, so each has a flag or a member that says so."""
        return cls(**{field.name: True for field in fields(cls) if field.default is False}, **sets)


Node = TypeVar("Node", bound=Hashable)
Fact = TypeVar("Fact")


def solve(
    nodes: Sequence[Node],
    start: Fact,
    update: Callable[[Node, Mapping[Node, Fact]], Fact],
    dependents: Callable[[Node], Iterable[Node]],
) -> dict[Node, Fact]:
    """The least fixpoint of a monotone `update`. With `nodes` in dependency order, only cycles repeat."""
    facts = dict.fromkeys(nodes, start)
    rank = {node: index for index, node in enumerate(nodes)}
    queue = list(range(len(nodes)))
    queued = set(queue)
    while queue:
        index = heapq.heappop(queue)
        queued.remove(index)
        node = nodes[index]
        if (fact := update(node, facts)) != facts[node]:
            facts[node] = fact
            for stale in {rank[other] for other in dependents(node) if other in rank} - queued:
                queued.add(stale)
                heapq.heappush(queue, stale)
    return facts


def post_order(roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """Everything that `roots` reach, each node after those it leads to, cycles apart."""
    order: list[Node] = []
    seen: set[Node] = set()
    for root in roots:
        if root in seen:
            continue
        seen.add(root)
        stack = [(root, iter(successors(root)))]
        while stack:
            node, remaining = stack[-1]
            for following in remaining:
                if following not in seen:
                    seen.add(following)
                    stack.append((following, iter(successors(following))))
                    break
            else:
                order.append(node)
                stack.pop()
    return order
