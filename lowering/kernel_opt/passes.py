"""The names of the transformations. This file loads nothing of LLVM."""

from collections.abc import Iterable
from enum import StrEnum

from lowering.support.diagnostics import LoweringError


class Pass(StrEnum):
    """In the order in which they run. Modes come before everything that depends on them."""

    DIRECT_CALLS = "direct-calls"
    HEAP_TO_STACK = "heap-to-stack"
    SINGLETON_SPMD = "singleton-spmd"
    SPMDIZE = "spmdize"
    CLONE = "clone"
    HEAP_TO_SHARED = "heap-to-shared"
    FOLD = "fold"
    NESTING = "nesting"
    STATE_MACHINE = "state-machine"
    BARRIERS = "barriers"
    DEDUPLICATE = "deduplicate"


def selected(names: Iterable[str] | None = None, singleton_spmd: bool = True) -> frozenset[Pass]:
    """All passes, or the named ones."""
    chosen = list(Pass if names is None else names.split(",") if isinstance(names, str) else names)
    for name in chosen:
        if name not in list(Pass):
            raise LoweringError(f"there is no pass '{name}'; choose from {', '.join(Pass)}")
    return frozenset(map(Pass, chosen)) - (set() if singleton_spmd else {Pass.SINGLETON_SPMD})
