"""Scalars that a target region computes for nobody: it gets them by value, and never uses what it writes."""

from collections.abc import Iterable, Iterator

from lowering.abi.watch import DROPPED_RESULT_NOTE
from lowering.llvm.graphs import reached
from lowering.mlir_ir.locations import file_location, source_location
from lowering.mlir_ir.nodes import Op, users, uses
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.offload.map_info import MapInfo, maps_of
from lowering.patterns.offload.parameters import prefer_maps, variable_of
from lowering.rewrite.calls import Caller
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit
from lowering.strategies.helpers import helper
from lowering.support.diagnostics import SourceLocation

_WRITES = (("llvm.store", 1), ("omp.atomic.update", 0), ("omp.atomic.write", 0))


def note_dropped_results(unit: Unit, targets: Iterable[Op]) -> None:
    """Tells the checker of them, in the host's code after each region."""
    for target in (each for each in map(Construct, targets) if not each.flag("nowait")):
        location = file_location(target.location) or target.location  # Its own is in the kernel's scope.
        for map_, name, own in _copied_scalars(unit, target):
            if any(
                user.name != "llvm.load" and not user.name.startswith("llvm.intr.dbg.") for user in users(own)
            ):
                b = Caller(unit, target.point, location)
                _note(b, map_, b.zero(), SourceLocation(""))
            if (write := _only_write(own)) and not _counts_a_loop(own) and (following := target.next):
                b = Caller(unit, following.point, location)
                label = b.address_of(*unit.string(map_.label(name)))
                _note(b, map_, label, source_location(write.location) or SourceLocation(""))


def _note(b: Caller, map_: MapInfo, label: Value, place: SourceLocation) -> None:
    position = (b.constant(each, b.types.i64) for each in (place.line, place.column))
    arguments = map_.variable, b.size_of(map_.type), label, *position
    note, _ = helper(b.unit, DROPPED_RESULT_NOTE.name, lambda *_: None, *(each.type for each in arguments))
    b.call_function(note, arguments)


def _copied_scalars(unit: Unit, target: Construct) -> Iterator[tuple[MapInfo, str, Value]]:
    """The map, any other name, and the region's copy."""
    private = PrivateClause.of(target, unit)
    prefer_maps(target, private)
    served = zip(target.items("private_maps"), private.items, target.symbols("private_syms"), strict=False)
    copies = {position: (item, symbol) for position, item, symbol in served}
    for position, (map_, argument) in enumerate(
        zip(maps_of(target), target.arguments("map_vars"), strict=True)
    ):
        if not map_.by_copy or not scalar_width(map_.type) or map_.variable.type != unit.types.ptr:
            continue
        if position not in copies:
            yield map_, "", argument
        elif (item := copies[position][0]).privatizer.copy:
            yield map_, variable_of(copies[position][1]), item.argument


def _counts_a_loop(address: Value) -> bool:
    """`simd` gives its variable a last value, which the program never asked for."""
    stored = []
    for user, position in uses(address):
        if position in (private := user.positions("private_vars") if user.name.startswith("omp.") else ()):
            if _counts_a_loop(user.arguments("private_vars")[private.index(position)]):
                return True
        elif (user.name, position, user.parent.name) == ("llvm.store", 1, "omp.loop_nest"):
            stored.append((user.operand(0), user.parent))
    return any(value in nest.region.arguments for value, nest in stored)


def _only_write(address: Value) -> Op | None:
    """The first write, if the variable's values go nowhere else."""
    writes = []
    for user, position in uses(address):
        is_clause = user.name.startswith("omp.") and bool(user.regions)
        if (user.name, position) in _WRITES or (is_clause and position in user.positions("reduction_vars")):
            writes.append(user)
        elif user.name == "llvm.load":
            fed = reached([user], lambda op: (each for result in op.results for each in users(result)))
            if not all(_serves_only(op, address) for op in fed):
                return None
        elif not (
            user.name.startswith("llvm.intr.dbg.")
            or (is_clause and position in user.positions("private_vars"))
        ):
            return None
    return writes[-1] if writes else None


def _serves_only(op: Op, address: Value) -> bool:
    if op.name == "llvm.cond_br":  # As in `if (x > most) most = x`.
        then, after = op.block.successors
        return then.successors == [after] and all(_serves_only(each, address) for each in then.ops[:-1])
    if op.name == "llvm.store":
        return op.operand(1) == address
    return bool(op.results) and op.name != "llvm.call" and not op.name.startswith(("omp.", "llvm.atomic"))
