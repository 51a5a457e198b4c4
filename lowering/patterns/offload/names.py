"""Kernel names, on which the host and the device must agree without seeing each other."""

import os
import zlib
from collections import Counter
from collections.abc import Iterator

from mlir import ir

from lowering.abi import device
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.nodes import Op
from lowering.patterns.offload.settings import Settings
from lowering.rewrite.unit import Unit

KERNEL_NAME = "omp.kernel_name"
"""Our own attribute, on each `omp.target` that the host can launch."""

_MLIR_SUFFIXES = (".mlir", ".mlirbc")


def target_regions(root: Op) -> Iterator[Op]:
    """The outermost `omp.target` operations inside `root`, in the order in which they are printed."""
    for region in root.regions:
        for op in region.ops:
            yield from (op,) if op.name == "omp.target" else target_regions(op)


def name_kernels(unit: Unit, input_name: str) -> dict[str, list[Op]]:
    """Names every target region after its function and source line, and gives the regions of each function.

    Lines of MLIR text differ between the two sides, so they do not count: such regions are numbered.
    """
    functions = unit.functions()
    regions = {name: found for name, op in functions.items() if (found := list(target_regions(op)))}
    taken: Counter[str] = Counter()
    for parent, targets in regions.items():
        scope = _module_identity(unit, regions) if functions[parent].is_local else ""
        spelled = "".join(c if c.isascii() and c.isalnum() else "_" for c in parent)
        for op in targets:
            place, file, line = source_location(op.location), "", 0
            if place and place.file not in ("-", input_name) and not place.file.endswith(_MLIR_SUFFIXES):
                file, line = os.path.basename(place.file), place.line
            digest = zlib.crc32(f"{file};{parent};{scope}".encode(errors="surrogateescape"))
            stem = f"{device.KERNEL_PREFIX}0_{digest:x}_{spelled}_l{line}"
            name = f"{stem}_{taken[stem]}" if taken[stem] else stem
            op.set_attribute(KERNEL_NAME, ir.StringAttr.get(name, unit.context))
            taken[stem] += 1
    return regions


def _module_identity(unit: Unit, regions: dict[str, list[Op]]) -> str:
    """What tells this module from others, out of what both sides have."""

    def describe() -> str:
        parts = sorted(regions)
        if Settings.of(unit).is_single_source:
            parts = sorted(unit.functions())
        for name in sorted(regions):
            entries = (value for op in regions[name] for value in op.values("map_vars"))
            parts += (map.text("name") or "" for value in entries if (map := Op.defining(value)))
        return ";".join(parts)

    return unit.shared("module identity", describe)
