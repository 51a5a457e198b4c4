"""`omp.target_data`, and the directives that enter, exit and update data."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.abi.offload_library import GET_INITIAL_DEVICE, INITIAL_DEVICE
from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload.entries import Entry, EntryList, Use, merge_duplicates, without_flags
from lowering.patterns.offload.map_arrays import MapArrays, map_arrays
from lowering.patterns.offload.map_info import MapInfo, maps_of, member_ops, whole_variables
from lowering.patterns.offload.sections import section_of
from lowering.patterns.offload.settings import Settings
from lowering.patterns.tasks.environment import as_task, dependences_of
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.tasking import TaskShape, tasking_of


def device_of(op: Construct, b: Builder) -> Int:
    device = op.number("device")
    if device is None:
        return offload.DEFAULT_DEVICE
    # In a clause, the number that the runtime takes for the default device is `omp_initial_device`.
    number = b.widen(device)
    is_host = b.compare("eq", number, INITIAL_DEVICE)
    return number if is_host is False else b.select(is_host, b.widen(b.call(GET_INITIAL_DEVICE)), number)


def condition_of(op: Construct) -> Int:
    condition = op.value("if_expr")
    return True if condition is None else condition


def _transfer(b: Builder, op: Construct, function: Signature, device: Int, arrays: MapArrays) -> None:
    with b.if_(condition_of(op), "omp.data.if"):
        b.run(function, runtime_of(b).ident(located=True), device, *arrays)


def _entries(b: Builder, op: Construct, use: Use) -> list[Entry]:
    listed, maps = EntryList(b, use), whole_variables(maps_of(op))
    for map in maps if use is Use.UPDATE else merge_duplicates(maps):
        listed.add(map)
    return listed.entries


class _LowerDataMotion(Pattern):
    """Without a device no data moves, but the directive is still a task that others may depend on."""

    function: ClassVar[Signature]
    use: ClassVar[Use]

    def rewrite(self, op: Construct, b: Builder) -> None:
        if not Settings.of(b.unit).launches:
            op.accept("map_vars", "device", "if_expr")
            with _target_task(op, b, is_empty=True):
                return
        entries = _entries(b, op, self.use)
        with _target_task(op, b, is_empty=False) as task:
            _transfer(task, op, self.function, device_of(op, task), map_arrays(task, op, entries))


@contextmanager
def _target_task(op: Construct, b: Builder, *, is_empty: bool) -> Iterator[Builder]:
    dependences = dependences_of(op)
    if op.flag("nowait") and (dependences or not is_empty):
        with as_task(b, TaskShape(dependences, is_for_device=True)) as task:
            yield task
        return
    if dependences:
        tasking_of(b).wait(dependences)
    yield b


class LowerEnterData(_LowerDataMotion):
    op_name = "omp.target_enter_data"
    function, use = offload.DATA_BEGIN, Use.ENTER


class LowerExitData(_LowerDataMotion):
    op_name = "omp.target_exit_data"
    function, use = offload.DATA_END, Use.EXIT


class LowerUpdate(_LowerDataMotion):
    op_name = "omp.target_update"
    function, use = offload.DATA_UPDATE, Use.UPDATE


class LowerTargetData(Pattern):
    """Maps data around the region, and gives the region the device addresses that it asks for."""

    op_name = "omp.target_data"

    def rewrite(self, op: Construct, b: Builder) -> None:
        addresses, pointers = maps_of(op, "use_device_addr_vars"), maps_of(op, "use_device_ptr_vars")
        maps = addresses + pointers
        if not Settings.of(b.unit).launches:
            op.accept("map_vars", "device", "if_expr")  # The host's own data and addresses serve.
            b.inline(op.region, *(map.variable for map in maps), name="omp.data.region")
            return
        members = member_ops(maps)
        asked = [(map, i >= len(addresses)) for i, map in enumerate(maps) if map.op not in members]
        entries = _entries(b, op, Use.REGION)
        lookups = [_lookup(b, map, is_pointer) for map, is_pointer in asked]
        arrays = map_arrays(b, op, entries + lookups, is_region=True)
        # The region may change the default device.
        device = b.call(offload.GET_DEFAULT_DEVICE) if op.value("device") is None else device_of(op, b)
        _transfer(b, op, offload.DATA_BEGIN, device, arrays)
        seen = {}
        for index, (map, is_pointer) in enumerate(asked, arrays.length - len(lookups)):
            found = b.load(b.gep(arrays.bases, b.types.ptr, index), b.types.ptr)
            seen[map.op] = variable = _holding(b, map, found) if is_pointer or _target(map) else found
            seen.update((member.op, variable) for member in map.members if member.path == (0,))
        with b.finally_(lambda: _leave(b, op, device, entries + lookups)):
            arguments = (seen.get(map.op, map.variable) for map in maps)
            b.inline(op.region, *arguments, name="omp.data.region")


def _leave(b: Builder, op: Construct, device: Int, entries: Sequence[Entry]) -> None:
    """A lookup counts as a reference too, and so is among the entries."""
    for entry in entries:  # `present` is checked on entry only.
        entry.flags = without_flags(b, entry.flags, MapFlag.PRESENT | MapFlag.RETURN_PARAMETER)
    kept = [entry for entry in entries if not (isinstance(entry.flags, int) and entry.flags & MapFlag.ATTACH)]
    _transfer(b, op, offload.DATA_END, device, map_arrays(b, op, kept, is_region=True))


def _target(map: MapInfo) -> MapInfo | None:
    """The map of the data, where the variable is only a descriptor or a pointer."""
    return next((m for m in (map, *map.members) if m.pointer is not None and m.path in ((), (0,))), None)


def _lookup(b: Builder, map: MapInfo, is_pointer: bool) -> Entry:
    """An entry that maps nothing, and whose base the runtime replaces with the device's address."""
    target = _target(map)
    if is_pointer and not target:
        base = begin = b.load(map.variable, b.types.ptr)
    else:
        section = section_of(b, target or map, Descriptor.at(map.variable, map.type) if target else None)
        base, begin = section.base, section.begin
    return Entry(base, begin, 0, int(MapFlag.RETURN_PARAMETER), map.label())


def _holding(b: Builder, map: MapInfo, address: Value) -> Value:
    """A copy of a pointer or a descriptor, on the host, that points at `address`."""
    if not map.members:
        return b.spill(address)
    copy = b.alloca(map.type)
    b.memcpy(copy, map.variable, b.size_of(map.type))
    b.store(address, copy)
    return copy
