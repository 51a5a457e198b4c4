"""`omp.barrier`, `omp.flush` and `omp.critical`."""

from lowering.abi.common import IdentFlag
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of


class LowerBarrier(Pattern):
    """Waits for the whole team."""

    op_name = "omp.barrier"

    def rewrite(self, op: Construct, b: Builder) -> None:
        runtime_of(b).barrier(IdentFlag.EXPLICIT_BARRIER)


class LowerFlush(Pattern):
    """Orders all of the thread's accesses to memory."""

    op_name = "omp.flush"

    def rewrite(self, op: Construct, b: Builder) -> None:
        op.accept("varList")  # Flushing everything flushes these.
        b.fence("seq_cst")


class LowerCritical(Pattern):
    """Runs the region under the lock of its name."""

    op_name = "omp.critical"

    def rewrite(self, op: Construct, b: Builder) -> None:
        name = op.text("name")
        hint = b.unit.lookup(name, "omp.critical.declare", op).integer("hint") if name else None
        with runtime_of(b).critical(name or "", hint or 0):
            b.inline(op.region, name="omp.critical.region")
