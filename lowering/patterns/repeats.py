"""Lowering each arrangement of directives once, however many regions of a host module share it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit

if TYPE_CHECKING:
    from lowering.rewrite.template import Template

FEW_REGIONS = 8
"""A module's first regions are not compared with each other, so a small one pays nothing."""

# The patterns of these neither read nor change the plain code inside, unless they have one of the clauses.
_DIRECTIVES = frozenset(
    (
        *("omp.barrier", "omp.critical", "omp.distribute", "omp.flush", "omp.loop_nest", "omp.masked"),
        *("omp.master", "omp.ordered.region", "omp.section", "omp.sections", "omp.single", "omp.wsloop"),
    )
)
_CLAUSES = ("allocate_vars", "copyprivate_vars", "linear_vars")


@dataclass
class _Repeats:
    directives: frozenset[str]
    regions: int = 0
    seen: set[Hashable] = field(default_factory=set)
    templates: dict[Hashable, "Template | None"] = field(default_factory=dict)


def emit_or_copy(op: Construct, b: Builder, emit: Callable[[Construct, Builder], None]) -> None:
    """Does what `emit(op, b)` does. `b` is at the start of the function that the region is outlined to.

    The first region of each arrangement is lowered as usual, so that any message is about its code.
    """
    unit = b.unit
    repeats = unit.shared(_Repeats, lambda: _Repeats(_with_our_patterns(unit)))
    repeats.regions += 1
    # Copied code keeps the template's lines, which debug info and a kernel's remarks would show.
    if repeats.regions <= FEW_REGIONS or unit.errors or unit.target.is_gpu or b.frame.debug_scope is not None:
        return emit(op, b)
    from lowering.rewrite.skeleton import Skeleton, UnsupportedError
    from lowering.rewrite.template import Template

    try:
        skeleton = Skeleton(unit, op.handle, repeats.directives)
    except UnsupportedError:
        return emit(op, b)
    key = emit, len(unit.open_constructs), *b.frame.cache, *skeleton.key
    if key in repeats.seen and key not in repeats.templates:
        is_blind = not any(_has_clause_that_reads_code(Construct(each)) for each in skeleton.ops)
        repeats.templates[key] = Template.make(op, b, repeats.directives, emit) if is_blind else None
    if template := repeats.templates.get(key):
        template.fill(b, skeleton)
        op.accept(*template.clauses_read)
    else:
        repeats.seen.add(key)
        emit(op, b)


def _with_our_patterns(unit: Unit) -> frozenset[str]:
    """A caller's pattern may do anything with the code inside."""
    return frozenset(name for name in _DIRECTIVES if name not in unit.patterns or unit.patterns[name].is_ours)


def _has_clause_that_reads_code(op: Construct) -> bool:
    return any(map(op.positions, _CLAUSES)) or op.enum("reduction_mod") not in (None, "defaultmod")
