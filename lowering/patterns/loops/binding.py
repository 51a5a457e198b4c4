"""What a worksharing loop can know about the parallel region that it lies directly in."""

from typing import NamedTuple, Self

from lowering.mlir_ir.nodes import Op
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies.schedules import Binding


class ForkedRegion(NamedTuple):
    """A scope around the code of a parallel region."""

    bindings: dict[Op, Binding]
    """For each of its own `omp.wsloop` operations that names a schedule or is ordered."""

    @classmethod
    def of(cls, parallel: Construct, forker: Builder) -> Self:
        """Call it before inlining the region, which cuts its blocks apart."""
        loops = parallel.region.find("omp.wsloop")
        scheduled = enumerate(op for op in loops if op.flag("schedule_kind") or op.integer("ordered") == 0)
        return cls({op: Binding(forker, n, stack.is_on_cycle(op.block)) for n, op in scheduled})


def binding_of(wsloop: Construct, b: Builder) -> Binding | None:
    """None also where a thread could start the loop again while others are still in it."""
    region = b.enclosing(ForkedRegion)
    binding = region.bindings.pop(wsloop, None) if region else None
    return None if binding and binding.repeats and wsloop.flag("nowait") else binding
