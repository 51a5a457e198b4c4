"""The `linear` clause of loops."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mlir import ir

from lowering.mlir_ir.nodes import redirect
from lowering.mlir_ir.types import Value
from lowering.patterns.loops.dimension import Iteration
from lowering.patterns.loops.wrapper import LoopPlan
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.strategies import runtime_of
from lowering.strategies.schedules import Span


class _LinearItem(NamedTuple):
    original: Value
    copy: Value
    start: Value
    step: Value


def add_linear(op: Construct, b: Builder, plan: LoopPlan) -> None:
    """Gives each iteration its own value of every linear variable, and the original the last one's."""
    originals, steps, types = (
        op.values("linear_vars"),
        op.values("linear_step_vars"),
        op.items("linear_var_types"),
    )
    if not originals:
        return
    if not len(originals) == len(steps) == len(types):
        raise op.error("each linear variable needs a step, and a type in 'linear_var_types'")
    items = [_privatize(op, b, plan, *item) for item in zip(originals, steps, types, strict=True)]
    if any(wrapper.name == "omp.wsloop" for wrapper in plan.wrappers):
        runtime_of(b).barrier()  # Every thread reads the start before the last iteration replaces it.

    @contextmanager
    def set_values(iteration: Iteration) -> Iterator[None]:
        for item in items:
            offset = b.mul(b.resize(iteration.number, item.start.type, signed=False), item.step)
            b.store(b.materialize(b.add(item.start, offset)), item.copy)
        yield

    @contextmanager
    def copy_out(span: Span) -> Iterator[Span]:
        yield span
        with b.if_(_holds_last(b, span, plan.nest(b).trips), "omp.linear.last"):
            for item in items:
                b.store(b.load(item.copy, item.start.type), item.original)

    plan.around_iteration.append(set_values)
    plan.splitters.append(copy_out)


def _privatize(
    op: Construct, b: Builder, plan: LoopPlan, original: Value, step: Value, declared: ir.Attribute
) -> _LinearItem:
    type = declared.value if isinstance(declared, ir.TypeAttr) else None
    if not isinstance(type, ir.IntegerType) or not b.types.is_pointer(original.type):
        raise op.error("a linear variable must be the address of an integer")
    b.frame.holds_storage = True
    copy = b.cast_pointer(b.alloca(type), original.type)
    # Unlike other private variables, this one has no argument in the region: the body names the original.
    redirect(plan.nest_op.outside_uses().get(original, ()), copy)
    return _LinearItem(original, copy, b.load(original, type), b.resize(step, type))


def _holds_last(b: Builder, span: Span, trips: Int) -> Int:
    reaches_end = b.both(b.compare("ult", span.start, span.stop), b.compare("eq", span.stop, trips))
    return b.both(reaches_end, b.compare("eq", b.urem(b.sub(b.sub(trips, 1), span.start), span.stride), 0))
