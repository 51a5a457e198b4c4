"""Marking the operations that would end the process, and making them harmless."""

from collections.abc import Sequence

from mlir import ir

from lowering.execution.jit.record import Site, name_of
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter, Int, constant_value

RAISE_IF = "lowering.raise_if"
"""Takes a condition, and `i64`s to show. Its attributes are the fields of a `Site`."""

LOOP_WRAPPERS = ("omp.wsloop", "omp.simd", "omp.distribute", "omp.taskloop", "omp.loop")
_MOST_THREADS = 8192


def raise_if(
    e: Emitter,
    condition: Int,
    exception: type[Exception] | str,
    message: str,
    shown: Sequence[tuple[str, Value]] = (),
) -> Op:
    """`exception` may be the names of its classes. Each value that is `shown` comes with its kind."""
    classes = exception if isinstance(exception, str) else name_of(exception)
    texts = {"classes": classes, "message": message, "shown": "".join(kind for kind, _ in shown)}
    attributes = {key: ir.StringAttr.get(text, e.location.context) for key, text in texts.items()}
    operands = [e.materialize(condition, e.types.i1), *(value for _, value in shown)]
    return Op.of(e.create(RAISE_IF, operands, attributes=dict(attributes)))


def site_of(op: Op) -> Site:
    classes, message, shown = (op.text(key) or "" for key in ("classes", "message", "shown"))
    return Site(classes.split(), message, source_location(op.location), shown)


def add_checks(types: Types, ops: Census) -> None:
    for op in ops.find("llvm.sdiv", "llvm.srem", "llvm.udiv", "llvm.urem"):
        if op.parent.name != "llvm.mlir.global":
            _check_division(Emitter.before(types, op), op, op.name)
    for op in ops.find("omp.loop_nest"):
        _check_steps(types, op)


def check_team_sizes(types: Types, ops: Census, *, in_kernels: bool) -> None:
    """libomp ends the process if the system refuses it a thread."""
    for op in ops.find("omp.parallel"):
        threads = op.value("num_threads")
        if threads is None or not (in_kernels or all(outer.name != "omp.target" for outer in op.ancestors)):
            continue
        e = Emitter.before(types, op)
        is_excessive = e.compare("sgt", wide := e.widen(threads), _MOST_THREADS)
        if is_excessive is not False:
            message = f"a team can have {_MOST_THREADS} threads at most, not {{}}"
            raise_if(e, is_excessive, ValueError, message, [("i", e.materialize(wide))])


def _check_division(e: Emitter, op: Op, name: str) -> None:
    dividend, divisor = op.operands
    if constant_value(divisor) not in (None, 0, -1) or not (bits := _lane_bits(divisor.type)):
        return
    is_bad = _equals(e, divisor, 0)
    raise_if(e, _in_any_lane(e, is_bad), ZeroDivisionError, "integer division by zero")
    if name in ("llvm.sdiv", "llvm.srem"):
        is_least = _equals(e, dividend, -(1 << bits - 1))
        overflows = e.compute("llvm.and", is_bad.type, is_least, _equals(e, divisor, -1))
        if name == "llvm.sdiv":  # The remainder is 0, as it is of a division by 1.
            raise_if(e, _in_any_lane(e, overflows), OverflowError, "the quotient does not fit in its type")
        is_bad = e.compute("llvm.or", is_bad.type, is_bad, overflows)
    harmless = e.compute("llvm.select", divisor.type, is_bad, _in_each_lane(e, 1, divisor.type), divisor)
    op.set_operand(1, harmless)


def _lane_bits(type: ir.Type) -> int | None:
    if isinstance(type, ir.VectorType):
        return None if type.scalable else _lane_bits(type.element_type)
    return ir.IntegerType(type).width


def _in_each_lane(e: Emitter, number: int, type: ir.Type) -> Value:
    if not isinstance(type, ir.VectorType):
        return e.constant(number, type)
    return e.compute("llvm.mlir.constant", type, value=e.types.attribute(f"dense<{number}> : {type}"))


def _equals(e: Emitter, value: Value, number: int) -> Value:
    type = value.type
    result = e.types.parse(f"vector<{type.shape[0]}xi1>") if isinstance(type, ir.VectorType) else e.types.i1
    equal = e.types.attribute("0 : i64")
    return e.compute("llvm.icmp", result, value, _in_each_lane(e, number, type), predicate=equal)


def _in_any_lane(e: Emitter, condition: Value) -> Value:
    if condition.type == e.types.i1:
        return condition
    return e.compute("llvm.intr.vector.reduce.or", e.types.i1, condition)


def _check_steps(types: Types, nest: Op) -> None:
    """Counting a loop's trips divides by its step."""
    outermost = nest
    while outermost.parent.name in LOOP_WRAPPERS:
        outermost = outermost.parent
    for step in nest.values("loop_steps"):
        is_evaluated_by_host = not Op.defining(step) and Block.defining(step).owner.name == "omp.target"
        if not constant_value(step) and not is_evaluated_by_host:
            e = Emitter.before(types, outermost)
            raise_if(e, e.compare("eq", step, 0), ValueError, "a loop's step is zero")
