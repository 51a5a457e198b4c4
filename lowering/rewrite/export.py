"""From the llvm dialect to an LLVM module, with named blocks."""

from mlir import ir

from lowering.llvm.module import Module
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at, from_mlir
from lowering.rewrite.input_checks import ATTRIBUTE_CHECKS, check_attributes
from lowering.rewrite.unit import Unit
from lowering.support.diagnostics import Diagnostic, LoweringError


def verify(module: ir.Operation) -> None:
    try:
        module.verify()
    except ir.MLIRError as error:  # type: ignore[attr-defined]
        raise LoweringError(*map(from_mlir, error.error_diagnostics)) from None


def export(unit: Unit) -> Module:
    """MLIR's own translation would lower anything of `omp` that is left, so none may be."""
    refuse_leftovers(unit)
    verify(unit.module)
    module = Module(lambda context: _translate(unit.module, context))
    for name, op in unit.symbols.items():
        if unit.op_name(op) == "llvm.func":
            # Blocks come out one to one and in order; any that translation adds come last.
            names = list(map(unit.block_names.get, native.blocks(native.region(op, 0))))
            if any(names):
                module.name_blocks(name, names)
    for flag, value in unit.module_flags.items():
        module.add_flag(flag, value)
    if unit.rescoped_functions:
        module.use_first_compile_unit([name for name in unit.rescoped_functions if name in unit.symbols])
    return module


def refuse_leftovers(unit: Unit) -> None:
    root = native.handle(unit.module)
    ops = [root, *native.nested_ops(root)]
    for name, group in native.by_name(ops).items():
        if name in ATTRIBUTE_CHECKS:
            check_attributes(group, name)
        elif name.startswith("omp."):
            raise error_at(native.location(group[0]), f"'{name}' cannot be lowered here")
    noted = {note: op for op in filter(native.discardable_count, reversed(ops)) for note in native.notes(op)}
    for note, op in reversed(noted.items()):
        if (attribute := native.identifier_text(note)).startswith("omp."):
            raise error_at(native.location(op), f"the attribute '{attribute}' cannot be lowered here")


def _translate(module: ir.Operation, context: int) -> int:
    problems: list[Diagnostic] = []

    def record(diagnostic: ir.Diagnostic) -> bool:
        if diagnostic.severity == ir.DiagnosticSeverity.ERROR:
            problems.append(from_mlir(diagnostic))
        return True

    with module.context.attach_diagnostic_handler(record):  # type: ignore[attr-defined]
        # The bindings' own wrapper of this call crashes when it fails.
        translated: int | None = native.translate_to_llvm(native.handle(module), context)
    if not translated:
        raise LoweringError(*problems) if problems else error_at(module.location, "LLVM rejects this module")
    return translated
