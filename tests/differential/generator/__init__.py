"""A Hypothesis strategy for programs that are valid and free of races by construction."""

from hypothesis import strategies as st

from tests.differential.generator import offload, sequential, tasks, teams
from tests.differential.generator.scope import Choices, Scope
from tests.differential.syntax import Program


@st.composite
def programs(draw, *, offloads):
    """With `offloads`, most of the program is in target regions."""
    g = Choices(draw, (*sequential.RULES, *teams.RULES, *tasks.RULES, *offload.RULES), offloads)
    sizes = 24, 1, *(g.size() for _ in range(g.integer(1, 3)))
    variables = tuple(map(g.variable, sizes))
    storage = [g.pick(("stack", "stack", "heap", "global")) for _ in variables]
    scope = Scope(variables, variables)
    if offloads:
        body = g.pick((offload.target,) * 6 + (offload.resident, offload.targets_among_tasks))(g, scope)
    else:
        ways = *(teams.parallel,) * 5, *(teams.league, sequential.block) * 2, offload.targets_among_tasks
        body = g.pick((*ways, offload.resident))(g, scope)
    return Program(tuple(zip(variables, storage, strict=True)), (*body, *sequential.block(g, scope, 0, 1)))
