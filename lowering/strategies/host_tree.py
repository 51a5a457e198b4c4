"""Combining a large team's reduction in pairs, up a tree, so that one thread is left to touch the original.

The tree is libomp's, and is a barrier. So it serves only constructs that end in one.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from mlir import ir

from lowering.abi import common, libomp
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import call_helper, helper
from lowering.strategies.host_cancellation import is_enabled
from lowering.strategies.partials import Partial
from lowering.strategies.tool_events import has_tool

SMALLEST_TEAM = 16
"""From here on, the steps up the tree and down again are fewer than the threads' turns at the original."""
_LOCK = ".reduction.tree"


@contextmanager
def gathered(runtime: Runtime, partials: Sequence[Partial]) -> Iterator[None]:
    """Runs its body unless another thread has taken this one's shares."""
    b = runtime.b
    with b.exit_point("omp.reduction.handed_on") as handed_on:
        with b.if_(b.compare("uge", runtime.team_size(), SMALLEST_TEAM), "omp.reduction.tree"):
            types = [each.value_type for each in partials]
            functions = tuple(each.combining_function(b) for each in partials)
            values = [
                b.load(p.copy, type) if type is not None else p.copy
                for p, type in zip(partials, types, strict=True)
            ]
            emit, parameters = partial(_gather, runtime, functions, types), (value.type for value in values)
            name, results = b.unit.shared(
                ("tree", functions),
                lambda: helper(
                    b.unit, b.unit.unique_name("omp.reduction.tree"), emit, *parameters, attribute="no_inline"
                ),
            )
            outcome = b.call_function(name, values, results).result
            b.leave_if(b.compare("eq", b.extract(outcome, b.types.i1, 0), 0), handed_on)
            for index, (each, type) in enumerate(zip(partials, types, strict=True), 1):
                if type is not None:
                    b.store(b.extract(outcome, type, index), each.copy)
        yield


def _gather(
    runtime: Runtime, functions: Sequence[str], types: Sequence[ir.Type | None], b: Builder, *values: Value
) -> Value:
    """Gives whether this thread is the root, and then its shares."""
    pointer = b.types.ptr
    addresses = [
        b.spill(value) if type is not None else value for value, type in zip(values, types, strict=True)
    ]
    pair, _ = helper(
        b.unit, b.unit.unique_name("omp.reduction.pair"), partial(_pair, functions), pointer, pointer
    )
    is_root = call_helper(
        b,
        "omp.reduction.climb",
        lambda inner, *rest: _climb(type(runtime)(inner), *rest),
        b.spill_all(addresses),
        b.address_of(pair),
    ).result
    outcome = b.insert(b.poison(b.types.struct(each.type for each in (is_root, *values))), is_root, 0)
    for index, (address, type_) in enumerate(zip(addresses, types, strict=True), 1):
        outcome = b.insert(outcome, b.load(address, type_), index) if type_ is not None else outcome
    return outcome


def _pair(functions: Sequence[str], b: Builder, *lists: Value) -> None:
    pointer = b.types.ptr
    for index, function in enumerate(functions):
        b.call_function(function, [b.load(b.gep(each, pointer, index), pointer) for each in lists])


def _climb(runtime: Runtime, addresses: Value, combiner: Value) -> Value:
    """A cancelled team may lack threads, and a tool would hear of a barrier that the program has not."""
    b = runtime.b
    is_left = b.spill(b.constant(1, b.types.i1))
    with b.if_(b.compare("eq", b.either(is_enabled(b), has_tool(b)), 0), "omp.reduction.climb"):
        lock, thread = runtime.lock(_LOCK), b.call(common.GLOBAL_THREAD_NUM, None)
        answer = b.call(libomp.REDUCE, runtime.ident(), thread, 1, 0, addresses, combiner, lock)
        b.store(b.materialize(is_root := b.compare("ne", answer, 0)), is_left)
        with b.if_(is_root, "omp.reduction.root"):
            b.run(libomp.END_REDUCE, runtime.ident(), thread, lock)
    return b.load(is_left, b.types.i1)
