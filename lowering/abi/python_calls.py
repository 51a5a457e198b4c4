"""How the builder tells `lowering.jit` what a function's parameters are, beyond their LLVM types."""

from typing import Any, NamedTuple, TypeAlias

SIGNATURE_ATTRIBUTE = "lowering.signature"
"""On an `llvm.func`: JSON with `version`, a list of `parameters`, and the `result`'s element or null."""

OWN_SUFFIX = "$own"
"""Ends the symbol of a function that is named like one of a library's. Python calls it by its name."""

FORMAT_VERSION = 1

Element: TypeAlias = str | list[Any]
"""NumPy's name of a scalar type, or a record as a list of pairs of a name and an element."""

BY_VALUE = -1
ANY_SHAPE = -2


class Parameter(NamedTuple):
    name: str
    element: Element
    rank: int
    """A pointer and then this many `i64` extents; or `BY_VALUE`; or `ANY_SHAPE` for a pointer alone."""
