"""What `omp.wsloop`, `omp.simd` and the other loop wrappers share, alone or composed."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from itertools import pairwise

from lowering.abi.python_calls import STOPPABLE
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.descriptors import descriptor_rank
from lowering.patterns.loops.dimension import Iteration
from lowering.patterns.loops.nest import LoopNest
from lowering.patterns.loops.strips import until_failure
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies.schedules import Span


@dataclass
class LoopPlan:
    """What the wrappers of one nest ask for, outermost first."""

    wrappers: list[Construct]
    nest_op: Construct
    splitters: list[Callable[[Span], AbstractContextManager[Span]]] = field(default_factory=list)
    """Each runs its body for the parts of a span that fall to the running team or thread."""
    around_iteration: list[Callable[[Iteration], AbstractContextManager[None]]] = field(default_factory=list)
    emit: Callable[[Builder], None] | None = None
    """Emits the loops in place of the usual single pass, as a scan must."""
    _nest: LoopNest | None = None

    def nest(self, b: Builder) -> LoopNest:
        """The trip counts are computed where this is first asked for."""
        if self._nest is None:
            self._nest = LoopNest.of(self.nest_op, b)
        return self._nest


class LoopWrapper(Pattern):
    """Lowers a nest with all its wrappers: each sets up its data, and then the loops are emitted once."""

    @abstractmethod
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> AbstractContextManager[Builder]:
        """Surrounds the loops with this wrapper's code, and adds to `plan` how it divides them.

        Gives the builder for what lies inside.
        """

    def rewrite(self, op: Construct, b: Builder) -> None:
        plan = _plan(op)
        for outer, inner in pairwise(plan.wrappers):
            _chain_reductions(outer, inner)
        with ExitStack() as scopes:
            for wrapper in plan.wrappers:
                pattern = self if wrapper is op else b.unit.patterns.pattern(wrapper.name)
                if not isinstance(pattern, LoopWrapper):
                    raise wrapper.error(f"'{wrapper.name}' cannot be lowered here")
                b = scopes.enter_context(pattern.wrap(wrapper, b, plan))
            plan.emit(b) if plan.emit else _emit_loops(b, plan)
        for inner in (*plan.wrappers[1:], plan.nest_op):
            b.unit.report_unread(inner)


def _plan(outermost: Construct) -> LoopPlan:
    ops = [outermost]
    while ops[-1].name != "omp.loop_nest":  # The verifier allows a wrapper nothing else inside.
        ops.append(Construct(ops[-1].region.entry.first))
    return LoopPlan(ops[:-1], ops[-1])


def _chain_reductions(outer: Construct, inner: Construct) -> None:
    """Where both wrappers reduce one variable, the inner one combines into the outer one's copy.

    A front end may name the original on both. For an array, Flang gives each a temporary descriptor of it.
    """
    positions, outer_positions = (wrapper.positions("reduction_vars") for wrapper in (inner, outer))
    if not positions or not outer_positions:
        return
    originals = [outer.operand(position) for position in outer_positions]
    is_repeated = inner.symbols("reduction_syms") == outer.symbols("reduction_syms")
    for index, position in enumerate(positions):
        original = inner.operand(position)
        if is_repeated and _is_temporary(original) and _is_temporary(originals[index]):
            original = originals[index]
        if original in originals:
            copy = outer.arguments("reduction_vars")[originals.index(original)]
            inner.set_operand(position, copy)


def _is_temporary(address: Value) -> bool:
    source = Op.defining(address, "llvm.alloca")
    if source is None or source.flag("bindc_name"):
        return False
    return descriptor_rank(source.type("elem_type")) is not None


def _emit_loops(b: Builder, plan: LoopPlan) -> None:
    nest = plan.nest(b)
    with ExitStack() as loops:
        span = Span(0, nest.trips)
        stopped = loops.enter_context(b.exit_point("omp.stopped")) if plan.nest_op.flag(STOPPABLE) else None
        for splitter in plan.splitters:
            span = loops.enter_context(splitter(span))
        if stopped:
            span = loops.enter_context(until_failure(b, span, stopped))
        iteration = loops.enter_context(nest.iterations(b, span))
        for hook in plan.around_iteration:
            loops.enter_context(hook(iteration))
        b.inline(nest.body, *loops.enter_context(nest.inner_loops(b, iteration)), name="omp.loop.region")
