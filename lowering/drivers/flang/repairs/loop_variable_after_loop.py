"""Flang makes the variables of a `loop` construct private, and OpenMP makes them lastprivate.

By now Flang has turned the construct into others, so it is recognized in the parse tree.
"""

from functools import reduce

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import fortran_name, unique_name, visible_declaration
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage

_LOOP_WORDS = {"do", "simd", "distribute", "taskloop", "loop"}
_LESS, _GREATER = "2 : i64", "4 : i64"


def _copy_out(nest: Op) -> bool:
    leaves = (op for op in (nest, *nest.ancestors) if op.mlir.location == nest.mlir.location)
    construct = [op for op in leaves if op.name != "omp.target"][-1]
    originals = {index: op for index in nest.body.arguments if (op := _original(index, construct))}
    originals = {
        index: op for index, op in originals.items() if _is_read_next(op, construct) or _is_mapped_back(op)
    }
    if not originals or not (directive := _loop_directive(nest)):
        return False
    b = Builder.before(nest.body.first)
    bounds = zip(nest.body.arguments, nest.group("loop_upper_bounds"), nest.group("loop_steps"), strict=True)
    steps = {index: _step(b, index, _usable(upper), _usable(step)) for index, upper, step in bounds}
    is_last = reduce(
        lambda one, other: b.op("arith.andi", (one, other), ("i1",)).result,
        (ends for _, ends in steps.values()),
    )
    with b.if_(is_last) as last:
        for index, original in originals.items():
            if not directive.gives("Private", fortran_name(original)):
                last.store(last.convert(steps[index][0], original.result.type.inner), original.result)
    return True


def _original(index: Value, construct: Op) -> Op | None:
    stores = (user for user in index.users if user.name in ("hlfir.assign", "fir.convert"))
    store = next((op if op.name == "hlfir.assign" else op.result.users[0] for op in stores), None)
    copy = store.operands[-1].defined_by("hlfir.declare") if store else None
    return visible_declaration(unique_name(copy), construct) if copy else None


def _is_read_next(variable: Op, construct: Op) -> bool:
    """Most loop variables are set again before anything reads them, or never used."""
    users = {user for result in variable.results for user in result.users if not user.name.startswith("omp.")}
    around = {op for user in users for op in (user, *user.ancestors)}
    for start in (construct, *construct.ancestors):
        op = start.next
        while op and op not in around:
            op = op.next
        if op:
            inside = (each for each in (op, *op.nested()) if each in users)
            return next(inside).name not in ("hlfir.assign", "fir.store")
        if start.parent == variable.parent:
            break
    return False


def _is_mapped_back(variable: Op) -> bool:
    target = variable.parent
    pairs = (
        zip(target.group("map_vars"), target.arguments("map_vars"), strict=True)
        if target.name == "omp.target"
        else ()
    )
    return any(own == variable.operands[0] and "from" in maps.flags(map.owner) for map, own in pairs)


def _loop_directive(nest: Op) -> Directive | None:
    """A nest that counts in `index` comes from a `do concurrent`."""
    nests = [op for op in nest.module.in_order(nest.name) if op.body.arguments[0].type.kind != "index"]
    if nest not in nests or not any("loop" in each.words for each in nest.module.directives):
        return None
    found = directive_of(nest, nests, lambda each: not _LOOP_WORDS.isdisjoint(each.words))
    return found if "loop" in found.words else None


def _usable(bound: Value) -> Value:
    """Only the loop itself may use a bound that the host has evaluated."""
    evaluated = (
        []
        if bound.definition or bound.owner.name != "omp.target"
        else bound.owner.arguments("host_eval_vars")
    )
    if bound not in evaluated:
        return bound
    return maps.value_inside(bound.owner, bound.owner.group("host_eval_vars")[evaluated.index(bound)])


def _step(b: Builder, index: Value, upper: Value, step: Value) -> tuple[Value, Value]:
    """The next value, and whether that is beyond the end."""

    def compare(predicate: str, left: Value, right: Value) -> Value:
        return b.op("arith.cmpi", (left, right), ("i1",), predicate=predicate).result

    following = b.op("arith.addi", (index, step), (index.type,)).result
    descends = compare(_LESS, step, b.constant(0, step.type))
    return following, b.select(
        descends, compare(_LESS, following, upper), compare(_GREATER, following, upper)
    )


REPAIR = Repair(Stage.HLFIR, ("omp.loop_nest",), _copy_out)
