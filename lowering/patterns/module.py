"""What the `omp` dialect says about a module as a whole."""

from collections.abc import Sequence

from mlir import ir

from lowering.abi.offload import EntryFlag
from lowering.mlir_ir import native
from lowering.mlir_ir.attributes import fields
from lowering.patterns.host_module import prepare_for_cpu
from lowering.patterns.offload import table
from lowering.patterns.offload.declare_target import DECLARE_TARGET, register_variables
from lowering.patterns.offload.device_module import remove_host_code, set_host_code_aside
from lowering.patterns.offload.flags import Flags
from lowering.patterns.offload.names import name_kernels
from lowering.patterns.offload.settings import SINGLE_SOURCE, Settings
from lowering.patterns.offload.shared_copies import mark_shared_copies
from lowering.rewrite.driver import apply_patterns
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.unit import Unit
from lowering.strategies.globalization import globalize

DECLARATIONS = ("omp.private", "omp.declare_reduction", "omp.critical.declare", "omp.declare_mapper")
_DEFAULT_VERSION = 50
_MODULE_ATTRIBUTES = (
    "omp.flags",
    "omp.host_ir_filepath",
    "omp.is_gpu",
    "omp.is_target_device",
    "omp.requires",
    "omp.target_triples",
    "omp.version",
    SINGLE_SOURCE,
)


def lower_module(module: ir.Operation, patterns: Sequence[Pattern], input_name: str = "-") -> Unit:
    """Rewrites a module in place until nothing of the `omp` dialect is left."""
    unit = Unit(module, patterns)
    try:
        settings, is_device = Settings.of(unit), unit.target.is_device
        regions = name_kernels(unit, input_name) if is_device or settings.launches else {}
        mark_shared_copies(unit, (op for targets in regions.values() for op in targets))
        host_code = set_host_code_aside(unit, regions) if is_device else []
        if settings.launches:
            register_variables(unit)
            if settings.requirements:
                table.add_entry(
                    unit, "requires", None, flags=EntryFlag.REQUIRES, data=int(settings.requirements)
                )
        functions = unit.functions()
        if not unit.target.is_gpu:
            prepare_for_cpu(unit)
        apply_patterns(unit, functions)
        for name in [name for name, op in unit.symbols.items() if unit.op_name(op) in DECLARATIONS]:
            unit.erase_symbol(name)
        if is_device:
            remove_host_code(unit, host_code)
        if unit.target.is_gpu:
            globalize(unit)
            Flags.of(unit).publish(unit)
        _consume_attributes(unit)
    finally:
        unit.rewriter.close()
    return unit


def _consume_attributes(unit: Unit) -> None:
    attributes = unit.module.attributes
    version = attributes.get("omp.version")
    number = int(fields(str(version))["version"]) if str(version).startswith("#omp.version") else None
    if number is not None or unit.target.is_device:
        unit.module_flags["openmp"] = number or _DEFAULT_VERSION
    if unit.target.is_device:
        unit.module_flags["openmp-device"] = (
            Flags.of(unit).openmp_device_version or unit.module_flags["openmp"]
        )
    for name in _MODULE_ATTRIBUTES:
        if name in attributes:
            del attributes[name]
    for op in filter(native.discardable_count, unit.symbols.values()):
        if DECLARE_TARGET in native.discardable_attributes(op):
            del native.wrap_op(op).attributes[DECLARE_TARGET]
