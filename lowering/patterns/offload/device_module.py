"""Which parts of a module belong on the device."""

from collections.abc import Iterable, Iterator

from mlir import ir

from lowering.abi import offload
from lowering.abi.fortran_bindings import SPECIAL_TABLE_MARKS
from lowering.abi.roles import Role, library_role
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.native import Handle
from lowering.patterns.offload.declare_target import Declaration, export_variables
from lowering.patterns.offload.names import KERNEL_NAME, target_regions
from lowering.patterns.offload.settings import Settings
from lowering.rewrite.construct import symbol_text
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import Unit

_NAMING_ATTRIBUTES = {
    "llvm.call": "callee",
    "llvm.invoke": "callee",
    "llvm.mlir.addressof": "global_name",
    "llvm.dso_local_equivalent": "function_name",
}
_ON_EVERY_DEVICE = (
    *("llvm.", "malloc", "free", "_FortranAAssign", "_FortranAAllocatable", "_FortranADestroy"),
    *("_FortranAInitialize", "_FortranAPointerAllocate", "_FortranAPointerDeallocate", "_FortranAPointerSet"),
    *("_FortranAStopStatement", "_FortranAReportFatal"),
)
_CONSTRUCTORS = ("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")


def set_host_code_aside(unit: Unit, regions: dict[str, list[Handle]]) -> list[str]:
    """Leaves the patterns only device code and target regions. Gives the functions to remove afterwards."""
    functions = {name: op for name, op in unit.symbols.items() if _is_defined_function(unit, op)}
    types = {name: found.device_type for name, op in functions.items() if (found := Declaration.of(op))}
    host_only = {name for name, type in types.items() if type == "host"}
    roots = [functions[name] for name in types.keys() - host_only]
    if Settings.of(unit).is_single_source:
        # Flang calls every function with a target region `host`; one that a region calls is needed too.
        host_only -= regions.keys()
        for op in native.ops(native.handle(unit.body)):
            if unit.op_name(op) in _CONSTRUCTORS:
                native.erase(op)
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
        type = native.wrap_op(unit.symbols[name]).attributes["function_type"]
        unit.erase_symbol(name)
        unit.add_symbol("llvm.func", name, {"function_type": type})
    roots = [unit.symbols[name] for name in export_variables(unit)]
    for op in native.ops(native.handle(unit.body)):
        if unit.op_name(op) == "llvm.mlir.global":
            _forget_functions(unit, op, emptied)
        if _is_kept_unused(unit, op):
            roots.append(op)
    needed = _reachable(unit, roots, set())
    for name in [name for name, op in unit.symbols.items() if op not in needed]:
        unit.erase_symbol(name)
    if unit.target.is_gpu:
        _refuse_extended_reals(unit)
    else:
        _deny_being_the_host(unit)
        _make_bindings_optional(unit)


def _is_defined_function(unit: Unit, op: Handle) -> bool:
    return unit.op_name(op) == "llvm.func" and bool(native.first_block(native.region(op, 0)))


def _is_kept_unused(unit: Unit, op: Handle) -> bool:
    name = unit.op_name(op)
    if name == "llvm.mlir.alias":
        return not Settings.of(unit).is_single_source
    if name != "llvm.mlir.global":
        return name != "llvm.func" or _is_defined_function(unit, op)
    attributes, declared = native.wrap_op(op).attributes, Declaration.of(op)
    if declared and declared.device_type != "host" and not declared.is_link:
        # Other modules may use it. Flang also marks the descriptions of types, of which each has its own.
        return str(attributes["linkage"]) == "#llvm.linkage<external>" and (
            "constant" in attributes or declared.device_type == "nohost"
        )
    is_for_linker = "section" in attributes or str(attributes["linkage"]) == "#llvm.linkage<appending>"
    return is_for_linker and not Settings.of(unit).is_single_source


def _reachable(
    unit: Unit, roots: Iterable[Handle], excluded: set[str], *, follows_tables: bool = True
) -> set[Handle]:
    pending = list(roots)
    found = set(pending)
    while pending:
        root = pending.pop()
        skips_functions = not follows_tables and unit.op_name(root) == "llvm.mlir.global"
        for op in (root, *native.nested_ops(root)):
            for name in _symbols_named(unit, op, is_root=op == root):
                if (symbol := unit.symbols.get(name)) and symbol not in found and name not in excluded:
                    if skips_functions and unit.op_name(symbol) == "llvm.func":
                        continue
                    found.add(symbol)
                    pending.append(symbol)
    return found


def _for_the_library(unit: Unit, needed: set[Handle], excluded: set[str]) -> set[Handle]:
    """The final procedures and defined assignments of the types in use, unless they need the host."""
    found: set[Handle] = set()
    tables = [op for name, op in unit.symbols.items() if any(mark in name for mark in SPECIAL_TABLE_MARKS)]
    while pending := [op for op in tables if op in needed or op in found]:
        tables = [op for op in tables if op not in pending]
        named = (_symbols_named(unit, op, is_root=False) for t in pending for op in native.nested_ops(t))
        for name in {name for names in named for name in names} - excluded:
            used = _reachable(unit, [unit.symbols[name]], set(), follows_tables=False)
            if not any(_needs_host(unit, op, excluded) for op in used):
                found |= used
    return found


