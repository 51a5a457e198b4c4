"""`omp.teams`."""

from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.data.reduction import ReductionClause, reduced
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors, LeagueShape


class LowerTeams(Pattern):
    """Runs the region on the first thread of each team of a league."""

    op_name = "omp.teams"

    def rewrite(self, op: Construct, b: Builder) -> None:
        private, reductions = PrivateClause.of(op, b.unit), ReductionClause.of(op, b.unit)
        with (
            runtime_of(b).league(league_shape(op)._replace(may_create_tasks=_may_create_tasks(op))) as leader,
            privatized(leader, private),
            reduced(leader, reductions, Contributors.LEAGUE),
        ):
            leader.inline(op.region, name="omp.teams.region")


def league_shape(teams: Construct) -> LeagueShape:
    condition, least, most, limit = map(
        teams.value, ("if_expr", "num_teams_lower", "num_teams_upper", "thread_limit")
    )
    return LeagueShape(condition, least, most, limit)


def _may_create_tasks(teams: Construct) -> bool:
    forked = {op for parallel in teams.nested("omp.parallel") for op in parallel.nested()}
    ops = (op for op in teams.nested("omp.task", "llvm.call", "llvm.invoke") if op not in forked)
    return any(not (op.callee or "").startswith(LIBRARY_PREFIX) for op in ops)
