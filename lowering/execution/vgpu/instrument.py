"""Adds the checker's hooks to a module.

Before each call the caller leaves a context in the engine's state, which the callee reads first of all. That
is how a barrier knows by which calls it was reached, and how an access inside the runtime, which has no line
tables, gets the line of the user's call.
"""

from collections.abc import Sequence

from lowering.abi import device
from lowering.abi.notes import SUBSCRIPT
from lowering.execution.vgpu import lock_calls
from lowering.execution.vgpu.blind_updates import blind_store
from lowering.execution.vgpu.engine import accesses, clocks, common_accesses, hooks, inline_hooks
from lowering.execution.vgpu.engine.clocks import Order
from lowering.execution.vgpu.engine.layout import IN_PARALLEL, PREFIX, SITE_MASK, Access
from lowering.execution.vgpu.refusals import null_if_among, supplied_by_host
from lowering.execution.vgpu.retarget import ATOMIC_UPDATES, calls_runtime, order_of, state_field
from lowering.execution.vgpu.source.addresses import length_of, local_variable
from lowering.execution.vgpu.source.reading import Source
from lowering.llvm import porting
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import base_of
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Function, Instruction, Program, Value
from lowering.runtime import synchronization as locks
from lowering.runtime.code import Routine
from lowering.runtime.kernel import call_region
from lowering.runtime.loops import keep_if_ran_last

_POSITIONS = "__omp_positions"
_PATH_MASK = ~0xFFFFFFFF
_PATH_FACTOR = 0x9E3779B1
_ADDRESSING = (Opcode.GEP, Opcode.ADDRSPACE_CAST)
_STAND_INS = {
    locks.software_barrier.name: hooks.team_barrier,
    device.ALLOC_SHARED.name: hooks.globalize,
    device.FREE_SHARED.name: hooks.unglobalize,
}


def faultless_accesses(program: Program) -> set[Value]:
    """The runtime's uses of a thread's own word, which each kernel sets first, and of regions' arguments."""
    kernels = (function for function in program.functions if function.has_kernel_convention)
    if not all(map(calls_runtime, kernels)):
        return set()
    addresses: set[Value] = set()
    if positions := program.global_variable(_POSITIONS):
        addresses.add(positions)
    if caller := program.function(call_region.name):
        addresses.add(caller.parameters[1])
    addresses |= reached(
        addresses, lambda value: (user for user in value.users if user.opcode in _ADDRESSING)
    )
    return {
        user for address in addresses for user in address.users if user.opcode in (Opcode.LOAD, Opcode.STORE)
    }


def instrument(bodies: dict[Function, list[Instruction]], faultless: set[Value], source: Source) -> None:
    has_lines = any(function.location for function in bodies)
    skipped, supplied = faultless | source.own_loads, supplied_by_host(source.program)
    for function, instructions in bodies.items():
        is_runtime = function.location is None if has_lines else function.name.startswith(("__kmpc_", "omp_"))
        _Instrumenter(function, source, supplied, is_runtime).run(
            [i for i in instructions if i not in skipped and not i.is_erased]
        )


