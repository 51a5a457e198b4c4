"""`omp.cancel` and `omp.cancellation_point`, and the constructs that they end."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.libomp import Cancellation
from lowering.mlir_ir.nodes import Region
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.base import Cancellable, cancellable_scope


@contextmanager
def cancellable(b: Builder, kind: Cancellation) -> Iterator[None]:
    """Lets cancellation of this kind jump to the end of the `with`, through the clean-ups in between."""
    with b.exit_point("omp.cancelled") as exit, b.within(Cancellable(kind, exit)):
        yield


@contextmanager
def cancellable_team(b: Builder, forker: Builder) -> Iterator[None]:
    with runtime_of(b).cancellable_team(forker), cancellable(b, Cancellation.PARALLEL):
        yield


def may_cancel(*regions: Region) -> bool:
    """Cancellation is closely nested in what it ends, so only the regions' own operations matter."""
    return any(region.find("omp.cancel", "omp.cancellation_point") for region in regions)


class LowerCancel(Pattern):
    """Requests cancellation and leaves the construct. With a false `if`, it only looks for a request."""

    op_name = "omp.cancel"

    def rewrite(self, op: Construct, b: Builder) -> None:
        condition = op.value("if_expr")
        runtime_of(b).cancel(_ended_by(op, b), True if condition is None else condition)


class LowerCancellationPoint(Pattern):
    """Leaves the construct if its cancellation was requested."""

    op_name = "omp.cancellation_point"

    def rewrite(self, op: Construct, b: Builder) -> None:
        runtime_of(b).cancel(_ended_by(op, b), False)


def _ended_by(op: Construct, b: Builder) -> Cancellable:
    name = op.enum("cancel_directive") or ""
    if (scope := cancellable_scope(b, Cancellation[name.upper()])) is None:
        raise op.error(f"'{op.name}' is not closely nested in the '{name}' construct that it ends")
    return scope
