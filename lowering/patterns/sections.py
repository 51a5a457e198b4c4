"""`omp.sections`."""

from contextlib import nullcontext

from lowering.abi.common import IdentFlag
from lowering.abi.libomp import Cancellation
from lowering.patterns.cancel import cancellable, may_cancel
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.data.reduction import ReductionClause, reduced
from lowering.patterns.data.shared_copies import outliving_tasks
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors


class LowerSections(Pattern):
    """Deals the sections out to the team's threads in turn."""

    op_name = "omp.sections"

    def rewrite(self, op: Construct, b: Builder) -> None:
        runtime = runtime_of(b)
        sections = [Construct(section).region for section in op.region.ops[:-1]]
        cancels, private = may_cancel(*sections), PrivateClause.of(op, b.unit)
        with (
            privatized(b, private) as copies,
            reduced(b, ReductionClause.of(op, b.unit), Contributors.TEAM) as partials,
            outliving_tasks(b, op, private),
            runtime.work(IdentFlag.SECTIONS, len(sections)),
            cancellable(b, Cancellation.SECTIONS) if cancels else nullcontext(),
        ):
            number, size = runtime.thread_number(), runtime.team_size()
            for index, section in enumerate(sections):
                with b.if_(b.compare("eq", b.urem(index, size), number), "omp.section"):
                    # Each section repeats the construct's arguments.
                    b.inline(section, *copies, *(p.copy for p in partials), name="omp.section.region")
        if not op.flag("nowait"):
            runtime.barrier(IdentFlag.SECTIONS_BARRIER, ends=Cancellation.SECTIONS if cancels else None)
