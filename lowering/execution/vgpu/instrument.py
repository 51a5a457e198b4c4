"""Adds the checker's hooks to a module.

Before each call the caller leaves a context in the engine's state, which the callee reads first of all. That
is how a barrier knows by which calls it was reached, and how an access inside the runtime, which has no line
tables, gets the line of the user's call.
"""

from collections.abc import Sequence

from lowering.abi import common, device
from lowering.execution.vgpu.engine import accesses, clocks, common_accesses, hooks
from lowering.execution.vgpu.engine.clocks import Order
from lowering.execution.vgpu.engine.layout import IN_PARALLEL, SITE_MASK, Access
from lowering.execution.vgpu.retarget import ATOMIC_UPDATES, calls_runtime, order_of, state_field
from lowering.execution.vgpu.sites import Site, SiteNumbers
from lowering.llvm import codegen, porting
from lowering.llvm.graphs import reached
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Function, Instruction, Program, Value
from lowering.runtime import synchronization as locks
from lowering.runtime.code import Routine
from lowering.runtime.kernel import call_region
from lowering.runtime.loops import keep_if_ran_last

_POSITIONS = "__omp_positions"
_PATH_MASK = ~0xFFFFFFFF
_PATH_FACTOR = 0x9E3779B1
_ARITHMETIC = frozenset(
    (*range(Opcode.ADD, Opcode.XOR + 1), *range(Opcode.TRUNC, Opcode.FCMP + 1), Opcode.SELECT)
)
_ADDRESSING = (Opcode.GEP, Opcode.ADDRSPACE_CAST)
_PURE_INTRINSICS = ("llvm.fmuladd", "llvm.fma.", "llvm.smax", "llvm.smin", "llvm.maxnum", "llvm.minnum")
_STAND_INS = {
    locks.software_barrier.name: hooks.team_barrier,
    device.ALLOC_SHARED.name: hooks.globalize,
    device.FREE_SHARED.name: hooks.unglobalize,
}

# For each function of a lock, the position of the lock among its arguments.
_LOCKING = {
    common.CRITICAL.name: 2,
    locks.critical_with_hint.name: 2,
    locks.set_lock.name: 0,
    locks.set_nest_lock.name: 0,
}
_TESTING = {locks.test_lock.name: 0, locks.test_nest_lock.name: 0}
_UNLOCKING = {common.END_CRITICAL.name: 2, locks.unset_lock.name: 0, locks.unset_nest_lock.name: 0}
_LOCK_FUNCTIONS = _LOCKING | _TESTING | _UNLOCKING


def simplify(module: Module) -> None:
    """Takes private variables out of memory. It neither moves accesses to other memory nor adds any."""
    for function in Program(module).functions:
        function.drop_attribute("optnone")
    codegen.run_passes(module, "function(sroa<preserve-cfg>,dce,dse,early-cse<memssa>)")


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


def instrument(bodies: dict[Function, list[Instruction]], faultless: set[Value], sites: SiteNumbers) -> None:
    has_lines = any(function.location for function in bodies)
    for function, instructions in bodies.items():
        is_runtime = function.location is None if has_lines else function.name.startswith(("__kmpc_", "omp_"))
        _Instrumenter(function, sites, is_runtime).run([i for i in instructions if i not in faultless])


