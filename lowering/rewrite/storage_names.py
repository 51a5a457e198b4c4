"""The name of a variable, kept in the location of its storage, which passes to whatever replaces that."""

from mlir import ir

from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite import stack

_PREFIX = "variable "


def name_location(name: str, place: ir.Location) -> ir.Location:
    return ir.Location.name(_PREFIX + name, place, place.context)


def _name_in(location: ir.Location) -> str:
    is_ours = location.is_a_name() and location.name_str.startswith(_PREFIX)
    return location.name_str.removeprefix(_PREFIX) if is_ours else ""


def named(allocation: Op, name: str) -> None:
    """Storage keeps its first name."""
    if name and not _name_in(allocation.location):
        allocation.operation.location = name_location(name, allocation.location)


def pass_name_on(argument: Value, storage: Value) -> None:
    """Names the alloca that takes the place of a region's argument."""
    if (name := _name_in(argument.location)) and (alloca := stack.alloca_behind(storage)):
        named(alloca, name)


def take_name(allocation: Op) -> str:
    """Leaves it a plain location."""
    if name := _name_in(allocation.location):
        allocation.operation.location = allocation.location.child_loc
    return name
