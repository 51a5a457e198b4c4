"""An MLIR context in which Flang's HLFIR parses."""

import ctypes

from mlir import ir

from lowering.mlir_ir import native


def context_for_hlfir() -> ir.Context:
    """It lacks `omp`, `func` and the rest, whose verifiers refuse types that they do not know.

    Attributes of the llvm dialect name each other by aliases, so these must be understood.
    """
    pointer = ctypes.c_void_p
    handle = native._bind("ContextCreateWithThreading", pointer, ctypes.c_bool)(False)
    llvm = native._bind("GetDialectHandle__llvm__", pointer)()
    native._bind("DialectHandleRegisterDialect", None, pointer, pointer)(llvm, handle)
    capsule = native._new_capsule(handle, b"mlir.ir.Context._CAPIPtr", None)
    context: ir.Context = ir.Context._CAPICreate(capsule)  # type: ignore[assignment]
    return context
