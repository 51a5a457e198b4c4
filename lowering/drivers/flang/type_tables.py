"""Sparing a file the tables that describe other modules' derived types to Flang's library.

Flang repeats them in each file that sees such a type, at 100 KB of MLIR for each component, and most files
use none. It can leave them out, but then expects them in the module's own object, which need not have them.
So a module without them is good only if it refers to none.
"""

import re

from lowering.drivers.flang.held_run import for_mlir

LEAVING_OUT = for_mlir(["--skip-external-rtti-definition"])

_SIGNS_OF_USE = re.compile(
    rb"^[ \t]*(?:end\s*type\b|class\s*\(|type\s*\([^!\n]*(?:allocatable|pointer|[(,]\s*:\s*[,)]))",
    re.IGNORECASE | re.MULTILINE,
)
_REFERENCE = re.compile(rb'global_name = @"?_Q[\w$]*EC?X')
"""A table's name starts with a dot, which Flang spells X. It writes the program's own names in lower case."""


def may_go_without(source: bytes) -> bool:
    """A guess. A wrong one costs a second run of the front end."""
    return not _SIGNS_OF_USE.search(source)


def refers_to_any(module: bytes) -> bool:
    """For the llvm dialect, in generic form. A table that the file defines refers to others."""
    return bool(_REFERENCE.search(module))
