"""`omp.teams`."""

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
            runtime_of(b).league(league_shape(op)) as leader,
            privatized(leader, private),
            reduced(leader, reductions, Contributors.LEAGUE),
        ):
            leader.inline(op.region, name="omp.teams.region")


def league_shape(teams: Construct) -> LeagueShape:
    return LeagueShape(*map(teams.value, ("if_expr", "num_teams_lower", "num_teams_upper", "thread_limit")))
