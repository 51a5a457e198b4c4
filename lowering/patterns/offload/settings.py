"""What a module's attributes say about offloading."""

from typing import NamedTuple

from lowering.abi.offload import Requirement
from lowering.mlir_ir.attributes import enum_name
from lowering.mlir_ir.locations import error_at
from lowering.rewrite.sides import SINGLE_SOURCE
from lowering.rewrite.unit import Unit


class Settings(NamedTuple):
    launches: bool
    """This is a host module whose target constructs go to the offloading runtime."""
    is_single_source: bool
    is_fortran: bool
    passes_host_values: bool
    """The values of `host_eval` are kernel arguments. Flang's own device modules work them out again."""
    requirements: Requirement

    @staticmethod
    def of(unit: Unit) -> "Settings":
        return unit.shared("offloading settings", lambda: _read(unit))


def _read(unit: Unit) -> Settings:
    attributes = unit.module.attributes
    is_single_source = SINGLE_SOURCE in attributes
    is_fortran = "fir.kindmap" in attributes
    none = unit.types.attribute("[]")
    has_devices = is_single_source or attributes.get("omp.target_triples", none) != none
    requirements = Requirement(0)
    if (required := attributes.get("omp.requires")) is not None:
        for name in enum_name(required).upper().split("|"):
            if name not in Requirement.__members__:
                raise error_at(unit.module.location, f"'omp.requires' cannot be {required}")
            requirements |= Requirement[name]
    return Settings(
        has_devices and not unit.target.is_device,
        is_single_source,
        is_fortran,
        is_single_source or unit.target.is_device or not is_fortran,
        requirements & ~Requirement.NONE,
    )
