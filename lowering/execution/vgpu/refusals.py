"""Makes unchecked kernels fail where a card would. The checker finds all of this by its own means."""

from collections import Counter

from lowering.abi.targets import AddressSpace
from lowering.execution.device import DeviceError
from lowering.execution.vgpu import card_limits
from lowering.execution.vgpu.engine import guards, inline_hooks
from lowering.execution.vgpu.engine.layout import BARRIER_SITE_SHIFT, PREFIX, Access
from lowering.execution.vgpu.retarget import ATOMIC_UPDATES
from lowering.execution.vgpu.sites import Site, SiteNumbers
from lowering.execution.vgpu.source.addresses import name_of
from lowering.llvm import porting
from lowering.llvm.graphs import reached
from lowering.llvm.nvptx.atomics import is_on_stack
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.pointers import derivation
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Block, Function, Instruction, Program, Value
from lowering.support.diagnostics import Diagnostic

_ALIGNED_BARRIER = "llvm.nvvm.barrier.cta.sync.aligned.all"
_BULK = ("llvm.memcpy", "llvm.memmove", "llvm.memset")


def static_shared_bytes(program: Program) -> Counter[str]:
    """For each kernel."""

    def naming(value: Value) -> list[Value]:
        return [user.function if isinstance(user, Instruction) else user for user in value.users]

    total: Counter[str] = Counter()
    for variable in program.globals:
        if variable.type.address_space == AddressSpace.SHARED and not variable.is_declaration:
            start: Value = variable
            users = reached([start], lambda value: () if _is_kernel(value) else naming(value))
            total.update({kernel.name: variable.value_type.size for kernel in users if _is_kernel(kernel)})
    return total


def _is_kernel(value: Value) -> bool:
    return isinstance(value, Function) and value.has_kernel_convention


def refuse_oversized_kernels(program: Program, shared: Counter[str]) -> None:
    problems = []
    for kernel in (function for function in program.functions if function.has_kernel_convention):
        parameters = sum(parameter.type.size for parameter in kernel.parameters)
        for size, limit, what, cure in (
            (
                shared[kernel.name],
                card_limits.STATIC_SHARED_BYTES,
                "static shared memory",
                "map large arrays instead",
            ),
            (
                parameters,
                card_limits.PARAMETER_BYTES,
                "parameters",
                "gather its variables in arrays or structures",
            ),
        ):
            if size > limit:
                message = f"the kernel {kernel.name} has {size} bytes of {what}, and a GPU allows {limit}"
                place = next(filter(None, (i.location for i in kernel.instructions)), kernel.location)
                problems.append(Diagnostic(message, place, notes=(Diagnostic(cure, None, "note"),)))
    if problems:
        raise DeviceError(*problems)


def add_guards(program: Program, bodies: dict[Function, list[Instruction]], sites: SiteNumbers) -> None:
    supplied = supplied_by_host(program)
    for function, instructions in bodies.items():
        _Guard(function, sites, supplied).run(instructions)


class _Guard:
    def __init__(self, function: Function, sites: SiteNumbers, supplied: list[Function]) -> None:
        self._function, self._sites, self._supplied = function, sites, supplied
        self._guarded: set[tuple[Block, Value]] = set()

    def run(self, instructions: list[Instruction]) -> None:
        for position, instruction in enumerate(instructions):
            if instruction.opcode is Opcode.LOAD:
                self._access(instruction, instruction.operands[0], Access.READ)
            elif instruction.opcode is Opcode.STORE:
                self._access(instruction, instruction.operands[1], Access.WRITE)
            elif instruction.opcode in ATOMIC_UPDATES:
                self._atomic(instruction, instruction.operands[0])
            elif callee := instruction.callee:
                if callee.name.startswith(_BULK):
                    self._bulk_access(instruction)
                elif callee.name == _ALIGNED_BARRIER and self._function.has_kernel_convention:
                    self._barrier(instruction, position)  # One in a called function is not aligned in PTX.
            elif instruction.is_call and porting.assembly_text(instruction) is None:
                self._indirect_call(instruction)

    def _site(self, instruction: Instruction, position: int = 0, variable: str = "") -> int:
        function = "" if (location := instruction.location) else self._function.name
        return self._sites.number(Site(location, function, position, designator=variable))

    def _may_be_the_hosts(self, pointer: Value) -> bool:
        base = derivation(pointer)[-1]
        is_known = base.opcode is Opcode.ALLOCA or base.is_constant
        return not is_known and pointer.type.address_space in (AddressSpace.GENERIC, AddressSpace.GLOBAL)

    def _access(self, instruction: Instruction, pointer: Value, access: Access) -> None:
        """What one pointer reaches lies all on the host or all on the device, so a block asks once."""
        key = instruction.block, derivation(pointer)[-1]
        if key not in self._guarded and self._may_be_the_hosts(pointer):
            self._guarded.add(key)
            b, site = Calculator(instruction), self._site(instruction, variable=name_of(pointer))
            b.call(inline_hooks.guard_address.signature, b.generic(pointer), site, access)

    def _bulk_access(self, call: Instruction) -> None:
        target, source, size = call.arguments[:3]
        for pointer, access in ((target, Access.WRITE), (source, Access.READ)):
            if pointer.type.is_pointer and self._may_be_the_hosts(pointer):
                b = Calculator(call)
                b.call(
                    guards.guard_bytes.signature,
                    b.generic(pointer),
                    b.resize(size, "i64"),
                    self._site(call),
                    access,
                )

    def _atomic(self, update: Instruction, pointer: Value) -> None:
        """On its way to PTX it is made plain, or is given a test, unless it cannot be on the stack."""
        self._access(update, pointer, Access.WRITE)
        if is_on_stack(pointer, self._function) is False and not derivation(pointer)[-1].is_constant:
            b = Calculator(update)
            b.call(inline_hooks.guard_atomic.signature, b.generic(pointer), self._site(update))

    def _barrier(self, call: Instruction, position: int) -> None:
        """Its site travels in the unused bits of its number."""
        site = self._site(call, position) << BARRIER_SITE_SHIFT
        call.set_operand(0, Calculator(call).binary(Opcode.OR, call.operands[0], site))

    def _indirect_call(self, call: Instruction) -> None:
        b = Calculator(call)
        b.call(
            guards.guard_call.signature, null_if_among(b, call.operands[-1], self._supplied), self._site(call)
        )


def supplied_by_host(program: Program) -> list[Function]:
    """The functions with their address taken that the host runs in the device's place: libm's."""
    declared = (f for f in program.functions if f.is_declaration and not f.name.startswith(("llvm.", PREFIX)))
    return [function for function in declared if len(function.calls) < len(function.users)]


def null_if_among(b: Calculator, target: Value, functions: list[Function]) -> Value:
    target = b.generic(target)
    for function in functions:
        target = b.select(b.compare(Predicate.NE, target, function), target, None)
    return target
