"""What to call a piece of device memory."""

import ctypes
import re
from contextlib import suppress
from typing import Any, NamedTuple

from lowering.abi.notes import fortran_variable, variable_in, without_section
from lowering.execution.device import Origin
from lowering.execution.vgpu.elements import Subscripts
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.sites import Site, Sites

_MOVED_LOCAL = re.compile(r"(?:globalized|(\w*))_shared[.\d]*")
"""What an optimizer calls a globalized variable that it has put in shared memory."""
_STATIC_LOCAL = re.compile(r"\w+\.([^\W\d]\w*)(?:\.\d+)?")
"""In C it follows its function's name."""
_NAMELESS = {
    Kind.MAPPED: "device memory",
    Kind.HEAP: "heap memory",
    Kind.GLOBALIZED: "a team's local variable",
    Kind.SHARED: "a team's variable in shared memory",
}


def spelled(symbol: str) -> str:
    """How the source writes the variable that has this symbol."""
    if moved := _MOVED_LOCAL.fullmatch(symbol):
        return moved[1] or ""
    if static := _STATIC_LOCAL.fullmatch(symbol):
        return static[1]
    return variable_in(symbol) or fortran_variable(symbol) or _demangled(symbol)


def variable_of(origin: Origin) -> str:
    """As the source spells it, without a section. A `declare target` variable comes by its symbol."""
    return without_section(fortran_variable(origin.name) or _demangled(origin.name))


def _demangled(symbol: str) -> str:
    if symbol.startswith("_Z"):
        with suppress(OSError):
            demangle = ctypes.CDLL("libstdc++.so.6")["__cxa_demangle"]
            demangle.restype = ctypes.c_void_p
            if text := demangle(symbol.encode(errors="replace"), None, None, None):
                symbol = ctypes.string_at(text).decode(errors="replace")
                ctypes.CDLL(None).free(ctypes.c_void_p(text))
    return symbol


class _Shape(NamedTuple):
    subscripts: Subscripts
    element_size: int


class Names:
    """A block keeps its name after it is freed, until it is used again."""

    def __init__(self, sites: Sites) -> None:
        self._sites = sites
        self._origins: dict[int, Origin] = {}
        self._shapes: dict[str, tuple[int, _Shape]] = {}
        """For each name, where the latest variable of that name starts on the host."""

    def add_mapping(self, address: int, origin: Origin) -> None:
        self._origins[address] = origin

    def add_variable(self, address: int, symbol: str) -> None:
        self._origins[address] = Origin(spelled(symbol))

    def origin(self, block: Any) -> Origin:
        if block.kind in (Kind.HEAP, Kind.GLOBALIZED):
            site = self._sites[block.site]
            return Origin(site.variable, location=site.location)
        return self._origins.get(block.start, Origin())

    def variable(self, block: Any, *sites: Site) -> str:
        """The name without a section, or nothing. `sites` that access the block may know a better one."""
        own = variable_of(self.origin(block)) if block else ""
        for site in sites:
            is_part = site.variable.startswith((f"{own}%", f"{own}.", f"{own}->"))
            if site.variable and (is_part or not own or not site.is_dummy):
                return site.variable
        return own

    def of(self, block: Any, *sites: Site) -> str:
        if name := self.variable(block, *sites):
            return f"'{name}'"
        return _NAMELESS.get(block.kind, "a variable") if block else "memory"

    def base(self, block: Any) -> int:
        """Where the variable would start on the device, were all of it mapped."""
        origin = self.origin(block)
        return int(block.start - (origin.host - origin.host_base if origin.host_base else 0))

    def is_laid_out(self, block: Any, address: int, size: int, subscripts: Subscripts) -> bool:
        """Whether the subscripts are those of the block's whole variable, and that has no gaps."""
        return subscripts.is_of_one_array and address - subscripts.position * size == self.base(block)

    def learn_shape(self, block: Any, address: int, size: int, subscripts: Subscripts) -> None:
        name = self.variable(block)
        if subscripts.designator.startswith(f"{name}(") and self.is_laid_out(
            block, address, size, subscripts
        ):
            self._shapes[name] = self.origin(block).host_base, _Shape(subscripts, size)

    def element(self, origin: Origin, host_address: int) -> str:
        """Such as `u(3,17)`, if a kernel has shown the shape of the mapped variable. Else empty."""
        base, shape = self._shapes.get(variable_of(origin), (0, None))
        if not shape or base not in (0, origin.host_base):
            return ""
        return shape.subscripts.at((host_address - origin.host_base) // shape.element_size).element