def _needs_host(unit: Unit, symbol: Handle, host_only: set[str]) -> bool:
    name = native.symbol_name(symbol)
    if unit.op_name(symbol) != "llvm.func" or _is_defined_function(unit, symbol):
        return name in host_only
    return not name.startswith(_ON_EVERY_DEVICE) and library_role(name) is not Role.ARGUMENT_MEMORY


def _symbols_named(unit: Unit, op: Handle, *, is_root: bool) -> Iterator[str]:
    name = unit.op_name(op)
    if name in _NAMING_ATTRIBUTES:
        if (symbol := native.wrap_op(op).attributes.get(_NAMING_ATTRIBUTES[name])) is not None:
            yield symbol_text(symbol)
    elif is_root or name.startswith("omp."):
        attributes = native.attributes(native.wrap_op(op))
        attributes.pop("fir.host_symbol", None)  # An internal procedure does not need its host's code.
        for attribute in attributes.values():
            for item in attribute if isinstance(attribute, ir.ArrayAttr) else (attribute,):
                if isinstance(item, ir.FlatSymbolRefAttr | ir.SymbolRefAttr):
                    yield symbol_text(item)


def _split_off_kernels(unit: Unit, name: str) -> str:
    """A device function runs its target regions in place, while its host version launches them."""
    function = unit.symbols[name]
    copy, copy_name = (
        native.wrap_op(function).clone(ir.InsertionPoint(unit.body)),
        unit.unique_name(f"{name}.host"),
    )
    copy.attributes["sym_name"] = ir.StringAttr.get(copy_name, unit.context)
    unit.symbols[copy_name] = native.handle(copy)
    for op in target_regions(unit, function):
        del native.wrap_op(op).attributes[KERNEL_NAME]
        # Flang describes the region's variables in a subprogram that a GPU then has no function for.
        for inner in native.nested_ops(op) if unit.target.is_gpu else ():
            if unit.op_name(inner).startswith("llvm.intr.dbg."):
                native.erase(inner)
    return copy_name


def _keep_only_target_regions(unit: Unit, function: Handle) -> None:
    """Lifts target regions out of host constructs, and hides those from the patterns."""
    targets = list(target_regions(unit, function))
    unit.skipped_blocks.update(native.blocks(native.region(function, 0)))
    if targets:
        kernels = native.handle(native.wrap_op(function).regions[0].blocks.append())
        for op in targets:
            native.move_to_end(op, kernels)


def _forget_functions(unit: Unit, variable: Handle, functions: set[str]) -> None:
    """A table of procedures holds null for those that only the host has."""
    for op in native.nested_ops(variable):
        if unit.op_name(op) == "llvm.mlir.addressof":
            taken = native.wrap_op(op)
            if symbol_text(taken.attributes["global_name"]) in functions:
                null = Emitter(unit.types, ir.InsertionPoint(taken), taken.location).zero(taken.result.type)
                taken.result.replace_all_uses_with(null)
                native.erase(op)


def _refuse_extended_reals(unit: Unit) -> None:
    """A host module may have x86's 80-bit reals, on which LLVM aborts when it makes code for a GPU."""
    extended = native.handle(ir.Type.parse("f80", unit.context))
    for function in unit.functions():
        for op in native.nested_ops(function):
            if native.operand_count(op) and native.type_of(native.operand(op, 0)) == extended:
                raise error_at(
                    native.location(op), "a GPU has no 80-bit reals, such as real(10): use real(8)"
                )


def _make_bindings_optional(unit: Unit) -> None:
    """A procedure of another file that only a table names may exist for the host alone."""
    functions = {name: op for name, op in unit.symbols.items() if unit.op_name(op) == "llvm.func"}
    code = (op for function in functions.values() for op in native.nested_ops(function))
    used = {name for op in code for name in _symbols_named(unit, op, is_root=False)}
    for name in functions.keys() - used:
        if not _is_defined_function(unit, functions[name]):
            native.wrap_op(functions[name]).attributes["linkage"] = unit.types.attribute(
                "#llvm.linkage<extern_weak>"
            )


def _deny_being_the_host(unit: Unit) -> None:
    """A CPU device shares the host's libomp, which would answer for the host."""
    for name in (offload.IS_INITIAL_DEVICE.name, f"{offload.IS_INITIAL_DEVICE.name}_"):
        if name in unit.symbols and not _is_defined_function(unit, unit.symbols[name]):
            function = native.wrap_op(unit.symbols[name])
            if str(function.attributes["function_type"]) == "!llvm.func<i32 ()>":
                function.attributes["linkage"] = unit.types.attribute("#llvm.linkage<internal>")
                # With -g, the location holds the debug info of a declaration, which no definition may have.
                function.operation.location = ir.Location.unknown(unit.context)
                b = Emitter(
                    unit.types, ir.InsertionPoint(function.regions[0].blocks.append()), function.location
                )
                b.create("llvm.return", (b.constant(0, unit.types.i32),))
