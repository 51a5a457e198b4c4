"""Numbers for places in the source, small enough to keep with every access."""

from typing import NamedTuple

from lowering.execution.vgpu.engine.layout import SITE_MASK
from lowering.support.diagnostics import SourceLocation


class Site(NamedTuple):
    location: SourceLocation | None = None
    function: str = ""
    position: int = 0
    """Tells instructions apart in code without line tables."""

    is_fork: bool = False
    """The barriers here are those of a parallel region's start and end."""

    @property
    def line(self) -> object:
        """Findings are told once for each pair of these."""
        return (self.location.file, self.location.line) if self.location else self


class Sites:
    """Number 0 is the unknown site."""

    def __init__(self) -> None:
        self._sites = [Site()]
        self._numbers: dict[Site, int] = {}

    def __getitem__(self, number: int) -> Site:
        return self._sites[number]

    def number(self, site: Site) -> int:
        if site not in self._numbers and len(self._sites) <= SITE_MASK:
            self._numbers[site] = len(self._sites)
            self._sites.append(site)
        return self._numbers.get(site, 0)
