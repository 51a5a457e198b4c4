"""Kernel names, on which the host and the device must agree without seeing each other."""

import os
import zlib
from collections import Counter
from collections.abc import Iterator

from mlir import ir

from lowering.abi import device
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.native import Handle
from lowering.patterns.offload.settings import Settings
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit

KERNEL_NAME = "omp.kernel_name"
"""Our own attribute, on each `omp.target` that the host can launch."""

_MLIR_SUFFIXES = (".mlir", ".mlirbc")


def target_regions(unit: Unit, root: Handle) -> Iterator[Handle]:
    """The outermost `omp.target` operations inside `root`, in the order in which they are printed."""
    for index in range(native.region_count(root)):
        for block in native.blocks(native.region(root, index)):
            for op in native.ops(block):
                if unit.op_name(op) == "omp.target":
                    yield op
                elif native.region_count(op):
                    yield from target_regions(unit, op)


def name_kernels(unit: Unit, input_name: str) -> dict[str, list[Handle]]:
    """Names every target region after its function and source line, and gives the regions of each function.

    Lines of MLIR text differ between the two sides, so they do not count: such regions are numbered.
    """
    functions = {name: op for name, op in unit.symbols.items() if unit.op_name(op) == "llvm.func"}
    regions = {name: found for name, op in functions.items() if (found := list(target_regions(unit, op)))}
    taken: Counter[str] = Counter()
    for parent, targets in regions.items():
        scope = _module_identity(unit, regions) if is_local(functions[parent]) else ""
        spelled = "".join(c if c.isascii() and c.isalnum() else "_" for c in parent)
        for op in map(native.wrap_op, targets):
            place, file, line = source_location(op.location), "", 0
            if place and place.file not in ("-", input_name) and not place.file.endswith(_MLIR_SUFFIXES):
                file, line = os.path.basename(place.file), place.line
            digest = zlib.crc32(f"{file};{parent};{scope}".encode(errors="surrogateescape"))
            stem = f"{device.KERNEL_PREFIX}0_{digest:x}_{spelled}_l{line}"
            op.attributes[KERNEL_NAME] = ir.StringAttr.get(
                f"{stem}_{taken[stem]}" if taken[stem] else stem, unit.context
            )
            taken[stem] += 1
    return regions


def is_local(function: Handle) -> bool:
    """Whether another module may have a different function of the same name."""
    linkage = str(native.wrap_op(function).attributes.get("linkage"))
    return linkage in ("#llvm.linkage<internal>", "#llvm.linkage<private>")


def _module_identity(unit: Unit, regions: dict[str, list[Handle]]) -> str:
    """What tells this module from others, out of what both sides have."""

    def describe() -> str:
        parts = sorted(regions)
        if Settings.of(unit).is_single_source:
            parts = sorted(name for name, op in unit.symbols.items() if unit.op_name(op) == "llvm.func")
        for name in sorted(regions):
            entries = (value for op in regions[name] for value in Construct(op).values("map_vars"))
            parts += (map.text("name") or "" for value in entries if (map := Construct.defining(value)))
        return ";".join(parts)

    return unit.shared("module identity", describe)
