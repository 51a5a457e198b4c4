"""Puts a data race into words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import Access, Fault
from lowering.execution.vgpu.sites import Site
from lowering.execution.vgpu.wording import LARGEST_SCALAR, Finding, Scene, at, note, verb
from lowering.support.diagnostics import Diagnostic


class _Stamp(NamedTuple):
    time: int
    thread: int
    is_write: bool
    is_update: bool
    is_atomic: bool
    is_locked: bool

    @staticmethod
    def of(bits: int) -> "_Stamp":
        return _Stamp(
            bits >> layout.TIME_SHIFT,
            (bits & 0xFFFFFFFF) >> layout.THREAD_SHIFT,
            bool(bits & Access.WRITE),
            bool(bits & Access.BLIND),
            bool(bits & Access.ATOMIC),
            bool(bits >> layout.LOCK_SHIFT & layout.SEVERAL_LOCKS),
        )

    def does(self, what: str) -> str:
        how = " atomically" if self.is_atomic else " under a lock" if self.is_locked else ""
        return f"{'updates' if self.is_update else verb(self.is_write)} {what}{how}"


def is_of_a_counter(finding: Finding, variable: str) -> bool:
    """Each thread that runs a `simd` loop leaves the final value in its variable. Only a read could tell."""
    are_writes = all(_Stamp.of(bits).is_write for bits in (finding.size, finding.more))
    return are_writes and variable in finding.site.counters and variable in finding.other_site.counters


def is_of_a_temporary(scene: Scene, finding: Finding, variable: str) -> bool:
    """Whether threads just set a scalar, which is the mark of a missing private clause."""
    now, before = _Stamp.of(finding.size), _Stamp.of(finding.more)
    are_plain = not now.is_update and all(
        s.is_write and not (s.is_atomic or s.is_locked) for s in (now, before)
    )
    is_scalar = variable.isidentifier() and not scene.element(finding)
    return are_plain and is_scalar and finding.block.size <= LARGEST_SCALAR


def with_temporaries(first: Diagnostic, temporaries: Mapping[str, Site]) -> Diagnostic:
    """One finding for all of a kernel's. `first` is that of the first of them."""
    _, *others = temporaries
    listed = ", ".join(f"'{name}'" for name in others)
    notes = [note(f"data race on '{name}' here", temporaries[name]) for name in others]
    cure = note(f"make the variables private, as with private({', '.join(temporaries)})")
    return replace(
        first, message=f"{first.message}, and likewise {listed}", notes=(first.notes[0], *notes, cure)
    )


def race(scene: Scene, finding: Finding) -> Diagnostic:
    now, before, block = _Stamp.of(finding.size), _Stamp.of(finding.more), finding.block
    sites, team = (finding.site, finding.other_site), scene.team_at(before.time)
    variable, element = scene.names.variable(block, *sites), scene.element(finding)
    is_scalar = not element and (not block or block.size <= LARGEST_SCALAR or "%" in variable)
    cure = _cure(finding, now, before, variable, is_scalar=is_scalar, spans_teams=team != scene.state.team_id)
    earlier = f"{scene.who(before.thread, team)} {before.does('it')} here, with nothing to order the two"
    notes = [
        note(earlier, finding.other_site),
        *(scene.provenance(block) if block and not variable else []),
        note(cure),
    ]
    what = element or ("it" if is_scalar or variable else f"its byte {finding.address - block.start}")
    return at(
        finding.site,
        f"data race on {scene.names.of(block, *sites)}: {scene.who()} {now.does(what)}",
        notes=notes,
    )


def _cure(
    finding: Finding, now: _Stamp, before: _Stamp, variable: str, *, is_scalar: bool, spans_teams: bool
) -> str:
    is_one_line, is_mixed = finding.site.line == finding.other_site.line, now.is_write != before.is_write
    clause = "a reduction clause" + f" for '{variable}'" * bool(variable)
    if finding.fault is Fault.TEAM_RACE:
        return (
            f"add {clause}" + " to `teams`: one further in combines only the threads of a team" * spans_teams
        )
    if now.is_locked and before.is_locked and spans_teams:
        return f"`critical` and locks exclude only the threads of one team: use `atomic`, or add {clause}"
    if now.is_atomic or before.is_atomic or now.is_locked or before.is_locked:
        return "protect both accesses alike: both atomic, or both under one lock or critical name"
    if (now.is_update and before.is_update) or (is_one_line and is_scalar and is_mixed):
        return f"add {clause}, or make the update atomic"
    if is_one_line and is_mixed:
        return "iterations that depend on each other cannot be shared out: write to a second array"
    if is_one_line:
        return "make the variable private" + ", or let only one iteration write each element" * (
            not is_scalar
        )
    if spans_teams:
        return "no barrier spans teams: make the variable private, use atomics, or split the region"
    return "make the variable private, or put a barrier between the two accesses"
