"""How device code carries the source's names to the checker.

A note is an `llvm.assume` of `true` with "ignore" bundles: a text and then values. LLVM deletes it as dead
code, so it changes neither optimized kernels nor PTX. Storage has its variable's name as that of its value.
"""

import re
from enum import StrEnum

NOTE_INTRINSIC = "llvm.assume"
SUBSCRIPT = "#"
"""Stands for each subscript in a designator, as in `g%rho(#,#)`."""
UNKNOWN_EXTENT = -1

_NAME_END = ".$"
_SUBSCRIPTS = re.compile(rf"\([{SUBSCRIPT},]+\)")
_FLANG_VARIABLE = re.compile(r"_Q(?:[MSFB][a-z0-9_]*)*(?:EC?|C)([a-z0-9_]+)(?:\.\w+)?")


class Note(StrEnum):
    """The text is one of these, a colon, and a name or a designator."""

    ACCESS = "access"
    """Comes before an access. With subscripts, the values are the offset that they give, and then each
    subscript with its lower bound and its extent."""
    ACCESS_OF_DUMMY = "dummy"
    """The same, where a caller may know the variable by a better name."""
    COUNTER = "counter"
    """The variable counts a `simd` loop of this function, which leaves the final value in it."""
    TEAM_UPDATE = "update"
    """The team changes a variable with no regard for other teams. The value is its address. There is none
    for a variable of the target region itself, of which each team may have been given a copy."""
    STORAGE = "storage"
    """The value is the variable's address. Export turns this note into the value's name."""


def value_name(variable: str) -> str:
    """LLVM and the kernel optimizer may append to it."""
    return variable + _NAME_END


def variable_in(value_name: str) -> str:
    """Empty if the value stands for no variable."""
    return value_name.rpartition(_NAME_END)[0]


def without_subscripts(designator: str) -> str:
    return _SUBSCRIPTS.sub("", designator)


def without_section(item: str) -> str:
    """The variable of a map's list item, such as `u(1:n)` or `a[0:n][:]`."""
    if item.startswith("(") or not item.endswith((")", "]")):
        return item
    while item.endswith((")", "]")):
        depth, end = 0, len(item)
        while end and (depth := depth + (item[end - 1] in ")]") - (item[end - 1] in "([")):
            end -= 1
        item = item[: max(end - 1, 0)]
    return item


def fortran_variable(symbol: str) -> str:
    """Empty unless Flang gave the symbol to a variable."""
    return match[1] if (match := _FLANG_VARIABLE.fullmatch(symbol)) else ""
