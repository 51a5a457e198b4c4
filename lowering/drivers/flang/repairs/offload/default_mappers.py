"""The mappers that say what mapping an object of a derived type means."""

from collections.abc import Set

from mlir import ir

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import FlangModule, Op
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.offload.maps import MOTION, Path, data_pointer, new_map, set_members

_DEFAULT = "_omp_default_mapper"
"""How Flang ends the name of a mapper that has no identifier, be it the program's or its own."""


def is_allocatable(component: FirType) -> bool:
    return component.is_descriptor and component.inner.kind == "heap"


def held_type(module: FlangModule, component: FirType) -> FirType | None:
    """The derived type of which a component holds objects; a pointer holds none."""
    if component.element.kind != "type" or (component.is_descriptor and not is_allocatable(component)):
        return None
    name = component.element.name
    return module.symbols[name].type("type") if name in module.symbols else component.element


def needs_mapper(module: FlangModule, type: FirType | None) -> bool:
    """Whether an object is more than its own bytes."""
    if type is None:
        return False
    components = type.components.values()
    return (
        any(map(is_allocatable, components))
        or declared_mapper(module, type) is not None
        or any(needs_mapper(module, held_type(module, component)) for component in components)
    )


def declared_mapper(module: FlangModule, type: FirType) -> str | None:
    names = (
        op.text("sym_name") or ""
        for op in module.find("omp.declare_mapper")
        if op.type("type").name == type.name
    )
    return next((name for name in names if name.endswith(_DEFAULT)), None)


def default_mapper(user: Op, type: FirType, without: Set[int] = frozenset()) -> str:
    """The name of the type's mapper, or of one that leaves out what some of its components hold."""
    if not without and (found := declared_mapper(user.module, type)):
        return found
    name = "_".join(("_QQmapper", type.name, *map(str, sorted(without))))
    if name not in user.module.symbols:
        b = Builder(user.module, ir.InsertionPoint(user.module.root.body.first.mlir), user.mlir.location)
        _define(b.op("omp.declare_mapper", regions=1, sym_name=f'"{name}"', type=str(type)), type, without)
    return name


def _define(mapper: Op, type: FirType, without: Set[int]) -> None:
    b, (element,) = Builder.in_new_block(mapper, 0, [f"!fir.ref<{type}>"])
    listed: list[tuple[Path, Op]] = []
    for index, (name, component) in enumerate(type.components.items()):
        held = held_type(mapper.module, component)
        is_nested = needs_mapper(mapper.module, held)
        if index in without or not (is_nested or is_allocatable(component)):
            continue
        place = {"baseType": str(element.type), "field_indices": f"array<i32: {index}>"}
        address = b.op("fir.coordinate_of", [element], [f"!fir.ref<{component}>"], regions=0, **place).result
        extra = {"name": f'"{name}"'}
        if held and is_nested:
            extra["mapper_id"] = f'@"{default_mapper(mapper, held)}"'
        if not is_allocatable(component):
            listed.append(((index,), new_map(b, address, component, MOTION, extra=extra)))
            continue
        # Without bounds, the descriptor gives the shape and the size of an element.
        data = new_map(b, address, held or "i8", MOTION, pointer=data_pointer(b, address), extra=extra)
        listed += ((index,), new_map(b, address, component, ("to", "always"))), ((index, 0), data)
    whole = new_map(b, element, type, MOTION)
    set_members(whole, listed)
    b.op("omp.declare_mapper.info", [whole.result, *(member.result for _, member in listed)])
