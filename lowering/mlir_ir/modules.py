"""Contexts, and what is done to a whole module."""

from mlir import ir

from lowering.llvm.module import Module
from lowering.mlir_ir import capi
from lowering.mlir_ir.locations import error_at, from_mlir
from lowering.support.diagnostics import Diagnostic, LoweringError


def context_of_llvm_dialect() -> ir.Context:
    """A context that knows no other dialect, and so verifies none."""
    context = capi.create_context(False)
    capi.register_dialect(capi.llvm_dialect(), context)
    return capi.wrap_context(context)


def verify(module: ir.Operation) -> None:
    try:
        module.verify()
    except ir.MLIRError as error:  # type: ignore[attr-defined]
        raise LoweringError(*map(from_mlir, error.error_diagnostics)) from None


def run_passes(module: ir.Operation, passes: str, failure: str) -> None:
    """The module is not verified meanwhile. `failure` is the message if MLIR gives none."""
    from mlir.passmanager import PassManager

    manager = PassManager.parse(f"builtin.module({passes})", module.context)
    manager.enable_verifier(False)
    try:
        manager.run(module)
    except ir.MLIRError as error:  # type: ignore[attr-defined]
        problems = [from_mlir(diagnostic) for diagnostic in error.error_diagnostics]
        raise (LoweringError(*problems) if problems else error_at(module.location, failure)) from None


def translate(module: ir.Operation) -> Module:
    """To LLVM IR, for a verified module of the llvm dialect."""
    problems: list[Diagnostic] = []

    def record(diagnostic: ir.Diagnostic) -> bool:
        if diagnostic.severity == ir.DiagnosticSeverity.ERROR:
            problems.append(from_mlir(diagnostic))
        return True

    def make(context: int) -> int:
        with module.context.attach_diagnostic_handler(record):  # type: ignore[attr-defined]
            # The bindings' own wrapper of this call crashes when it fails.
            translated: int | None = capi.translate_module(capi.address_of(module), context)
        if not translated:
            raise (
                LoweringError(*problems)
                if problems
                else error_at(module.location, "LLVM rejects this module")
            )
        return translated

    return Module(make)
