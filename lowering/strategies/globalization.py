"""Moving locals that a team's threads can see off the stack, which on a GPU is private to each thread."""

from collections.abc import Collection

from lowering.abi import device
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.llvm.graphs import reached
from lowering.mlir_ir.nodes import Op
from lowering.rewrite import stack
from lowering.rewrite.calls import Caller
from lowering.rewrite.unit import Unit
from lowering.strategies.heap_stack import move_to_heap

# Declarations with these prefixes start no parallel region.
_LIBRARY_PREFIXES = ("__kmpc_", "omp_", LIBRARY_PREFIX, "__nv_", "__ocml_", "malloc", "free")
# These copy what they need, a region's argument list or a descriptor, before they return.
_KEEP_NO_ADDRESS = ("__kmpc_", "_FortranAAssign", "_FortranAio")


def runs_on_every_thread(unit: Unit) -> set[str]:
    """The functions that never run on a generic kernel's main thread alone. Regions they start are serial."""
    return unit.shared("runs on every thread", set)


def shows_its_stack(unit: Unit) -> set[str]:
    """The functions in which any thread may hand the address of a local to the rest of its team."""
    return unit.shared("shows its stack", set)


def globalize(unit: Unit) -> None:
    """Replaces each alloca whose address may reach another thread with the runtime's shared memory."""
    functions = unit.functions()
    callers = _callers(functions)
    unknown = [
        name
        for name, function in functions.items()
        if not function.region and not name.startswith(_LIBRARY_PREFIXES)
    ]
    forking = _with_callers(callers, [None, device.PARALLEL.name, *unknown]) - runs_on_every_thread(unit)
    # Any call through a pointer may reach a function that shows its caller's variables.
    showing = _with_callers(callers, [None, *shows_its_stack(unit)] if shows_its_stack(unit) else [])
    for name, function in functions.items():
        allocas = function.nested("llvm.alloca") if name in forking or name in showing else ()
        if shared := list(filter(_reaches_workers, allocas)):
            _move_off_the_stack(unit, function, shared)


def _callers(functions: dict[str, Op]) -> dict[str | None, list[str]]:
    """None stands for whatever is called through a pointer."""
    callers: dict[str | None, list[str]] = {}
    for name, function in functions.items():
        for op in function.nested("llvm.call"):
            callers.setdefault(op.callee, []).append(name)
    return callers


def _with_callers(callers: dict[str | None, list[str]], seeds: Collection[str | None]) -> set[str | None]:
    return {*seeds, *reached(seeds, lambda callee: callers.get(callee, ()))}


def _reaches_workers(alloca: Op) -> bool:
    return not all(
        (user.callee or "").startswith(_KEEP_NO_ADDRESS) for user, _ in stack.escapes(alloca.result)
    )


def _move_off_the_stack(unit: Unit, function: Op, allocas: list[Op]) -> None:
    entry, (start, exits) = function.region.entry, _user_code(function)
    if varying := [op for op in allocas if op.block != entry or stack.fixed_count(op) is None]:
        allocas = [op for op in allocas if op not in varying]
        move_to_heap(unit, function, varying, exits)
    moved = set(allocas)
    for op in entry.ops[:-1]:
        if start and (op in moved or not moved.isdisjoint(map(Op.defining, op.operands))):
            moved.add(op)
            op.move_before(start)
    for alloca in allocas:
        b = Caller(unit, alloca.point, alloca.location)
        size = b.mul(b.size_of(alloca.type("elem_type")), stack.fixed_count(alloca) or 0)
        memory = b.call(device.ALLOC_SHARED, size)
        alloca.result.replace_all_uses_with(b.cast_pointer(memory, alloca.result.type))
        for index, exit in enumerate(exits):
            b.point = exit.point
            # Each release goes before the earlier ones: the runtime's memory is a stack.
            exits[index] = Op.of(b.run(device.FREE_SHARED, memory, size))
        alloca.erase()


def _user_code(function: Op) -> tuple[Op | None, list[Op]]:
    """Where a kernel's main thread starts its own work, and the operations before which it ends."""
    calls = function.nested("llvm.call")
    for call in calls:
        if call.callee == device.TARGET_INIT.name:
            return call.block.successors[0].first, [
                op for op in calls if op.callee == device.TARGET_DEINIT.name
            ]
    return None, function.nested("llvm.return")
