"""For an array element or section in a reduction clause, Flang reduces the whole array.

A kernel then writes beyond what is mapped, and threads that reduce into different elements undo each other's
results. The other elements of a copy still hold the neutral value, so the combiner leaves out all that do.
"""

from lowering.drivers.flang.repairs.editing import reductions
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import declaration_of, recomputed, unique_name
from lowering.drivers.flang.repairs.stage import Repair, Stage

_CONCURRENT = ("omp.parallel", "omp.teams", "omp.task", "omp.taskloop")
_OF_A_TEAM = ("omp.wsloop", "omp.sections", "omp.loop")


def _spare_the_rest(op: Op) -> bool:
    items = [
        item
        for item in reductions.items_of(op)
        if item.clause == "reduction"
        and item.variable.type.data.kind == "array"
        and _neutral_value(item.declaration)
        and (variable := declaration_of(item.variable))
        and (_is_partly_mapped(variable, op) or _is_shared_with_others(variable, op))
    ]
    for item in items:
        item.use(_sparing(item.declaration))
    return bool(items)


def _is_partly_mapped(variable: Op, op: Op) -> bool:
    maps = (map for target in op.ancestors if target.name == "omp.target" for map in _maps(target))
    mapped = (declaration_of(map.operands[0]) for map in maps if _is_partial(map))
    return unique_name(variable) in (unique_name(each) for each in mapped if each)


def _is_shared_with_others(variable: Op, op: Op) -> bool:
    """Threads outside this reduction may be at work on the array."""
    if (
        op.name == "omp.simd"
        and op.parent.group("reduction_vars")
        and op.attribute("omp.composite") is not None
    ):
        op = op.parent  # The two must name the same declaration.
    around = [each for each in op.ancestors if each.name in _CONCURRENT]
    others = around[1:] if op.name in _OF_A_TEAM else around
    return not variable.is_inside(others[0]) if others else op.name == "omp.simd"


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
    other = [op for op in body if op.name == "fir.array_coor"][-1]
    steps = body[body.index(other) + 1 : -1]
    b = Builder.after(other)
    own, neutral = b.load(other.result), recomputed(b, neutral, lambda _: True, {})
    with b.if_(b.differ(own, b.convert(neutral, own.type))) as inner:
        for step in steps:
            inner.move_here(step)
    return copy


REPAIR = Repair(Stage.HLFIR, reductions.REDUCING, _spare_the_rest)
