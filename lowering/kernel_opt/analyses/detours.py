"""Branches and loops with one way in and one way out, which a thread can skip as a whole."""

from dataclasses import dataclass

from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.lattice import post_order
from lowering.llvm.values import Block, Instruction


@dataclass(frozen=True, eq=False)
class Detour:
    """It starts at the terminator of `head`, runs through `blocks`, and ends on entering `exit`."""

    head: Block
    blocks: frozenset[Block]
    exit: Block
    start: Instruction
    owns_exit: bool
    """Nothing else leads to `exit`."""
    may_not_return: bool


def find_detours(body: Body) -> list[Detour]:
    found: dict[tuple[Block, Block], Detour] = {}
    for block in body.blocks:
        exit = body.post_dominators.parent.get(block)
        if exit and len(body.successors[block]) > 1 and (detour := _between(body, block, exit)):
            found[detour.head, exit] = detour
    return list(found.values())


def _between(body: Body, branch: Block, exit: Block) -> Detour | None:
    def onward(block: Block) -> list[Block]:
        return [successor for successor in body.successors[block] if successor is not exit]

    blocks = frozenset(post_order(onward(branch), onward))
    entries = {before for block in blocks for before in body.predecessors[block] if before not in blocks}
    # A loop is entered from the block before it, and any other detour from the branch itself.
    head = next(iter(entries)) if branch in blocks and entries else branch
    if entries - {head} or head is exit or not blocks.issuperset(onward(head)):
        return None
    owns_exit = all(before is head or before in blocks for before in body.predecessors[exit])
    may_not_return = any(block not in body.post_dominators.parent for block in blocks)
    return Detour(head, blocks, exit, body.instructions[head][-1], owns_exit, may_not_return)
