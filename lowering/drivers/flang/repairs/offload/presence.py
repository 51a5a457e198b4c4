"""Inside a device construct, an absent optional argument seems present if Flang passes a copy of it.

It does so for descriptors and for scalars. Here the region learns separately whether the argument is there.
"""

from collections.abc import Iterator

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.stand_ins import stand_in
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
        is_present, b = Builder.before(directive).is_present(original), Builder.before(declaration)
        if directive.name == "omp.target":
            is_present = maps.value_inside(directive, is_present)
        declaration.set_operand(0, b.or_absent(is_present, declaration.operands[0]))
        if original in directive.group("private_vars"):
            _copy_from_stand_in(directive, original)
    return bool(optional)


def _copy_from_stand_in(target: Op, original: Value) -> None:
    """The region copies what is larger than a word from its address, even if that is null."""
    if original.type.is_address and not original.type.inner.is_descriptor:
        copying = [map for map in maps.variables(target) if map.operands[0] == original]
        b = Builder.before([*copying, target][0])
        either = b.select(b.is_present(original), original, stand_in(b, original.type))
        for user, position in original.uses:
            if user in (target, *copying):
                user.set_operand(position, either)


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


REPAIR = Repair(Stage.HLFIR, ("omp.target", "omp.target_data"), _pass_presence)
