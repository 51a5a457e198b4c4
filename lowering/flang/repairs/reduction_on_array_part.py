"""For an array element or section in a reduction clause, Flang reduces the whole array.

A kernel then writes beyond what is mapped. The other elements of each copy still hold the neutral value, so
there the combiner leaves out elements that do.
"""

from lowering.flang.repairs.editing import reductions
from lowering.flang.repairs.editing.builder import Builder
from lowering.flang.repairs.editing.module import Op, Value
from lowering.flang.repairs.editing.variables import declaration_of, recomputed, unique_name
from lowering.flang.repairs.stage import Repair, Stage


def _spare_unmapped(target: Op) -> bool:
    items = [
        item
        for op in target.nested(*reductions.REDUCING)
        for item in reductions.items_of(op)
        if item.variable.type.data.kind == "array" and _neutral_value(item.declaration)
    ]
    partly_mapped = {_name(map.operands[0]) for map in _maps(target) if _is_partial(map)} if items else set()
    items = [item for item in items if _name(item.variable) in partly_mapped - {None}]
    for item in items:
        item.use(_sparing(item.declaration))
    return bool(items)


def _name(value: Value) -> str | None:
    declaration = declaration_of(value)
    return unique_name(declaration) if declaration else None


def _maps(target: Op) -> list[Op]:
    return [map for value in target.group("map_vars") if (map := value.defined_by("omp.map.info"))]


def _is_partial(map: Op) -> bool:
    """The bounds of a whole array are the constant 0, and its extent less 1."""
    for bounds in (value.owner for value in map.group("bounds")):
        lower = bounds.group("lower_bound")[0].defined_by("arith.constant")
        upper = bounds.group("upper_bound")[0].defined_by("arith.subi")
        if not (lower and lower.attribute("value").value == 0 and upper):
            return True
        if upper.operands[0] not in bounds.group("extent"):
            return True
    return False


def _neutral_value(declaration: Op) -> Value | None:
    """What the recipe of an intrinsic operator assigns to the array."""
    init = declaration.blocks(reductions.INIT)[0]
    assigned = (op.operands[0] for op in declaration.nested("hlfir.assign"))
    return next((value for value in assigned if value.type.is_number and value.owner.block == init), None)


def _sparing(declaration: Op) -> Op:
    name = f"{declaration.text('sym_name')}.sparing"
    if known := declaration.module.symbols.get(name):
        return known
    copy = Builder.before(declaration).copy(declaration, symbol=name)
    neutral = _neutral_value(copy)
    assert neutral is not None
    body = [op for op in copy.nested("fir.do_loop") if op.body.first.name == "fir.array_coor"][-1].body.ops
    _, other, *steps = (op for op in body if op.name != "fir.result")
    b = Builder.after(other)
    own, neutral = b.load(other.result), recomputed(b, neutral, lambda _: True, {})
    with b.if_(b.differ(own, b.convert(neutral, own.type))) as inner:
        for step in steps:
            inner.move_here(step)
    return copy


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _spare_unmapped)
