"""`omp.teams`."""

from lowering.patterns.privatization import PrivateClause, privatized
from lowering.patterns.reduction import ReductionClause, reduced
from lowering.patterns.repeats import emit_or_copy
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors, LeagueShape


class LowerTeams(Pattern):
    """Runs the region on the first thread of each team of a league."""

    op_name = "omp.teams"

    def rewrite(self, op: Construct, b: Builder) -> None:
        with runtime_of(b).league(league_shape(op)) as leader:
            emit_or_copy(op, leader, _emit_leader)


def _emit_leader(op: Construct, b: Builder) -> None:
    with (
        privatized(b, PrivateClause.of(op, b.unit)),
        reduced(b, ReductionClause.of(op, b.unit), Contributors.LEAGUE),
    ):
        b.inline(op.region, name="omp.teams.region")


def league_shape(teams: Construct) -> LeagueShape:
    return LeagueShape(*map(teams.value, ("if_expr", "num_teams_lower", "num_teams_upper", "thread_limit")))
