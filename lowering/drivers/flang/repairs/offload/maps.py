"""Reading and writing `omp.map.info`, for the repairs beside this file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import has_attribute
from lowering.mlir_ir.attributes import enum_name

Path = tuple[int, ...]
"""The components that lead to a member. The data of a descriptor counts as its component 0."""

DIRECTIVES = (
    *("omp.target", "omp.target_data"),
    *("omp.target_enter_data", "omp.target_exit_data", "omp.target_update"),
)
MOTION = {"to", "from"}
_FRAMES = ("func.func", "omp.parallel", "omp.task", "omp.teams", "omp.target")


def flags(map: Op) -> set[str]:
    return set(enum_name(map.attribute("map_type")).split("|")) - {"none"}


def set_flags(map: Op, words: Iterable[str]) -> None:
    map.set_attribute("map_type", f"#omp<clause_map_flags {'|'.join(sorted(words)) or 'none'}>")


def is_by_copy(map: Op) -> bool:
    return enum_name(map.attribute("map_capture_type")) == "ByCopy"


def set_capture(map: Op, kind: str) -> None:
    map.set_attribute("map_capture_type", f"#omp<variable_capture_kind({kind})>")


def is_partial(map: Op) -> bool:
    return bool(map.attribute("partial_map"))


def members(map: Op) -> list[tuple[Path, Op]]:
    paths = (tuple(index.value for index in path) for path in map.items("members_index"))
    return list(zip(paths, (value.owner for value in map.group("members")), strict=True))


def set_members(map: Op, listed: Sequence[tuple[Path, Op]]) -> None:
    map.set_group("members", [member.result for _, member in listed])
    map.set_attribute("members_index", str([list(path) for path, _ in listed]))


def variables(directive: Op, group: str = "map_vars") -> list[Op]:
    """The maps of a clause, without the members that Flang lists there as well."""
    maps = [value.owner for value in directive.group(group)]
    inner = {member for map in maps for _, member in members(map)}
    return [map for map in maps if map not in inner]


def argument_for(directive: Op, map: Op) -> Value:
    return directive.arguments("map_vars")[directive.group("map_vars").index(map.result)]


def drop_member(directive: Op, variable: Op, member: Op) -> None:
    set_members(variable, [(path, other) for path, other in members(variable) if other != member])
    listed = directive.group("map_vars")
    if directive.name == "omp.target":
        position = listed.index(member.result)
        directive.remove_from_group("map_vars", position)
        if served := directive.items("private_maps"):
            shifted = (str(index - (index > position)) for index in served)
            directive.set_attribute("private_maps", f"array<i64: {', '.join(shifted)}>")
    else:
        directive.set_group("map_vars", [value for value in listed if value != member.result])
    member.erase()


def new_map(
    b: Builder,
    address: Value,
    type: FirType | str,
    words: Iterable[str],
    *,
    pointer: Value | None = None,
    extra: Mapping[str, str] | None = None,
) -> Op:
    """With `pointer`, it maps what that points at."""
    groups = [address], [pointer] if pointer else [], (), ()
    map = b.grouped("omp.map.info", groups, [(pointer or address).type], var_type=str(type))
    set_flags(map, words)
    set_capture(map, "ByRef")
    for name, value in (extra or {}).items():
        map.set_attribute(name, value)
    return map


def data_pointer(b: Builder, descriptor: Value) -> Value:
    """The address of the first field of the descriptor at an address."""
    type = f"!fir.llvm_ptr<!fir.ref<{descriptor.type.data}>>"
    return b.op("fir.box_offset", [descriptor], [type], field="0 : i32").result


def local_slot(user: Op, type: FirType | str) -> Value:
    """Storage of the thread or task that runs an operation, which a loop around that does not multiply."""
    frame = next(op for op in user.ancestors if op.name in _FRAMES)
    return Builder.before(frame.body.first).alloca(type)


def value_inside(target: Op, integer: Value) -> Value:
    """A target region takes it as a scalar of its own."""
    slot, b = local_slot(target, "i64"), Builder.before(target)
    b.store(b.convert(integer, "i64"), slot)
    set_capture(map := new_map(b, slot, "i64", ["implicit"]), "ByCopy")
    b = Builder.before(target.body.first)
    return b.convert(b.load(target.add_to_group("map_vars", map.result)), integer.type)


def declared_uses(value: Value) -> Iterator[tuple[Op, int]]:
    """The uses of a variable, under every name that declarations give it."""
    for user, position in value.uses:
        if user.name in ("hlfir.declare", "fir.convert") and position == 0:
            for result in user.results:
                yield from declared_uses(result)
        else:
            yield user, position


def is_list_item(map: Op) -> bool:
    """Whether a clause names the variable itself. Flang then puts the item's text around the location."""
    return bool(map.mlir.location.is_a_name())


def declarations(argument: Value) -> Iterator[Op]:
    """Where a region declares the variable that it gets as this argument."""
    for user, position in argument.uses:
        if user.name == "hlfir.declare" and position == 0:
            yield user
        elif user.name in ("fir.unboxchar", "fir.convert"):
            yield from declarations(user.result)


def declares_optional(declaration: Op) -> bool:
    return has_attribute(declaration, "optional")


def is_optional(directive: Op, map: Op) -> bool:
    """Whether a target region knows the variable as an optional argument."""
    return directive.name == "omp.target" and any(
        declares_optional(op) for op in declarations(argument_for(directive, map))
    )


def copied_argument(address: Value) -> Op | None:
    """If Flang keeps a copy of an optional argument's descriptor here, the declaration of that argument."""
    if address.defined_by("fir.alloca") and any(
        user.name in ("fir.box_offset", "omp.map.info") for user in address.users
    ):
        for store in (user for user in address.users if user.name == "fir.store"):
            test = (
                store.parent.operands[0].defined_by("fir.is_present")
                if store.parent.name == "fir.if"
                else None
            )
            declaration = test and test.operands[0].defined_by("hlfir.declare")
            if declaration and declares_optional(declaration):
                return declaration
    return None
