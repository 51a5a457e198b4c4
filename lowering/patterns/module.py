"""What the `omp` dialect says about a module as a whole."""

from collections.abc import Sequence

from mlir import ir

from lowering.rewrite import native
from lowering.rewrite.attributes import fields
from lowering.rewrite.driver import apply_patterns
from lowering.rewrite.native import Handle
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.unit import Unit
from lowering.strategies.globalization import globalize

_DECLARATIONS = ("omp.private", "omp.declare_reduction", "omp.critical.declare", "omp.declare_mapper")
_DECLARE_TARGET = "omp.declare_target"
_DEFAULT_VERSION = 50
_MODULE_ATTRIBUTES = (
    "omp.flags",
    "omp.host_ir_filepath",
    "omp.is_gpu",
    "omp.is_target_device",
    "omp.requires",
    "omp.target_triples",
    "omp.version",
)


def lower_module(module: ir.Operation, patterns: Sequence[Pattern]) -> Unit:
    """Rewrites a module in place until nothing of the `omp` dialect is left."""
    unit = Unit(module, patterns)
    try:
        host_only = _host_only_functions(unit) if unit.target.is_device else []
        for name in host_only:
            _keep_only_target_regions(unit, unit.symbols[name])
        apply_patterns(unit)
        for name in [*host_only, *(n for n, op in unit.symbols.items() if unit.op_name(op) in _DECLARATIONS)]:
            _remove(unit, name)
        if unit.target.is_gpu:
            globalize(unit)
        _consume_attributes(unit)
    finally:
        unit.rewriter.close()
    return unit


def _host_only_functions(unit: Unit) -> list[str]:
    """Those declared for the host, and those that hold a target region without being declared at all."""
    names = []
    for name, op in unit.symbols.items():
        if unit.op_name(op) == "llvm.func" and native.first_block(native.region(op, 0)):
            declared = native.wrap_op(op).attributes.get(_DECLARE_TARGET)
            if declared is None:
                is_host = any(unit.op_name(inner) == "omp.target" for inner in native.nested_ops(op))
            else:
                is_host = "device_type = (host)" in str(declared)
            if is_host:
                names.append(name)
    return names


def _keep_only_target_regions(unit: Unit, function: Handle) -> None:
    """Lifts target regions out of host constructs, and drops those: the device needs only the kernels."""
    ops = list(native.nested_ops(function))
    targets = [op for op in ops if unit.op_name(op) == "omp.target" and not _is_in_target(unit, op, function)]
    region = native.wrap_op(function).regions[0]
    host_code = native.blocks(native.region(function, 0))
    kernels = region.blocks.append()
    for op in targets:
        native.move_to_end(op, native.handle(kernels))
    unit.skipped_blocks.update(host_code)


def _is_in_target(unit: Unit, op: Handle, function: Handle) -> bool:
    while (op := native.parent_op(op)) != function:
        if unit.op_name(op) == "omp.target":
            return True
    return False


def _remove(unit: Unit, name: str) -> None:
    """Erases a symbol. A host function leaves a declaration, since tables of procedures may name it."""
    if unit.op_name(unit.symbols[name]) != "llvm.func":
        unit.erase_symbol(name)
        return
    type = native.wrap_op(unit.symbols[name]).attributes["function_type"]
    unit.erase_symbol(name)
    unit.add_symbol("llvm.func", name, {"function_type": type})


def _consume_attributes(unit: Unit) -> None:
    attributes = unit.module.attributes
    version = attributes.get("omp.version")
    number = int(fields(str(version))["version"]) if str(version).startswith("#omp.version") else None
    if number is not None or unit.target.is_device:
        unit.module_flags["openmp"] = number or _DEFAULT_VERSION
    if unit.target.is_device:
        unit.module_flags["openmp-device"] = unit.module_flags["openmp"]
    for name in _MODULE_ATTRIBUTES:
        if name in attributes:
            del attributes[name]
    for op in unit.symbols.values():
        if _DECLARE_TARGET in native.discardable_attributes(op):
            del native.wrap_op(op).attributes[_DECLARE_TARGET]
