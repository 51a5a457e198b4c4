"""From the llvm dialect to an LLVM module, with named blocks."""

from functools import cache

from lowering.llvm.module import Module
from lowering.mlir_ir import modules
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.locations import debug_scope, file_location, without_inclusions
from lowering.mlir_ir.nodes import Op
from lowering.rewrite.debug_info import track_addresses
from lowering.rewrite.input_checks import check_attributes
from lowering.rewrite.unit import Unit

_LINE_TABLES = "ensure-debug-info-scope-on-llvm-func{emission-kind=LineTablesOnly}"


def add_line_tables(unit: Unit) -> bool:
    """Makes export keep the operations' locations. False if the module has debug info of its own."""
    if _has_debug_info(unit):
        return False
    _point_into_included_files(unit)
    helpers = {op: op.location for op in unit.functions().values() if not file_location(op.location)}
    modules.run_passes(unit.module, _LINE_TABLES, "this module cannot be given source lines")
    for helper, nowhere in helpers.items() if not unit.target.is_gpu else ():
        helper.operation.location = nowhere  # With a scope, each of its calls would need a line.
    return True


def _has_debug_info(unit: Unit) -> bool:
    return any(debug_scope(op.location) is not None for op in unit.functions().values())


def _point_into_included_files(unit: Unit) -> None:
    plain = cache(without_inclusions)
    for op in Op.of(unit.module).nested():
        if not (location := op.location).is_a_file() and (found := plain(location)) != location:
            op.operation.location = found


def export(unit: Unit) -> Module:
    if _has_debug_info(unit):
        _point_into_included_files(unit)
        for function in unit.functions().values() if unit.target.is_gpu else ():
            track_addresses(unit, function)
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
