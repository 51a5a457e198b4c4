"""The kinds of finding, which `--ignore` names."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from lowering.support.diagnostics import Diagnostic


class FindingKind(StrEnum):
    DATA_RACE = "data-race"
    DIVERGENT_BARRIER = "divergent-barrier"
    DEADLOCK = "deadlock"
    CRASH = "crash"
    WRONG_MODE = "wrong-mode"
    OUT_OF_BOUNDS = "out-of-bounds"
    BAD_ADDRESS = "bad-address"
    HOST_CALL = "host-call"
    USE_AFTER_FREE = "use-after-free"
    BAD_FREE = "bad-free"
    WRITE_TO_CONSTANT = "write-to-constant"
    UNINITIALIZED = "uninitialized"
    GLOBALIZED_MEMORY = "globalized-memory"
    STALE_DATA = "stale-data"
    FREED_WHILE_MAPPED = "freed-while-mapped"
    MAP_OUT_OF_BOUNDS = "map-out-of-bounds"
    NOWAIT_RACE = "nowait-race"


def kinds_in(text: str) -> list[FindingKind]:
    """Reads a list with commas. An unknown kind is a `ValueError` that lists the known ones."""
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in set(FindingKind)]:
        raise ValueError(f"no kind of finding is called '{unknown[0]}': choose from {', '.join(FindingKind)}")
    return list(map(FindingKind, names))


class FindingLog:
    """The findings of a run, oldest first."""

    def __init__(self, ignored: Iterable[str] = ()) -> None:
        self.ignored = frozenset(map(FindingKind, ignored))
        self.told: list[Diagnostic] = []
        self._keys: dict[tuple[FindingKind, object], int] = {}

    def wants(self, kind: FindingKind, key: object) -> bool:
        return kind not in self.ignored and (kind, key) not in self._keys

    def tell(self, kind: FindingKind, key: object, problem: Diagnostic) -> Diagnostic:
        """Keeps the first finding of a kind with this key. Gives the finding as users see it."""
        problem = replace(problem, message=f"{problem.message} [{kind}]")
        if self.wants(kind, key):
            self._keys[kind, key] = len(self.told)
            self.told.append(problem)
        return problem

    def revise(self, kind: FindingKind, key: object, problem: Diagnostic) -> None:
        """Replaces a finding that has not been printed yet."""
        if (index := self._keys.get((kind, key))) is not None:
            self.told[index] = self.tell(kind, key, problem)
