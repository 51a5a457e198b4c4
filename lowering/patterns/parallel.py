"""`omp.parallel`."""

from contextlib import nullcontext

from lowering.abi.common import ProcBind
from lowering.patterns.cancel import cancellable_team, may_cancel
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.data.reduction import ReductionClause, reduced
from lowering.patterns.data.shared_copies import outliving_tasks
from lowering.patterns.loops.binding import ForkedRegion
from lowering.patterns.loops.last_barrier import leave_barrier_to_the_join
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors, TeamShape


class LowerParallel(Pattern):
    """Outlines the region and runs it on a new team."""

    op_name = "omp.parallel"

    def rewrite(self, op: Construct, b: Builder) -> None:
        binding = op.enum("proc_bind_kind")
        shape = TeamShape(
            op.value("if_expr"), op.number("num_threads"), ProcBind[binding.upper()] if binding else None
        )
        leave_barrier_to_the_join(b.unit, op)
        private = PrivateClause.of(op, b.unit)
        with (
            runtime_of(b).team(shape) as member,
            member.within(ForkedRegion.of(op, b)),
            privatized(member, private),
            reduced(member, ReductionClause.of(op, b.unit), Contributors.TEAM),
            outliving_tasks(member, op, private),
            cancellable_team(member, b) if may_cancel(op.region) else nullcontext(),
        ):
            member.inline(op.region, name="omp.parallel.region")
