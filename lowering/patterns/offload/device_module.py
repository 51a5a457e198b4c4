"""Which parts of a module belong on the device."""

from collections.abc import Iterable, Iterator

from lowering.abi.fortran_bindings import SPECIAL_TABLE_MARKS
from lowering.abi.roles import Role, library_role
from lowering.llvm.graphs import reached
from lowering.mlir_ir.nodes import Block, Op
from lowering.patterns.offload.declare_target import Declaration, export_variables
from lowering.patterns.offload.names import KERNEL_NAME, target_regions
from lowering.patterns.offload.settings import Settings
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.references import symbols_in_attributes, symbols_named
from lowering.rewrite.unit import Unit

_ON_EVERY_DEVICE = (
    *("llvm.", "malloc", "free", "_FortranAAssign", "_FortranAAllocatable", "_FortranADestroy"),
    *("_FortranAInitialize", "_FortranAPointerAllocate", "_FortranAPointerDeallocate", "_FortranAPointerSet"),
    *("_FortranAStopStatement", "_FortranAReportFatal"),
)
_CONSTRUCTORS = ("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")


def set_host_code_aside(unit: Unit, regions: dict[str, list[Op]]) -> list[str]:
    """Leaves the patterns only device code and target regions. Gives the functions to remove afterwards."""
    functions = {name: op for name, op in unit.functions().items() if op.region}
    types = {name: found.device_type for name, op in functions.items() if (found := Declaration.of(op))}
    host_only = {name for name, type in types.items() if type == "host"}
    roots = [functions[name] for name in types.keys() - host_only]
    if Settings.of(unit).is_single_source:
        # Flang calls every function with a target region `host`; one that a region calls is needed too.
        host_only -= regions.keys()
        for op in Block.of(unit.body).find(*_CONSTRUCTORS):
            op.erase()
    else:  # The front end has chosen already.
        roots += (op for name, op in functions.items() if name not in types and name not in regions)
    roots += (op for targets in regions.values() for op in targets)
    # A Fortran type's tables name all of its procedures, also those that only the host can run.
    needed = _reachable(unit, roots, host_only, follows_tables=not Settings.of(unit).is_fortran)
    needed |= _for_the_library(unit, needed, host_only)
    removed = [name for name, op in functions.items() if op not in needed]
    for name in regions.keys() - removed:
        removed.append(_split_off_kernels(unit, name))
    for name in removed:
        _keep_only_target_regions(unit, unit.symbols[name])
    return removed


def remove_host_code(unit: Unit, functions: Iterable[str]) -> None:
    """Once the patterns have run: drops host functions, and then whatever the device does not use."""
    emptied = set(functions)
    for name in emptied:
        type = unit.symbols[name].attribute("function_type")
        unit.erase_symbol(name)
        unit.add_symbol("llvm.func", name, {"function_type": type})
    roots = [unit.symbols[name] for name in export_variables(unit)]
    for op in Block.of(unit.body).ops:
        if op.name == "llvm.mlir.global":
            _forget_functions(unit, op, emptied)
        if _is_kept_unused(unit, op):
            roots.append(op)
    needed = _reachable(unit, roots, set())
    for name in [name for name, op in unit.symbols.items() if op not in needed]:
        unit.erase_symbol(name)


def _is_kept_unused(unit: Unit, op: Op) -> bool:
    if op.name == "llvm.mlir.alias":
        return not Settings.of(unit).is_single_source
    if op.name != "llvm.mlir.global":
        return op.name != "llvm.func" or bool(op.region)
    linkage, declared = op.enum("linkage"), Declaration.of(op)
    if declared and declared.device_type != "host" and not declared.is_link:
        # Other modules may use it. Flang also marks the descriptions of types, of which each has its own.
        return linkage == "external" and (op.flag("constant") or declared.device_type == "nohost")
    return (op.flag("section") or linkage == "appending") and not Settings.of(unit).is_single_source


def _reachable(unit: Unit, roots: list[Op], excluded: set[str], *, follows_tables: bool = True) -> set[Op]:
    def needs(root: Op) -> Iterator[Op]:
        skips_functions = not follows_tables and root.name == "llvm.mlir.global"
        for name in {*symbols_in_attributes(root), *symbols_named(root.nested())} - excluded:
            if (symbol := unit.symbols.get(name)) and not (skips_functions and symbol.name == "llvm.func"):
                yield symbol

    return {*roots, *reached(roots, needs)}


def _for_the_library(unit: Unit, needed: set[Op], excluded: set[str]) -> set[Op]:
    """The final procedures and defined assignments of the types in use, unless they need the host."""
    found: set[Op] = set()
    tables = [op for name, op in unit.symbols.items() if any(mark in name for mark in SPECIAL_TABLE_MARKS)]
    while pending := [op for op in tables if op in needed or op in found]:
        tables = [op for op in tables if op not in pending]
        for name in {name for table in pending for name in symbols_named(table.nested())} - excluded:
            used = _reachable(unit, [unit.symbols[name]], set(), follows_tables=False)
            if not any(_needs_host(op, excluded) for op in used):
                found |= used
    return found


def _needs_host(symbol: Op, host_only: set[str]) -> bool:
    name = symbol.symbol_name
    if symbol.name != "llvm.func" or symbol.region:
        return name in host_only
    return not name.startswith(_ON_EVERY_DEVICE) and library_role(name) is not Role.ARGUMENT_MEMORY


def _split_off_kernels(unit: Unit, name: str) -> str:
    """A device function runs its target regions in place, while its host version launches them."""
    copy = unit.add_copy(unit.symbols[name], f"{name}.host")
    for op in target_regions(unit.symbols[name]):
        op.remove_attributes(KERNEL_NAME)
    return copy.symbol_name


def _keep_only_target_regions(unit: Unit, function: Op) -> None:
    """Lifts target regions out of host constructs, and hides those from the patterns."""
    unit.skipped_blocks.update(function.region.blocks)
    if targets := list(target_regions(function)):
        kernels = Block.of(function.operation.regions[0].blocks.append())
        for op in targets:
            kernels.append(op)


def _forget_functions(unit: Unit, variable: Op, functions: set[str]) -> None:
    """A table of procedures holds null for those that only the host has."""
    for taken in variable.nested("llvm.mlir.addressof"):
        if taken.text("global_name") in functions:
            taken.result.replace_all_uses_with(Emitter.before(unit.types, taken).zero(taken.result.type))
            taken.erase()
