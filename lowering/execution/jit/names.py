"""Keeping a module's own definitions apart from the functions of the same name that compiled code calls."""

import ctypes
from functools import cache

from mlir import ir

from lowering.abi.python_calls import OWN_SUFFIX
from lowering.mlir_ir.nodes import Op

_RESERVED_PREFIXES = ("__", "omp_", "ompx_", "kmp_", "_Fortran")
_DEFINITIONS = ("llvm.func", "func.func", "llvm.mlir.global", "memref.global")


@cache
def _c_libraries() -> tuple[ctypes.CDLL, ...]:
    return ctypes.CDLL("libm.so.6"), ctypes.CDLL("libc.so.6")


def is_taken(name: str) -> bool:
    if name.startswith(_RESERVED_PREFIXES):
        return True
    return name.isidentifier() and any(_exports(library, name) for library in _c_libraries())


def _exports(library: ctypes.CDLL, name: str) -> bool:
    try:
        library[name]
    except AttributeError:
        return False
    return True


def rename_clashing(module: ir.Operation) -> None:
    """LLVM takes a function named `round` for C's, and lowers its own `exp` to a call of any `exp`."""
    for op in Op.of(module).region.find(*_DEFINITIONS):
        is_defined = any(op.regions) or any(
            op.attribute(key) is not None for key in ("value", "initial_value")
        )
        if is_defined and is_taken(name := op.symbol_name) and not name.endswith(OWN_SUFFIX):
            ir.SymbolTable.replace_all_symbol_uses(name, name + OWN_SUFFIX, module)
            ir.SymbolTable.set_symbol_name(op.operation, name + OWN_SUFFIX)
