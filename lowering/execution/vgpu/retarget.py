"""Turns NVPTX IR into IR for the host that calls the engine wherever it spoke to the hardware."""

from collections.abc import Collection
from dataclasses import dataclass

from lowering.abi.device import TARGET_INIT
from lowering.abi.targets import AddressSpace
from lowering.execution.device import DeviceError
from lowering.execution.vgpu.compiled import Variable
from lowering.execution.vgpu.engine import intrinsics, large_arrays, layout, scheduler
from lowering.execution.vgpu.engine.clocks import Order
from lowering.execution.vgpu.engine.layout import STATE, Kind
from lowering.llvm import porting
from lowering.llvm.opcodes import Linkage, Opcode, Predicate, ValueKind
from lowering.llvm.porting import Calculator, Ordering
from lowering.llvm.values import Function, GlobalVariable, Instruction, Program, Value
from lowering.runtime.stack_bounds import spill_to_heap

ATOMIC_UPDATES = (Opcode.ATOMIC_RMW, Opcode.CMPXCHG)

_EMPTY = (ValueKind.UNDEF, ValueKind.POISON, ValueKind.ZERO_AGGREGATE, ValueKind.NULL)
_NOT_EXECUTED = ("llvm.lifetime.", "llvm.dbg.", "llvm.assume", "llvm.experimental.noalias.")
_REGISTERS_IN_STATE = {
    f"llvm.nvvm.read.ptx.sreg.{register}.x": field
    for register, field in (
        ("tid", "thread_id"),
        ("ntid", "threads"),
        ("ctaid", "team_id"),
        ("nctaid", "teams"),
    )
}
_ORDERS = {
    Ordering.ACQUIRE: Order.ACQUIRES,
    Ordering.RELEASE: Order.RELEASES,
    Ordering.ACQUIRE_RELEASE: Order.BOTH,
    Ordering.SEQUENTIALLY_CONSISTENT: Order.BOTH,
}


@dataclass(frozen=True)
class PortedKernel:
    symbol: str
    parameters: tuple[str, ...]
    calls_runtime: bool


def order_of(instruction: Instruction) -> Order:
    return _ORDERS.get(porting.ordering(instruction), Order(0))


def state_field(b: Calculator, field: str) -> Value:
    state = b.program.global_variable(layout.STATE_SYMBOL)
    assert state is not None
    return b.advance(state, STATE.offsets[field])


def move_variables(program: Program) -> list[Variable]:
    variables = [
        v
        for v in program.globals
        if v.linkage is not Linkage.APPENDING and not v.name.startswith(layout.PREFIX)
    ]
    moved = [_move(variable, index) for index, variable in enumerate(variables)]
    state = program.add_variable(
        layout.STATE_SYMBOL, program.bytes_type(STATE.size), AddressSpace.GENERIC, 16
    )
    porting.import_variable(state, layout.STATE_SYMBOL)
    return moved


def _move(variable: GlobalVariable, index: int) -> Variable:
    name, initializer, type = variable.name, variable.initializer, variable.value_type
    is_shared = variable.type.address_space == AddressSpace.SHARED
    if initializer is None and not is_shared:
        raise DeviceError(f"the device cannot supply '{name}'")
    if porting.alignment(variable) > 1 << layout.PAGE_SHIFT:
        raise DeviceError(f"the virtual GPU cannot align '{name}' to {porting.alignment(variable)} bytes")
    kind = Kind.SHARED if is_shared else Kind.CONSTANT if variable.is_read_only else Kind.VARIABLE
    initial_symbol = None
    if initializer and initializer.kind not in _EMPTY and type.size and not is_shared:
        copy = variable.program.add_variable("", type, AddressSpace.GENERIC, 1)
        copy.initialize(initializer)
        porting.export(copy, initial_symbol := f"initial.{index}")
    porting.import_variable(variable, symbol := f"variable.{index}")
    return Variable(name, symbol, kind, type.size if initializer else None, initial_symbol)


def move_large_arrays(function: Function) -> None:
    def may_be_large(alloca: Instruction) -> bool:
        count = alloca.operands[0].integer
        return count is None or count * alloca.allocated_type.size > large_arrays.LARGEST_ON_STACK

    allocas = (i for i in function.instructions if i.opcode is Opcode.ALLOCA)
    if large := list(filter(may_be_large, allocas)):
        spill_to_heap(function, large, large_arrays.holds, large_arrays.place, large_arrays.release)


def count_instructions(function: Function) -> list[tuple[Instruction, int]]:
    """The last instruction of each block, and how many of the block's instructions do something."""
    return [(block.terminator, sum(map(_is_executed, block))) for block in function.blocks]


def _is_executed(instruction: Instruction) -> bool:
    if callee := instruction.callee:
        return not callee.name.startswith(_NOT_EXECUTED)
    return instruction.opcode not in (Opcode.PHI, Opcode.ALLOCA)


