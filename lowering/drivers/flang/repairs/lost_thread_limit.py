"""Before OpenMP 5.1, Flang drops the `thread_limit` of a combined `target teams` that also has `num_teams`.

Nothing is left of its expression. From 5.1 on it goes to the `target` too, so the file is read as that.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import NeedsVersion, Repair, Stage


def _ask_for_later_version(teams: Op) -> bool:
    if not teams.group("num_teams_upper") or teams.group("thread_limit") or teams.parent.name != "omp.target":
        return False
    if any(target.group("thread_limit") for target in teams.module.find("omp.target")):
        return False
    for directive in teams.module.directives:
        if directive.words[:2] == ("target", "teams") and all(
            map(directive.named, ("NumTeams", "ThreadLimit"))
        ):
            raise NeedsVersion(*teams.error("Flang 22 loses a `thread_limit` in this file").diagnostics)
    return False


REPAIR = Repair(Stage.HLFIR, ("omp.teams",), _ask_for_later_version)
