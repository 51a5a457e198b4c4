"""Lowering together the parallel regions of a host module that differ only in their plain code."""

from collections.abc import Hashable, Sequence

from lowering.patterns.last_barrier import leave_barrier_to_the_join
from lowering.patterns.recursion import CallGraph
from lowering.rewrite import native
from lowering.rewrite.construct import Construct
from lowering.rewrite.frame import inherited_attributes
from lowering.rewrite.native import Handle
from lowering.rewrite.skeleton import Scanner, Skeleton
from lowering.rewrite.template import Template
from lowering.rewrite.unit import Unit

SMALLEST_GROUP = 3
"""A template costs about as much as lowering two regions."""

# The patterns of these neither read nor change the plain code inside, unless they have one of the clauses.
_DIRECTIVES = (
    *("omp.barrier", "omp.critical", "omp.flush", "omp.loop_nest", "omp.masked", "omp.master"),
    *("omp.ordered.region", "omp.section", "omp.sections", "omp.single", "omp.wsloop"),
)
_CLAUSES = ("allocate_vars", "copyprivate_vars", "linear_vars")


def lower_repeats(unit: Unit, regions: Sequence[Handle]) -> None:
    """Takes `omp.parallel` operations that lie directly in functions. Rare ones stay for the driver."""
    scanner = Scanner(unit, _DIRECTIVES)
    groups: dict[Hashable, list[Skeleton]] = {}
    for op in regions:
        function = native.parent_op(op)
        if native.has_debug_scope(function):  # Copies keep the template's lines, which a debugger would show.
            continue
        if CallGraph.of(unit).may_recurse(native.symbol_name(function)):  # It may keep less on its stack.
            continue
        leave_barrier_to_the_join(unit, op)
        if skeleton := scanner.scan(op):
            groups.setdefault((inherited_attributes(function), *skeleton.key), []).append(skeleton)
    for group in groups.values():
        if len(group) < SMALLEST_GROUP or any(_reads_code(Construct(op)) for op in group[0].directives):
            continue
        template = Template(unit, scanner, group[0])
        # After an error the patterns get every region, so that each is told what is wrong with it.
        for skeleton in () if unit.errors else group:
            template.replace(skeleton)
        template.erase()


def _reads_code(op: Construct) -> bool:
    return any(map(op.positions, _CLAUSES)) or op.enum("reduction_mod") not in (None, "defaultmod")
