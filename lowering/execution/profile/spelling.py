"""Names and directives as a source spells them."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache

from lowering.abi.notes import fortran_variable
from lowering.drivers.sources import C_SUFFIXES, CXX_SUFFIXES
from lowering.execution.device import Origin
from lowering.execution.vgpu import names
from lowering.support.diagnostics import SourceLocation

UNNAMED, ON_HEAP, ON_HOST = "(unnamed)", "(device heap)", "(host memory)"
_DEFAULT_KIND = re.compile(r"(?<=\d)_8\b")
_HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


@cache
def variable_of(item: str) -> str:
    """Without a section; and for a symbol, the name that it was made from."""
    return names.variable_of(Origin(item))


@cache
def as_in_source(item: str, location: SourceLocation | None) -> str:
    """Flang writes `g.rho` for a component that it maps of its own accord, and `2_8` for a subscript."""
    if is_fortran(location):
        item = fortran_variable(item) or _DEFAULT_KIND.sub(
            "", item if "(" in item else item.replace(".", "%")
        )
    return item or UNNAMED


def is_same_line(one: SourceLocation | None, other: SourceLocation | None) -> bool:
    """A directive and the line tables may give different paths to one file."""
    if not one or not other:
        return one == other
    return (os.path.basename(one.file), one.line) == (os.path.basename(other.file), other.line)


def is_fortran(location: SourceLocation | None) -> bool:
    return not (location and location.file.endswith((*C_SUFFIXES, *CXX_SUFFIXES, *_HEADER_SUFFIXES)))


def directive(text: str, location: SourceLocation | None) -> str:
    """In the language of the source at `location`."""
    return f"!$omp {text}" if is_fortran(location) else f"#pragma omp {text}"


def map_clauses(items: Mapping[str, Iterable[str]]) -> str:
    """`items` has those of each map type."""
    kinds = (kind for kind in ("to", "from", "tofrom", "alloc", "release") if kind in items)
    return " ".join(f"map({kind}: {', '.join(dict.fromkeys(items[kind]))})" for kind in kinds)


def map_type(to: bool, back: bool) -> str:
    return "to" * to + "from" * back or "alloc"
