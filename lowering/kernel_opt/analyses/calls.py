"""What each call does, as far as its callee, its attributes and the user's assumptions tell."""

from dataclasses import dataclass

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.llvm.opcodes import ValueKind
from lowering.llvm.values import Function, Instruction, Value

_WRITE_BITS = 0xAAAA  # In the `memory` attribute, each kind of memory has a read bit and a write bit.
_LEAST_ARGUMENTS = {
    Role.FORK: roles.FORK_ARGUMENTS + 1,
    Role.LOOP: roles.LOOP_ARGUMENT + 1,
    Role.ALLOC_SHARED: 1,
    Role.FREE_SHARED: 1,
    Role.FREE: 1,
}


@dataclass(frozen=True, eq=False)
class Call:
    instruction: Instruction
    role: Role
    name: str = ""
    target: Function | None = None
    """The code that runs: the callee, a loop's body or a fork's region."""
    wrapper: Function | None = None
    """What a fork hands to the workers of a generic kernel."""
    has_no_regions: bool = False
    """By the user's word."""

    @property
    def targets(self) -> list[Function]:
        return [function for function in (self.target, self.wrapper) if function]

    @property
    def is_opaque(self) -> bool:
        return self.role is Role.UNKNOWN or (self.role is Role.AMENABLE and self.target is None)

    @property
    def may_hide_regions(self) -> bool:
        return self.is_opaque and not self.has_no_regions


@dataclass(frozen=True)
class _Callee:
    name: str
    role: Role
    assumptions: frozenset[str]


class CallReader:
    """Classifies calls, and each callee only once."""

    def __init__(self, has_parallel_bindings: bool = False) -> None:
        self.has_parallel_bindings = has_parallel_bindings
        self._callees: dict[Function | None, _Callee] = {None: _Callee("", Role.UNKNOWN, frozenset())}

    def forget(self, function: Function) -> None:
        self._callees.pop(function, None)

    def is_analyzable(self, function: Function) -> bool:
        return self._callee(function).role is Role.DEFINED

    def read(self, instruction: Instruction) -> Call:
        function = instruction.callee
        callee = self._callee(function)
        role, name = callee.role, callee.name
        if role in (Role.DEFINED, Role.UNKNOWN):
            return self._user_call(instruction, callee)
        if role not in _LEAST_ARGUMENTS:
            return Call(instruction, role, name)
        arguments = instruction.arguments
        if len(arguments) < _LEAST_ARGUMENTS[role] or not _has_expected_types(role, instruction):
            return Call(instruction, Role.UNKNOWN, name)
        if role is Role.FORK:
            wrapper = arguments[roles.FORK_WRAPPER].stripped
            region = self._code(arguments[roles.FORK_REGION])
            return Call(instruction, role, name, region, wrapper if isinstance(wrapper, Function) else None)
        if role is Role.LOOP:
            body = self._code(arguments[roles.LOOP_BODY])
            return Call(instruction, role if body else Role.UNKNOWN, name, body)
        return Call(instruction, role, name)

    def _user_call(self, instruction: Instruction, callee: _Callee) -> Call:
        if instruction.operands[-1].kind == ValueKind.INLINE_ASM:
            return Call(instruction, Role.HARDWARE)
        target = instruction.callee if callee.role is Role.DEFINED else None
        if target and target.value_type is not instruction.called_type:
            target = None
        assumed = callee.assumptions | _assumptions(instruction.string_attribute("llvm.assume"))
        if (
            roles.ALIGNED_BARRIER_ASSUMPTION in assumed
            and instruction.type.is_void
            and not instruction.arguments
        ):
            return Call(instruction, Role.BLOCK_BARRIER, callee.name)
        if target is None:
            assumed |= self._callee(instruction.function).assumptions
        has_no_regions = bool(assumed & roles.NO_REGION_ASSUMPTIONS)
        if roles.AMENABLE_ASSUMPTION in assumed:
            role = Role.AMENABLE
        elif target:
            role = Role.DEFINED
        else:
            role = _role_by_attributes(instruction)
            # With only no parallelism promised, it could still wait at a barrier inside a guard.
            if role is Role.UNKNOWN and roles.NO_OPENMP_ASSUMPTION in assumed:
                role = Role.EFFECT
        return Call(instruction, role, callee.name, target, has_no_regions=has_no_regions)

    def _code(self, pointer: Value) -> Function | None:
        function = pointer.stripped
        return function if isinstance(function, Function) and self.is_analyzable(function) else None

    def _callee(self, function: Function | None) -> _Callee:
        if function not in self._callees:
            assert function is not None
            role = _role_of(function, self.has_parallel_bindings)
            assumptions = _assumptions(function.string_attribute("llvm.assume"))
            self._callees[function] = _Callee(function.name, role, assumptions)
        return self._callees[function]


def _role_of(function: Function, has_parallel_bindings: bool) -> Role:
    name = function.name
    role = roles.runtime_role(name)
    if role and (function.is_declaration or name.startswith(("__kmpc_", "omp_"))):
        return role
    # Clang's headers define complex arithmetic weakly, and any other definition computes the same.
    if not function.is_declaration and not (function.is_replaceable and name in roles.COMPLEX_ARITHMETIC):
        return Role.UNKNOWN if function.is_replaceable else Role.DEFINED
    if not name.startswith("llvm."):
        return roles.library_role(name, has_parallel_bindings=has_parallel_bindings) or Role.UNKNOWN
    if function.attribute("convergent") is not None:
        return Role.HARDWARE
    if function.attribute("memory") == 0:
        return Role.UNIFORM
    return Role.HARDWARE if name.startswith(("llvm.nvvm.", "llvm.amdgcn.")) else Role.EFFECT


def _role_by_attributes(call: Instruction) -> Role:
    """Code that writes no memory cannot start a region or wait at a barrier."""
    memory = call.attribute("memory")
    if memory is None or memory & _WRITE_BITS:
        return Role.UNKNOWN
    return Role.UNIFORM if memory == 0 and call.attribute("convergent") is None else Role.EFFECT


def _has_expected_types(role: Role, call: Instruction) -> bool:
    arguments = call.arguments
    if role is Role.FORK:
        return arguments[roles.FORK_IF].type.is_integer and arguments[roles.FORK_THREADS].type.is_integer
    return call.type.is_pointer if role is Role.ALLOC_SHARED else True


def _assumptions(text: str | None) -> frozenset[str]:
    return frozenset(text.split(",")) if text else frozenset()
