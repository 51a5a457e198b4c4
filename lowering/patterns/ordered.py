"""`omp.ordered.region`, doacross `omp.ordered`, and what they need from their loop."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import reduce
from typing import NamedTuple

from lowering.abi import libomp
from lowering.abi.signature import Signature
from lowering.llvm.graphs import reached
from lowering.mlir_ir.nodes import Block, Region
from lowering.patterns.loops.dimension import Dimension, Iteration
from lowering.patterns.loops.wrapper import LoopPlan
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.host import HostRuntime
from lowering.strategies.schedules import Schedule

_CALLS = ("llvm.call", "llvm.invoke")
_PLAIN_CALLS = ("llvm.", "omp_")


class _OrderedLoop(NamedTuple):
    depth: int
    """The number of loops in a doacross nest; 0 for a loop with ordered regions."""
    is_sequential: bool
    """Whole iterations already run one after another, in order."""


def is_doacross(b: Builder, depth: int | None, plan: LoopPlan) -> bool:
    """Whether libomp tracks the dependences. It needs the bounds of every loop of the nest."""
    return 0 < (depth or 0) <= len(plan.nest_op.positions("loop_steps")) and runtime_of(b).tracks_dependences


@contextmanager
def ordered_loop(b: Builder, depth: int | None, plan: LoopPlan, schedule: Schedule) -> Iterator[Schedule]:
    """Prepares a worksharing loop whose `ordered` clause has this value, if any. Gives its schedule."""
    runtime = runtime_of(b)
    if depth is None:
        yield schedule
    elif is_doacross(b, depth, plan):
        with b.within(_OrderedLoop(depth, False)), _doacross(b, plan.nest(b).dimensions[:depth]):
            yield schedule._replace(modifier="monotonic")  # Else a thread could wait for its own future.
    else:
        ordering = runtime.ordering(schedule, sees_all_regions=depth > 0 or _shows_all(plan.nest_op.region))

        @contextmanager
        def in_turn(iteration: Iteration) -> Iterator[None]:
            with ordering.iteration(iteration.number), runtime.ordered() if depth else nullcontext():
                yield

        plan.around_iteration.append(in_turn)
        with b.within(_OrderedLoop(depth, depth > 0)):
            yield ordering.schedule


def _shows_all(body: Region) -> bool:
    """Whether no call can lead to an ordered region of this loop. An iteration may run only one."""
    closed = {op.block for op in body.find(LowerOrderedRegion.op_name)}

    def open_successors(block: Block) -> list[Block]:
        return [] if block in closed else block.successors

    passed = {body.entry} | reached([body.entry], open_successors)
    if all(block.successors for block in passed - closed):
        return True
    ops = (
        op for each in body.ops if each.name != LowerOrderedRegion.op_name for op in (each, *each.nested())
    )
    return all((op.callee or "").startswith(_PLAIN_CALLS) for op in ops if op.name in _CALLS)


@contextmanager
def _doacross(b: Builder, dimensions: tuple[Dimension, ...]) -> Iterator[None]:
    runtime, i64 = HostRuntime(b), b.types.i64
    has_trips = reduce(b.both, (b.compare("ne", dimension.trips, 0) for dimension in dimensions))
    with b.if_(b.both(has_trips, runtime.is_team_whole()), "omp.doacross"):
        bounds: list[Int] = []
        for dimension in dimensions:
            # libomp asserts that a loop which counts down has more than one iteration.
            step = b.select(b.compare("eq", dimension.trips, 1), 1, b.resize(dimension.step, i64))
            bounds += dimension.first, dimension.value_at(b, b.sub(dimension.trips, 1)), step
        listed = b.spill_all([b.resize(bound, i64) for bound in bounds])
        _run_among_threads(b, libomp.DOACROSS_INIT, len(dimensions), listed)
        yield
        _run_among_threads(b, libomp.DOACROSS_FINI)


def _run_among_threads(b: Builder, function: Signature, *arguments: Int) -> None:
    """One thread keeps the order by itself, and inside `teams` libomp asserts that there are more."""
    runtime = HostRuntime(b)
    with b.if_(b.compare("ugt", runtime.team_size(), 1), "omp.doacross.shared"):
        runtime.run(function, *arguments)


class LowerOrderedRegion(Pattern):
    """Runs the region in the order of the loop's iterations."""

    op_name = "omp.ordered.region"

    def rewrite(self, op: Construct, b: Builder) -> None:
        # A simd loop that holds one is not marked free of dependences, which keeps its lanes in order.
        if op.flag("par_level_simd") and b.enclosing(_OrderedLoop) is None:
            b.inline(op.region, name="omp.ordered.region")
            return
        with runtime_of(b).ordered():
            b.inline(op.region, name="omp.ordered.region")


class LowerDoacross(Pattern):
    """Waits for earlier iterations, or lets later ones go on. Vectors hold values of the loop variables."""

    op_name = "omp.ordered"

    def rewrite(self, op: Construct, b: Builder) -> None:
        loop, values = b.enclosing(_OrderedLoop), op.values("doacross_depend_vars")
        op.accept("doacross_num_loops")  # The verifier has compared it with the loop's clause.
        is_source = op.enum("doacross_depend_type") == "dependsource"
        if loop is None or not loop.depth:
            raise op.error("'omp.ordered' must be inside a loop whose 'ordered' clause has a parameter")
        if len(values) % loop.depth or not all(map(b.types.is_integer, values)):
            raise op.error(f"each dependence needs {loop.depth} integers")
        for start in range(0, 0 if loop.is_sequential else len(values), loop.depth):
            vector = b.spill_all(
                [b.resize(value, b.types.i64) for value in values[start : start + loop.depth]]
            )
            _run_among_threads(b, libomp.DOACROSS_POST if is_source else libomp.DOACROSS_WAIT, vector)
