"""What a worksharing loop can know about the parallel region that it lies directly in."""

from typing import NamedTuple, Self

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies.schedules import Binding


class ForkedRegion(NamedTuple):
    """A scope around the code of a parallel region."""

    bindings: dict[Handle, Binding]
    """For each of its own `omp.wsloop` operations that names a schedule."""

    @classmethod
    def of(cls, parallel: Construct, forker: Builder) -> Self:
        """Call it before inlining the region, which cuts its blocks apart."""
        loops = forker.unit.of_kind(parallel.region.ops, "omp.wsloop")
        scheduled = enumerate(op for op in loops if native.attribute(op, b"schedule_kind"))
        return cls({op: Binding(forker, n, stack.is_on_cycle(native.block_of(op))) for n, op in scheduled})


def binding_of(wsloop: Construct, b: Builder) -> Binding | None:
    """None also where a thread could start the loop again while others are still in it."""
    region = b.enclosing(ForkedRegion)
    binding = region.bindings.pop(wsloop.handle, None) if region else None
    return None if binding and binding.repeats and wsloop.flag("nowait") else binding