def add_counters(counts: Collection[tuple[Instruction, int]], counter: Value | None = None) -> None:
    for end, amount in counts:
        count(Calculator(end), amount, counter)


def count(b: Calculator, amount: Value | int, counter: Value | None = None) -> None:
    """Adds to the launch's count of instructions, unless there is another `counter`."""
    counter = counter or state_field(b, "instructions")
    b.store(b.binary(Opcode.ADD, b.load(b.program.type("i64"), counter), amount), counter)


def register_read_by(instruction: Instruction) -> str | None:
    """The field of the engine's state that holds the call's result."""
    return _REGISTERS_IN_STATE.get(callee.name) if (callee := instruction.callee) else None


def add_polls(instructions: Collection[Instruction]) -> None:
    """Lets other threads run where a loop may be waiting for them."""
    for instruction in instructions:
        if instruction.opcode is Opcode.FENCE:
            Calculator(instruction).call(intrinsics.fence.signature, order_of(instruction))
        elif instruction.opcode is Opcode.LOAD and instruction.is_ordered:
            b = Calculator.after(instruction)
            b.call(scheduler.poll.signature, b.generic(instruction.operands[0]), 0)
        elif instruction.opcode in ATOMIC_UPDATES and instruction.users:
            address, size = instruction.operands[0], porting.stored_size(instruction.operands[1].type)
            before, b = Calculator(instruction).load_bits(address, size), Calculator.after(instruction)
            has_changed = b.compare(Predicate.NE, before, b.load_bits(address, size))
            b.call(scheduler.poll.signature, b.generic(address), b.resize(has_changed, "i32"))


def port_calls(instructions: Collection[Instruction]) -> None:
    """Comes last: it erases instructions."""
    for call in instructions:
        if not call.is_call:
            continue
        if (text := porting.assembly_text(call)) is not None:
            _replace_assembly(call, text)
        elif call.called_type.is_variadic:
            _pack_variadic(call)
        elif field := register_read_by(call):
            b = Calculator(call)
            call.replace_uses_with(b.load(call.type, state_field(b, field)))
            call.erase()


def _replace_assembly(call: Instruction, text: str) -> None:
    if not call.type.is_void or (text.strip() and not text.startswith("nanosleep")):
        raise DeviceError(f"the virtual GPU cannot run inline assembly: {text.strip()}")
    Calculator(call).call(scheduler.poll.signature, None, 0)
    call.erase()


def _pack_variadic(call: Instruction) -> None:
    """A GPU passes further arguments in a buffer, and the callee's code expects that."""
    places, end = [], 0
    for value in call.arguments[len(call.called_type.parameters) :]:
        places.append((value, offset := end + -end % value.type.alignment))
        end = offset + value.type.size
    buffer = Calculator(next(iter(call.function.entry))).alloca(call.program.bytes_type(end + 1), 16)
    b = Calculator(call)
    for value, offset in places:
        b.store(value, b.advance(buffer, offset))
    b.call(intrinsics.pass_variadic.signature, buffer)


def port_functions(program: Program, supplied: Collection[str]) -> dict[str, PortedKernel]:
    """Binds declarations to the engine, and renames the rest so that none is mistaken for the host's."""
    kernels, missing = {}, []
    for index, function in enumerate(program.functions):
        name, is_kernel = function.name, function.has_kernel_convention
        porting.make_portable(function)
        if not function.is_declaration:
            function.name = f"device.{name}"
            function.set_string_attribute(
                "probe-stack", "inline-asm"
            )  # A large frame must not skip the guard.
            if is_kernel:
                porting.export(function, f"kernel.{index}")
                kernels[name] = _describe(function, name)
        elif name.startswith(layout.PREFIX) or name in supplied:
            continue
        elif not function.users:
            function.erase()
        elif (ours := layout.PREFIX + name.removeprefix("llvm.")) in supplied:
            _bind(function, ours)
        elif name.startswith("llvm.nvvm.") or not name.startswith("llvm."):
            missing.append(f"the virtual GPU cannot supply '{name}'")
    if missing:
        raise DeviceError(*missing)
    return kernels


def _bind(function: Function, name: str) -> None:
    if existing := function.program.function(name):
        for call in function.calls:
            call.replace_operand(function, existing)
    else:
        function.name = name
        function.drop_attribute("memory")


def _describe(kernel: Function, name: str) -> PortedKernel:
    types = tuple("ptr" if p.type.is_pointer else str(p.type) for p in kernel.parameters)
    if any(p.type.size > 8 or p.type.fields or p.type.element for p in kernel.parameters):
        raise DeviceError(f"the kernel {name} has a parameter that is not a scalar of at most 8 bytes")
    return PortedKernel(kernel.name, types, calls_runtime(kernel))


def calls_runtime(kernel: Function) -> bool:
    callees = (instruction.callee for block in kernel.blocks for instruction in block)
    return any(callee and callee.name.endswith(TARGET_INIT.name) for callee in callees)
