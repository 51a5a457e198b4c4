"""`omp.barrier`."""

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
