"""Inside a device construct, an absent optional argument seems present if Flang passes a copy of it.

It does so for descriptors and for scalars. Here the region learns separately whether the argument is there.
"""

from collections.abc import Iterator

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage

_MAPPING = ("map_vars", "has_device_addr_vars", "use_device_addr_vars", "use_device_ptr_vars")


def _pass_presence(directive: Op) -> bool:
    optional = [
        (original, declaration)
        for original, argument in _copies(directive)
        for declaration in filter(maps.declares_optional, maps.declarations(argument))
    ]
    for original, declaration in optional:
        is_present = Builder.before(directive).op("fir.is_present", [original], ["i1"]).result
        b, seen = Builder.before(declaration), declaration.operands[0]
        if directive.name == "omp.target":
            is_present = b.convert(b.load(_captured(directive, is_present)), "i1")
        absent = b.op("fir.absent", (), [seen.type]).result
        declaration.set_operand(0, b.op("arith.select", (is_present, seen, absent), [seen.type]).result)
    return bool(optional)


def _copies(directive: Op) -> Iterator[tuple[Value, Value]]:
    """Each variable that the region gets a copy of, and the region's argument for it."""
    yield from zip(directive.group("private_vars"), directive.arguments("private_vars"), strict=True)
    for group in _MAPPING[directive.name == "omp.target_data" :]:
        for value, argument in zip(directive.group(group), directive.arguments(group), strict=True):
            (address,) = value.owner.group("var_ptr")
            if declaration := maps.copied_argument(address):
                yield declaration.result, argument
            elif maps.is_by_copy(value.owner) or group == "use_device_ptr_vars":
                yield address, argument


def _captured(target: Op, condition: Value) -> Value:
    """The address, inside the region, of a copy of the condition."""
    slot, b = maps.local_slot(target, "i32"), Builder.before(target)
    b.store(b.convert(condition, "i32"), slot)
    map = maps.new_map(b, slot, "i32", ["implicit"])
    maps.set_capture(map, "ByCopy")
    return target.add_to_group("map_vars", map.result)


REPAIR = Repair(Stage.HLFIR, ("omp.target", "omp.target_data"), _pass_presence)
