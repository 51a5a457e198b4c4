"""Source lines for a module that was compiled without debug info."""

from mlir.passmanager import PassManager

from lowering.mlir_ir import native
from lowering.rewrite.unit import Unit

_PIPELINE = "builtin.module(ensure-debug-info-scope-on-llvm-func{emission-kind=LineTablesOnly})"


def add_line_tables(unit: Unit) -> bool:
    """Makes export keep the operations' locations. False if the module has debug info of its own."""
    for op in unit.symbols.values():
        if unit.op_name(op) == "llvm.func" and native.fused_metadata(native.wrap_op(op).location) is not None:
            return False
    manager = PassManager.parse(_PIPELINE, unit.context)
    manager.enable_verifier(False)  # Export verifies.
    manager.run(unit.module)
    return True