class _Instrumenter:
    def __init__(
        self, function: Function, source: Source, supplied: list[Function], is_runtime: bool
    ) -> None:
        self._function, self._name, self._source, self._is_runtime = (
            function,
            function.name,
            source,
            is_runtime,
        )
        self._location, self._position = function.location, 0
        self._program, self._supplied = function.program, supplied
        b = Calculator(next(i for i in function.entry if i.opcode is not Opcode.ALLOCA))
        context = b.load(self._program.type("i64"), state_field(b, "context"))
        inherited = b.binary(Opcode.AND, context, IN_PARALLEL | (SITE_MASK if is_runtime else 0))
        path = b.binary(Opcode.MUL, b.binary(Opcode.AND, context, _PATH_MASK), _PATH_FACTOR)
        self._context, self._where = b.binary(Opcode.OR, path, inherited), b.resize(inherited, "i32")

    def run(self, instructions: Sequence[Instruction]) -> None:
        # Found first, as hooks change the operands.
        updates = {i: store for i in instructions if i.opcode is Opcode.LOAD and (store := blind_store(i))}
        covered = set(updates.values())
        # Named first too.
        self._described = {i: self._source.described(i) for i in instructions if not self._is_runtime}
        for self._position, instruction in enumerate(instructions, 1):
            if instruction.is_call:
                self._call(instruction)
            elif store := updates.get(instruction):
                self._access(instruction, 0, instruction, Access.WRITE | Access.BLIND)
                store.set_operand(1, instruction.operands[0])
            elif instruction.opcode is Opcode.LOAD:
                self._access(instruction, 0, instruction, Access.READ)
            elif instruction.opcode is Opcode.STORE and instruction not in covered:
                self._access(instruction, 1, instruction.operands[0], Access.WRITE)
            elif instruction.opcode in ATOMIC_UPDATES:
                self._access(instruction, 0, instruction.operands[1], Access.WRITE)

    def _site(self, instruction: Instruction) -> int:
        if self._is_runtime:
            return 0
        self._location = instruction.location or self._location
        is_fork = (callee := instruction.callee) is not None and callee.name == device.PARALLEL.name
        site = self._described[instruction]._replace(location=self._location, is_fork=is_fork)
        if not self._location:
            site = site._replace(function=self._name, position=self._position)
        elif SUBSCRIPT in site.designator:  # Two accesses of an array in one statement have their own faults.
            site = site._replace(position=self._position)
        return self._source.sites.number(site)

    def _here(self, b: Calculator, instruction: Instruction) -> Value:
        return b.binary(Opcode.OR, self._where, self._site(instruction))

    def _leave_context(self, b: Calculator, instruction: Instruction, flags: int = 0) -> None:
        context = b.binary(Opcode.ADD, self._context, self._position << 32 | self._site(instruction))
        b.store(b.binary(Opcode.OR, context, flags) if flags else context, state_field(b, "context"))

    def _access(self, instruction: Instruction, operand: int, value: Value, access: Access) -> None:
        pointer, size = instruction.operands[operand], porting.stored_size(value.type)
        is_update = instruction.opcode in ATOMIC_UPDATES
        is_atomic = is_update or instruction.is_ordered
        local, offset = local_variable(pointer)
        length = length_of(local) if local else None
        if not size or (length is not None and offset is not None and 0 <= offset <= length - size):
            return
        b = Calculator(instruction)
        arguments = b.generic(pointer), size, self._here(b, instruction)
        if local and length is not None:
            safe = b.call(accesses.check_local.signature, *arguments, access, b.generic(local), length)
        elif is_atomic:
            self._leave_context(b, instruction)
            is_read = is_update and (instruction.users or not porting.is_exchange(instruction))
            hook = accesses.check_update if is_read else accesses.check
            safe = b.call(hook.signature, *arguments, access | Access.ATOMIC)
        elif common_hook := common_accesses.HOOKS.get((access, size)):
            if access == Access.READ and base_of(pointer)[1] is not None:
                common_hook = common_accesses.READS_OF_SCALARS[size]
            safe = b.call(common_hook.signature, arguments[0], arguments[2])
        else:
            safe = b.call(accesses.PLAIN_HOOKS[access].signature, *arguments)
        if bounds := self._source.bounds(instruction):
            values = (b.resize(value, "i64", signed=True) for value in bounds)
            check = inline_hooks.check_subscripts(len(bounds) // 3)
            b.call(check.signature, arguments[0], size, self._site(instruction), access, *values)
        instruction.set_operand(operand, b.pointer_cast(safe, pointer.type))
        if is_atomic:
            # What a thread never looks at tells it nothing, however it was read.
            reads = Order.READS if instruction.users else 0
            order = order_of(instruction) | reads | (Order.WRITES if access & Access.WRITE else 0)
            Calculator.after(instruction).call(clocks.synchronize.signature, safe, order)

    def _call(self, call: Instruction) -> None:
        callee, b = call.callee, Calculator(call)
        name = callee.name if callee else ""
        if name.startswith(("llvm.memcpy", "llvm.memmove", "llvm.memset")):
            self._bulk_access(b, call, accesses.fill if name.startswith("llvm.memset") else accesses.copy)
            return
        if name.startswith(PREFIX) and not name.startswith(f"{PREFIX}stack."):
            return
        if name.startswith("llvm.") and not name.startswith(("llvm.nvvm.", "llvm.trap")):
            return
        self._leave_context(b, call)
        arguments = call.arguments
        if name == device.PARALLEL.name and len(arguments) == len(device.PARALLEL.parameters):
            b.call(hooks.before_parallel.signature, arguments[2], arguments[6])
            self._leave_context(b, call, IN_PARALLEL)
        elif name == device.TARGET_DEINIT.name:
            b.call(hooks.before_deinit.signature)
        elif name == keep_if_ran_last.name:
            b.call(hooks.before_last_thread_copies.signature)
        elif not callee and not self._is_runtime and porting.assembly_text(call) is None:
            b.call(hooks.before_indirect_call.signature, null_if_among(b, call.operands[-1], self._supplied))
        elif callee and name in _STAND_INS:
            call.replace_operand(callee, self._program.declare(_STAND_INS[name].signature))
        elif name in lock_calls.LOCK_FUNCTIONS and self._name not in lock_calls.LOCK_FUNCTIONS:
            lock_calls.bracket(call, name, self._source.critical_names, self._is_runtime)

    def _bulk_access(self, b: Calculator, call: Instruction, hook: Routine) -> None:
        target, source, size = call.arguments[:3]
        pointers = [value for value in (target, source) if value.type.is_pointer]
        if size.integer is not None and all(_fits_local(pointer, size.integer) for pointer in pointers):
            return
        self._leave_context(b, call)
        source = b.generic(source) if source.type.is_pointer else source
        b.call(hook.signature, b.generic(target), source, b.resize(size, "i64"), self._here(b, call))
        call.erase()


def _fits_local(pointer: Value, size: int) -> bool:
    local, offset = local_variable(pointer)
    length = length_of(local) if local else None
    return length is not None and offset is not None and 0 <= offset <= length - size
