"""What to call a piece of device memory."""

import re
from typing import Any

from lowering.execution.device import Origin
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.sites import Sites

_FLANG_VARIABLE = re.compile(r"_Q(?:[MSFB][a-z0-9_]*)*(?:EC?|C)([a-z0-9_]+)")
_MOVED_LOCAL = re.compile(r"(?:globalized|(\w*))_shared[.\d]*")
"""What an optimizer calls a globalized variable that it has put in shared memory."""
_NAMELESS = {
    Kind.MAPPED: "device memory",
    Kind.HEAP: "heap memory",
    Kind.GLOBALIZED: "a team's local variable",
    Kind.SHARED: "a team's variable in shared memory",
}


class Names:
    """A block keeps its name after it is freed, until it is used again."""

    def __init__(self, sites: Sites) -> None:
        self._sites = sites
        self._origins: dict[int, Origin] = {}

    def add_mapping(self, address: int, origin: Origin) -> None:
        self._origins[address] = origin

    def add_variable(self, address: int, symbol: str) -> None:
        match = _FLANG_VARIABLE.fullmatch(symbol) or _MOVED_LOCAL.fullmatch(symbol)
        self._origins[address] = Origin((match[1] or "") if match else symbol)

    def origin(self, block: Any) -> Origin:
        is_from_kernel = block.kind in (Kind.HEAP, Kind.GLOBALIZED)
        if is_from_kernel:
            return Origin(location=self._sites[block.site].location)
        return self._origins.get(block.start, Origin())

    def variable(self, block: Any) -> str:
        """The name without a section; empty if there is none."""
        name = self.origin(block).name
        return name[: name.rindex("(")] if name.endswith(")") and "(" in name else name.partition("[")[0]

    def of(self, block: Any) -> str:
        if name := self.variable(block):
            return f"'{name}'" + (" in shared memory" if block.kind == Kind.SHARED else "")
        return _NAMELESS.get(block.kind, "a variable")
