"""Numbers for places in the source, small enough to keep with every access."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lowering.abi.notes import without_subscripts
from lowering.execution.vgpu.engine.layout import SITE_MASK
from lowering.support.diagnostics import SourceLocation

_MOST_WITH_NAMES = SITE_MASK * 3 // 4
"""The rest of the numbers are kept for plain lines."""


class Site(NamedTuple):
    location: SourceLocation | None = None
    function: str = ""
    position: int = 0
    """Tells instructions apart in code without line tables."""

    is_fork: bool = False
    """The barriers here are those of a parallel region's start and end."""

    designator: str = ""
    """What is accessed or allocated here, as `abi.notes` writes it."""
    is_dummy: bool = False
    """A caller may know the variable by a better name."""
    strides: tuple[int, ...] = ()
    """In C, the bytes of each subscript."""
    counters: tuple[str, ...] = ()
    """The variables that count the `simd` loops of this function."""

    @property
    def variable(self) -> str:
        return without_subscripts(self.designator)

    @property
    def line(self) -> object:
        """Findings are told once for each pair of these."""
        return (self.location.file, self.location.line) if self.location else (self.function, self.position)


class SiteNumbers:
    """Numbers the sites of one image. Number 0 is the unknown site."""

    def __init__(self) -> None:
        self.table = [Site()]
        self._numbers: dict[Site, int] = {}

    def number(self, site: Site) -> int:
        if site not in self._numbers and len(self.table) > _MOST_WITH_NAMES:
            site = Site(site.location, site.function, 0 if site.location else site.position, site.is_fork)
        if site not in self._numbers and len(self.table) <= SITE_MASK:
            self._numbers[site] = len(self.table)
            self.table.append(site)
        return self._numbers.get(site, 0)


class Sites:
    """The sites of every loaded image. A number without an image's tag is of the one that is running."""

    def __init__(self, state: Any) -> None:
        self._state = state
        self._tables: dict[int, Sequence[Site]] = {0: [Site()]}

    def __getitem__(self, number: int) -> Site:
        return self._tables[number & ~SITE_MASK or self._state.image_tag][number & SITE_MASK]

    def add(self, table: Sequence[Site]) -> int:
        """Gives the image's tag."""
        tag = len(self._tables) * (SITE_MASK + 1)
        self._tables[tag] = table
        return tag
