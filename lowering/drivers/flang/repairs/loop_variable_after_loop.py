"""Flang makes the variables of a `loop` construct private, and OpenMP makes them lastprivate.

By now Flang has turned the construct into others, so it is recognized in the parse tree.
"""

from functools import reduce

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import fortran_name, unique_name, visible_declaration
from lowering.drivers.flang.repairs.stage import Repair, Stage

_LOOP_WORDS = {"do", "simd", "distribute", "taskloop", "loop"}
_LESS, _GREATER = "2 : i64", "4 : i64"


def _copy_out(nest: Op) -> bool:
    construct = [op for op in (nest, *nest.ancestors) if op.mlir.location == nest.mlir.location][-1]
    originals = {index: op for index in nest.body.arguments if (op := _original(index, construct))}
    originals = {index: op for index, op in originals.items() if _is_read_next(op, construct)}
    if not originals or construct.name == "omp.target" or not (directive := _loop_directive(nest)):
        return False
    b = Builder.before(nest.body.first)
    bounds = zip(nest.body.arguments, nest.group("loop_upper_bounds"), nest.group("loop_steps"), strict=True)
    steps = {index: _step(b, index, upper, step) for index, upper, step in bounds}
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


def _loop_directive(nest: Op) -> Directive | None:
    directives = [each for each in nest.module.directives if not _LOOP_WORDS.isdisjoint(each.words)]
    nests = nest.module.in_order(nest.name)
    found = directives[nests.index(nest)] if len(nests) == len(directives) else None
    return found if found and "loop" in found.words else None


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
