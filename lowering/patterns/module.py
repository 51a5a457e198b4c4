"""What the `omp` dialect says about a module as a whole."""

from collections.abc import Sequence

from mlir import ir

from lowering.abi.offload import EntryFlag
from lowering.mlir_ir.attributes import fields
from lowering.mlir_ir.nodes import Op
from lowering.patterns.fortran.huge_pages import advise_huge_pages
from lowering.patterns.offload import table
from lowering.patterns.offload.declare_target import DECLARE_TARGET, register_variables
from lowering.patterns.offload.names import name_kernels
from lowering.patterns.offload.settings import Settings
from lowering.patterns.offload.shared_copies import mark_shared_copies
from lowering.rewrite.driver import Driver
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.sides import SINGLE_SOURCE
from lowering.rewrite.unit import Unit
from lowering.strategies.device_flags import Flags
from lowering.strategies.platforms import platform_of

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


def lower_module(
    module: ir.Operation,
    patterns: Sequence[Pattern],
    input_name: str = "-",
    *,
    notes_source: bool = False,
    tunes_fortran: bool = False,
) -> Unit:
    """Rewrites a module in place until nothing of the `omp` dialect is left.

    With `notes_source`, the code holds what only the checker needs, such as the names of variables.
    """
    unit = Unit(module, driver := Driver(patterns))
    try:
        settings, is_device = Settings.of(unit), unit.target.is_device
        regions = name_kernels(unit, input_name) if is_device or settings.launches else {}
        mark_shared_copies(unit, (op for targets in regions.values() for op in targets))
        if is_device:
            from lowering.patterns.offload import device_module  # Host modules need not load it.

            host_code = device_module.set_host_code_aside(unit, regions)
        if settings.launches:
            register_variables(unit)
            if settings.requirements:
                table.add_entry(
                    unit, "requires", None, flags=EntryFlag.REQUIRES, data=int(settings.requirements)
                )
        if notes_source and settings.launches:
            from lowering.patterns.offload.dropped_results import note_dropped_results

            note_dropped_results(unit, (op for targets in regions.values() for op in targets))
        if notes_source := notes_source and is_device:
            from lowering.rewrite import source_notes  # Host modules need not load it.

            source_notes.note_variables(unit)
        if tunes_fortran:
            from lowering.patterns.fortran.tuning import tune_fortran  # Other modules need not load it.

            tune_fortran(unit)
        functions, platform = list(unit.functions().values()), platform_of(unit)
        platform.prepare()
        driver.run(unit, functions)
        for name in unit.symbols_of(*DECLARATIONS):
            unit.erase_symbol(name)
        if is_device:
            device_module.remove_host_code(unit, host_code)
        platform.finish()
        if tunes_fortran:
            advise_huge_pages(unit)
        if notes_source:
            source_notes.note_storage(unit)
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
    Op.of(unit.module).remove_attributes(*_MODULE_ATTRIBUTES)
    for op in unit.symbols.values():
        op.remove_attributes(DECLARE_TARGET)
