"""Moving locals that a team's threads can see off the stack, which on a GPU is private to each thread."""

from collections.abc import Collection

from mlir import ir

from lowering.abi import device
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.llvm.graphs import reached
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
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
    functions = {name: op for name, op in unit.symbols.items() if unit.op_name(op) == "llvm.func"}
    callers = _callers(unit, functions)
    unknown = [
        name
        for name, function in functions.items()
        if not native.first_block(native.region(function, 0)) and not name.startswith(_LIBRARY_PREFIXES)
    ]
    forking = _with_callers(callers, [None, device.PARALLEL.name, *unknown]) - runs_on_every_thread(unit)
    # Any call through a pointer may reach a function that shows its caller's variables.
    showing = _with_callers(callers, [None, *shows_its_stack(unit)] if shows_its_stack(unit) else [])
    for name, function in functions.items():
        if name in forking or name in showing:
            allocas = (op for op in native.nested_ops(function) if unit.op_name(op) == "llvm.alloca")
            if shared := [op for op in allocas if _reaches_workers(unit, op)]:
                _move_off_the_stack(unit, function, shared)


def _callers(unit: Unit, functions: dict[str, Handle]) -> dict[str | None, list[str]]:
    """None stands for whatever is called through a pointer."""
    callers: dict[str | None, list[str]] = {}
    for name, function in functions.items():
        for op in native.nested_ops(function):
            if unit.op_name(op) == "llvm.call":
                callers.setdefault(unit.callee(op), []).append(name)
    return callers


def _with_callers(callers: dict[str | None, list[str]], seeds: Collection[str | None]) -> set[str | None]:
    return {*seeds, *reached(seeds, lambda callee: callers.get(callee, ()))}


def _reaches_workers(unit: Unit, alloca: Handle) -> bool:
    for user, _ in stack.escapes(unit, native.result(alloca, 0)):
        callee = unit.callee(user)
        if not (callee and callee.startswith(_KEEP_NO_ADDRESS)):
            return True
    return False


def _move_off_the_stack(unit: Unit, function: Handle, allocas: list[Handle]) -> None:
    entry = native.first_block(native.region(function, 0))
    start, exits = _user_code(unit, function)
    varying = [op for op in allocas if native.block_of(op) != entry or stack.fixed_count(op) is None]
    allocas = [op for op in allocas if op not in varying]
    if varying:
        move_to_heap(unit, function, varying, exits)
    moved = set(allocas)
    for op in native.ops(entry)[:-1] if start else ():
        if op in moved or any(native.defining_op(value) in moved for value in native.operands(op)):
            moved.add(op)
            native.move_before(op, start)
    for op in allocas:
        alloca = native.wrap_op(op)
        b = Caller(unit, ir.InsertionPoint(alloca), alloca.location)
        size = b.mul(b.size_of(ir.TypeAttr(alloca.attributes["elem_type"]).value), stack.fixed_count(op) or 0)
        memory = b.call(device.ALLOC_SHARED, size)
        alloca.result.replace_all_uses_with(b.cast_pointer(memory, alloca.result.type))
        for index, exit in enumerate(exits):
            b.point = ir.InsertionPoint(native.wrap_op(exit))
            # Each release goes before the earlier ones: the runtime's memory is a stack.
            exits[index] = native.handle(b.run(device.FREE_SHARED, memory, size))
        native.erase(op)


def _user_code(unit: Unit, function: Handle) -> tuple[Handle | None, list[Handle]]:
    """Where a kernel's main thread starts its own work, and the operations before which it ends."""
    ops = native.nested_ops(function)
    calls = [(op, unit.callee(op)) for op in ops if unit.op_name(op) == "llvm.call"]
    for op, callee in calls:
        if callee == device.TARGET_INIT.name:
            start = native.first_op(native.successor(native.block_of(op), 0))
            return start, [op for op, callee in calls if callee == device.TARGET_DEINIT.name]
    return None, [op for op in ops if unit.op_name(op) == "llvm.return"]
