"""Keeping a module's own definitions apart from the functions of the same name that compiled code calls."""

import ctypes
from functools import cache

from mlir import ir

from lowering.abi.python_calls import OWN_SUFFIX
from lowering.mlir_ir import native

_RESERVED_PREFIXES = ("__", "omp_", "ompx_", "kmp_", "_Fortran")
_DEFINITIONS = ("llvm.func", "func.func", "llvm.mlir.global", "memref.global")


@cache
def _c_libraries() -> tuple[ctypes.CDLL, ...]:
    return ctypes.CDLL("libm.so.6"), ctypes.CDLL("libc.so.6")


def _is_taken(name: str) -> bool:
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
    for op in native.ops(native.handle(module.regions[0].blocks[0])):
        if native.name(op) in _DEFINITIONS and _is_defined(op):
            operation = native.wrap_op(op)
            name = ir.StringAttr(operation.attributes["sym_name"]).value_bytes.decode(errors="replace")
            if _is_taken(name) and not name.endswith(OWN_SUFFIX):
                own = name + OWN_SUFFIX
                ir.SymbolTable.replace_all_symbol_uses(name, own, module)
                ir.SymbolTable.set_symbol_name(operation, own)


def _is_defined(op: native.Handle) -> bool:
    has_body = native.region_count(op) and native.first_block(native.region(op, 0))
    return bool(has_body or native.attribute(op, b"value") or native.attribute(op, b"initial_value"))
