"""How the builder tells `lowering.jit` what MLIR's types and operations cannot say.

All of it is in attributes that other tools ignore, so a built module is ordinary MLIR.
"""

from typing import Any, NamedTuple, TypeAlias

from lowering.abi.signature import signature

SIGNATURE_ATTRIBUTE = "lowering.signature"
"""On an `llvm.func`: JSON with `version`, a list of `parameters`, and the `result`.

That is null, a scalar's element, or an object with a list of `Returned` as `parts` and with `is_tuple`.
`records` lists pairs of a name and an element.
"""

OWN_SUFFIX = "$own"
"""Ends the symbol of a function that is named like one of a library's. Python calls it by its name."""

FORMAT_VERSION = 2
READABLE_VERSIONS = (1, 2)

Element: TypeAlias = str | list[Any] | dict[str, Any]
"""NumPy's name of a scalar type; a record, as a list of pairs of a name and an element; or an array inside a
record, as `{"of": element, "shape": extents}`."""

BY_VALUE = -1
ANY_SHAPE = -2


class Parameter(NamedTuple):
    name: str
    element: Element
    rank: int
    """A pointer and then this many `i64` extents; or `BY_VALUE`; or `ANY_SHAPE` for a pointer alone."""
    is_strided: bool = False
    """The extents are followed by as many strides, in bytes."""


class Returned(NamedTuple):
    element: Element
    rank: int
    """`BY_VALUE`; or a record of a pointer from `malloc`, which the caller frees, and this many extents."""


INDEX = "lowering.index"
"""On an unused `llvm.icmp "ult"` of an index and an extent. Its text names the array and the axis."""
DEREFERENCED = "lowering.dereferenced"
"""On an unused `llvm.icmp "ne"` of a pointer and null."""

RAISES = "lowering.raises"
"""On a `cf.assert`: the names of the exception's class and of its bases, as `module:qualname`."""
SHOWN = "lowering.shown"
"""On each `llvm.freeze` of an `i64` just before such an assertion: NumPy's kind of a value in its message."""
MOST_SHOWN = 4

CLEANUP = "lowering.cleanup"
"""On a constant `false`. The branch that it guards is what a failure must run from here on."""
RESUME = "lowering.resume"
"""On an `llvm.freeze` of that constant, which ends the branch."""
CLEANED = "lowering.cleaned"
"""On an `llvm.freeze` of that constant: from here on, a failure need not run the branch."""

HAS_FAILED = signature("omp_lowering_has_failed", "i1")
STOPPABLE = "lowering.stoppable"
"""On an `omp.loop_nest`: from time to time a thread calls `HAS_FAILED`, and then gives up its share."""
STRIP = 1 << 14
"""The iterations between two such calls."""
