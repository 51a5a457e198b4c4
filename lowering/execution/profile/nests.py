"""The loops of a function, however it jumps: each cycle of its blocks, and the cycles inside those."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lowering.llvm.graphs import reached
from lowering.llvm.values import Block, Function

_Edges = Mapping[Block, Sequence[Block]]


@dataclass(eq=False)
class Nest:
    """A loop, or the function itself. Between two of its `headers`, an inner loop is entered at most once."""

    headers: list[Block]
    blocks: list[Block] = field(default_factory=list)
    """Those that lie in no inner loop."""
    inner: list["Nest"] = field(default_factory=list)


def nests_of(function: Function) -> list[Nest]:
    """The function comes first, and a loop before those inside it. Blocks that never run are left out."""
    successors = {block: block.successors for block in function.blocks}
    live = {function.entry} | reached([function.entry], successors.__getitem__)
    predecessors: dict[Block, list[Block]] = {block: [] for block in successors}
    for block in live:
        for following in successors[block]:
            predecessors[following].append(block)
    found = [(Nest([function.entry]), [block for block in successors if block in live])]
    for nest, members in found:
        inside = set(members).difference(nest.headers)
        edges = {block: [each for each in successors[block] if each in inside] for block in members}
        for part in _components(edges):
            if len(part) == 1 and part[0] not in edges[part[0]]:
                nest.blocks += part
                continue
            own = set(part)
            nest.inner.append(Nest([block for block in part if not own.issuperset(predecessors[block])]))
            found.append((nest.inner[-1], part))
    return [nest for nest, _ in found]


def _components(edges: _Edges) -> Iterator[list[Block]]:
    """The strongly connected ones, by Kosaraju's method."""
    backward: dict[Block, list[Block]] = {block: [] for block in edges}
    for block, targets in edges.items():
        for target in targets:
            backward[target].append(block)
    seen: set[Block] = set()
    order = [block for start in edges for block in _finishing(start, edges, seen)]
    seen = set()
    for start in reversed(order):
        if part := list(_finishing(start, backward, seen)):
            yield part


def _finishing(start: Block, edges: _Edges, seen: set[Block]) -> Iterator[Block]:
    """The unseen blocks that `start` reaches, each after its successors."""
    path = [] if start in seen else [(start, iter(edges[start]))]
    seen.add(start)
    while path:
        if following := next((each for each in path[-1][1] if each not in seen), None):
            seen.add(following)
            path.append((following, iter(edges[following])))
        else:
            yield path.pop()[0]
