"""Which of a target region's own variables must exist once for all its teams.

Each team runs the code around `teams`, and so has a copy of what the region captures or makes private. No
program can tell, unless one team writes the variable and another waits for that.
"""

from collections.abc import Container, Iterable

from mlir import ir

from lowering.abi.common import FREE
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir.nodes import Op, Region, uses
from lowering.mlir_ir.types import Value
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.fortran.descriptors import descriptor_rank
from lowering.patterns.offload.map_info import maps_of
from lowering.patterns.offload.shape import directly_inside
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit

_SHARED = "omp.shared_by_teams"
"""Our own attribute of an `omp.target`: positions among the arguments of its region."""

_SYNCHRONIZING = ("omp.atomic.", "omp.critical", "omp.flush", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.fence")
_READS = (("llvm.load", 0), ("llvm.intr.memcpy", 1), ("llvm.intr.memmove", 1), ("omp.atomic.read", 0))
_DERIVES = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast", "llvm.select")
_INSPECTS = ("llvm.intr.dbg.", "llvm.intr.lifetime.", "llvm.icmp")


def mark_shared_copies(unit: Unit, targets: Iterable[Op]) -> None:
    """Runs before any pattern, so that the host and the device see the same callees and decide alike."""
    for target in map(Construct, targets):
        teams = directly_inside(target.region, "omp.teams")
        if teams is None or not _synchronizes(unit, teams, set()):
            continue
        maps = zip(maps_of(target), target.arguments("map_vars"), strict=True)
        shared = [value for map, value in maps if map.by_copy and _is_written(unit, value, set())]
        for item in PrivateClause.of(target, unit).items:
            if unit.types.is_pointer(item.argument.type):
                # An array's elements are shared, unless the region may allocate others in their place.
                is_array = descriptor_rank(item.privatizer.type) is not None
                if _is_written(unit, item.argument, set()) != is_array:
                    shared.append(item.argument)
        # Every team runs the code around `teams`, so what that code sets up cannot be one for all.
        inside = {teams, *teams.nested()}
        shared = [value for value in shared if not _is_written(unit, value, set(), inside)]
        positions = [index for index, argument in enumerate(target.region.arguments) if argument in shared]
        target.operation.attributes[_SHARED] = ir.DenseI32ArrayAttr.get(positions, unit.context)


def shared_copies(target: Construct) -> list[Value]:
    """The arguments of the region that `mark_shared_copies` chose."""
    return [target.region.arguments[position] for position in target.items(_SHARED)]


def _body(unit: Unit, call: Op) -> Region | None:
    function = unit.symbols.get(call.callee or "")
    return (function.region or None) if function and function.name == "llvm.func" else None


def _synchronizes(unit: Unit, root: Op, seen: set[str]) -> bool:
    for op in root.nested():
        if op.name.startswith(_SYNCHRONIZING):
            return True
        if op.name != "llvm.call" or (callee := op.callee) in seen:
            continue
        if callee and _body(unit, op):
            seen.add(callee)
            if _synchronizes(unit, unit.symbols[callee], seen):
                return True
        elif not (callee or "").startswith((LIBRARY_PREFIX, FREE.name)) and _takes_an_address(unit, op):
            return True
    return False


def _takes_an_address(unit: Unit, call: Op) -> bool:
    return any(unit.types.is_pointer(operand.type) for operand in call.operands)


def _is_written(unit: Unit, address: Value, seen: set[Value], ignored: Container[Op] = ()) -> bool:
    if address in seen:
        return False
    seen.add(address)
    for user, position in uses(address):
        name = user.name
        if user in ignored:
            continue
        if name in _DERIVES:
            is_written = _is_written(unit, user.result, seen, ignored)
        elif name == "llvm.call" and (body := _body(unit, user)) and position < len(body.arguments):
            is_written = _is_written(unit, body.arguments[position], seen)
        elif name.startswith("omp.") and position in user.positions("private_vars"):
            is_written = False
        else:
            is_written = (name, position) not in _READS and not name.startswith(_INSPECTS)
        if is_written:
            return True
    return False