class _Instrumenter:
    def __init__(self, function: Function, sites: SiteNumbers, is_runtime: bool) -> None:
        self._function, self._name, self._sites, self._is_runtime = function, function.name, sites, is_runtime
        self._location, self._position = function.location, 0
        self._program = function.program
        b = Calculator(next(i for i in function.entry if i.opcode is not Opcode.ALLOCA))
        context = b.load(self._program.type("i64"), state_field(b, "context"))
        inherited = b.binary(Opcode.AND, context, IN_PARALLEL | (SITE_MASK if is_runtime else 0))
        path = b.binary(Opcode.MUL, b.binary(Opcode.AND, context, _PATH_MASK), _PATH_FACTOR)
        self._context, self._where = b.binary(Opcode.OR, path, inherited), b.resize(inherited, "i32")

    def run(self, instructions: Sequence[Instruction]) -> None:
        # Found first, as hooks change the operands.
        updates = {i: store for i in instructions if i.opcode is Opcode.LOAD and (store := _blind_store(i))}
        covered = set(updates.values())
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
        site = Site(self._location) if self._location else Site(None, self._name, self._position)
        return self._sites.number(site._replace(is_fork=is_fork))

    def _here(self, b: Calculator, instruction: Instruction) -> Value:
        return b.binary(Opcode.OR, self._where, self._site(instruction))

    def _leave_context(self, b: Calculator, instruction: Instruction, flags: int = 0) -> None:
        context = b.binary(Opcode.ADD, self._context, self._position << 32 | self._site(instruction))
        b.store(b.binary(Opcode.OR, context, flags) if flags else context, state_field(b, "context"))

    def _access(self, instruction: Instruction, operand: int, value: Value, access: Access) -> None:
        pointer, size = instruction.operands[operand], porting.stored_size(value.type)
        is_update = instruction.opcode in ATOMIC_UPDATES
        is_atomic = is_update or instruction.is_ordered
        local, offset = _local_variable(pointer)
        length = _length(local) if local else None
        if not size or (length is not None and offset is not None and 0 <= offset <= length - size):
            return
        b = Calculator(instruction)
        arguments = b.generic(pointer), size, self._here(b, instruction)
        if local and length is not None:
            safe = b.call(accesses.check_local.signature, *arguments, access, b.generic(local), length)
        elif is_atomic:
            self._leave_context(b, instruction)
            hook = accesses.check_update if is_update and instruction.users else accesses.check
            safe = b.call(hook.signature, *arguments, access | Access.ATOMIC)
        elif common_hook := common_accesses.HOOKS.get((access, size)):
            if access == Access.READ and _base_of(pointer)[1] is not None:
                common_hook = common_accesses.READS_OF_SCALARS[size]
            safe = b.call(common_hook.signature, arguments[0], arguments[2])
        else:
            safe = b.call(accesses.PLAIN_HOOKS[access].signature, *arguments)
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
            b.call(hooks.before_indirect_call.signature, b.generic(call.operands[-1]))
        elif callee and name in _STAND_INS:
            call.replace_operand(callee, self._program.declare(_STAND_INS[name].signature))
        elif name in _LOCK_FUNCTIONS and self._name not in _LOCK_FUNCTIONS:
            _bracket_lock_call(call, name, b.generic(arguments[_LOCK_FUNCTIONS[name]]))

    def _bulk_access(self, b: Calculator, call: Instruction, hook: Routine) -> None:
        target, source, size = call.arguments[:3]
        pointers = [value for value in (target, source) if value.type.is_pointer]
        if size.integer is not None and all(_fits_local(pointer, size.integer) for pointer in pointers):
            return
        self._leave_context(b, call)
        source = b.generic(source) if source.type.is_pointer else source
        b.call(hook.signature, b.generic(target), source, b.resize(size, "i64"), self._here(b, call))
        call.erase()


def _bracket_lock_call(call: Instruction, name: str, lock: Value) -> None:
    before, after = Calculator(call), Calculator.after(call)
    if name in _UNLOCKING:
        before.call(hooks.before_unlocking.signature, lock)
        after.call(hooks.after_unlocking.signature)
    else:
        before.call(hooks.before_lock_call.signature)
        is_test = name in _TESTING
        after.call(hooks.after_locking.signature, lock, after.resize(call, "i32") if is_test else 1, is_test)


def _base_of(pointer: Value) -> tuple[Value, int | None]:
    """What a pointer is derived from, and its offset there if that is constant."""
    offset: int | None = 0
    while (pointer := pointer.stripped).opcode is Opcode.GEP:
        step = pointer.constant_offset
        offset = None if offset is None or step is None else offset + step
        pointer = pointer.operands[0]
    return pointer, offset


def _local_variable(pointer: Value) -> tuple[Instruction | None, int | None]:
    base, offset = _base_of(pointer)
    return (base if isinstance(base, Instruction) and base.opcode is Opcode.ALLOCA else None), offset


def _length(local: Instruction) -> int | None:
    count = local.operands[0].integer
    return None if count is None else count * local.allocated_type.size


def _fits_local(pointer: Value, size: int) -> bool:
    local, offset = _local_variable(pointer)
    length = _length(local) if local else None
    return length is not None and offset is not None and 0 <= offset <= length - size


def _blind_store(load: Instruction) -> Instruction | None:
    """The store that ends an update such as `n = n + 1`, if the old value is used for nothing else.

    The store must follow on the same line, with no call between them that might synchronize.
    """
    fed, pending = {load}, set(load.users)
    following = None if load.is_ordered else load.next
    while following and pending:
        callee = following.callee
        is_pure = following.opcode in _ARITHMETIC or bool(callee and callee.name.startswith(_PURE_INTRINSICS))
        if following.opcode is Opcode.STORE:
            value, address = following.operands
            is_update = pending == {following} and value in fed and address is load.operands[0]
            is_alike = value.type is load.type and _line(following) == _line(load)
            return following if is_update and is_alike and not following.is_ordered else None
        if following in pending and is_pure:
            fed.add(following)
            pending = pending - {following} | set(following.users)
        elif not is_pure and not _is_quiet(following):
            return None
        following = following.next
    return None


def _is_quiet(instruction: Instruction) -> bool:
    return instruction.opcode is Opcode.GEP or (
        instruction.opcode is Opcode.LOAD and not instruction.is_ordered
    )


def _line(instruction: Instruction) -> int:
    return location.line if (location := instruction.location) else 0
