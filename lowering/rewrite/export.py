"""From the llvm dialect to an LLVM module, with named blocks."""

from lowering.llvm.module import Module
from lowering.mlir_ir import modules
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.locations import debug_scope
from lowering.mlir_ir.nodes import Op
from lowering.rewrite.input_checks import check_attributes
from lowering.rewrite.unit import Unit

_LINE_TABLES = "ensure-debug-info-scope-on-llvm-func{emission-kind=LineTablesOnly}"


def add_line_tables(unit: Unit) -> bool:
    """Makes export keep the operations' locations. False if the module has debug info of its own."""
    if any(debug_scope(op.location) is not None for op in unit.functions().values()):
        return False
    modules.run_passes(unit.module, _LINE_TABLES, "this module cannot be given source lines")
    return True


def export(unit: Unit) -> Module:
    check_result(unit)
    module = modules.translate(unit.module)
    for name, op in unit.functions().items():
        # Blocks come out one to one and in order; any that translation adds come last.
        if any(names := list(map(unit.block_names.get, op.region.blocks))):
            module.name_blocks(name, names)
    for flag, value in unit.module_flags.items():
        module.add_flag(flag, value)
    if unit.rescoped_functions:
        module.use_first_compile_unit([name for name in unit.rescoped_functions if name in unit.symbols])
    return module


def check_result(unit: Unit) -> None:
    """MLIR's own translation would lower anything of `omp` that is left, so none may be."""
    census = Census(Op.of(unit.module))
    check_attributes(census)
    for name in census.names:
        if name.startswith("omp."):
            raise census.first(name).error(f"'{name}' cannot be lowered here")
    for attribute, op in census.notes().items():
        if attribute.startswith("omp."):
            raise op.error(f"the attribute '{attribute}' cannot be lowered here")
    modules.verify(unit.module)
