"""Walks over many operations, which stay on plain addresses for speed. `nodes` wraps what they find."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from lowering.mlir_ir import capi
from lowering.mlir_ir.capi import first_block, first_op, next_block, next_op, region_count, type_id

_names: dict[int, str] = {}
"""By type id, which unlike an identifier is the same in every context."""


def name_of(op: int) -> str:
    if (name := _names.get(kind := type_id(op))) is None:
        name = capi.text_of(capi.identifier_text(capi.name_id(op)))
        if kind:  # An operation of an unknown dialect has none.
            _names[kind] = name
    return name


def blocks(region: int) -> list[int]:
    found, block = [], first_block(region)
    while block:
        found.append(block)
        block = next_block(block)
    return found


def block_ops(block: int) -> list[int]:
    found, op = [], first_op(block)
    while op:
        found.append(op)
        op = next_op(op)
    return found


def region_ops(region: int) -> list[int]:
    found, block = [], first_block(region)
    while block:
        found += block_ops(block)
        block = next_block(block)
    return found


def nested_ops(root: int) -> list[int]:
    found, pending = [], [root]
    while pending:
        parent = pending.pop()
        for index in range(region_count(parent)):
            found += (children := region_ops(capi.region(parent, index)))
            pending += filter(region_count, reversed(children))
    return found


def by_name(ops: Sequence[int]) -> dict[str, list[int]]:
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for op, identifier in zip(ops, map(capi.name_id, ops), strict=True):
        groups[identifier].append(op)
    return {name_of(group[0]): group for group in groups.values()}


def named(ops: Sequence[int], names: Collection[str]) -> Sequence[int]:
    """Those of these names, or all if none is given."""
    if not names:
        return ops
    return [
        op
        for op, kind in zip(ops, map(type_id, ops), strict=True)
        if (_names.get(kind) or name_of(op)) in names
    ]


def outside_uses(ops: Sequence[int], own_blocks: Sequence[int]) -> dict[int, list[tuple[int, int]]]:
    """The uses by `ops` of each value that is neither a result of theirs nor an argument of `own_blocks`."""
    operand, operand_count, result, result_count = (
        capi.operand,
        capi.operand_count,
        capi.result,
        capi.result_count,
    )
    own = {capi.argument(block, i) for block in own_blocks for i in range(capi.argument_count(block))}
    own.update([result(op, index) for op in ops for index in range(result_count(op))])
    found: dict[int, list[tuple[int, int]]] = {}
    for op in ops:
        for index in range(operand_count(op)):
            if (value := operand(op, index)) not in own:
                found.setdefault(value, []).append((op, index))
    return found
