"""One view of a kernel's settings, in the ABIs of 2021, 2023 and today."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from lowering.abi import device
from lowering.abi.device import Configuration, ExecutionMode
from lowering.abi.targets import AMDGPU
from lowering.llvm.values import Function, GlobalVariable, Instruction, Program, Value
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.results import Mode

_EXEC_MODE_SUFFIX = "_exec_mode"
_MODES = {
    ExecutionMode.GENERIC.value: Mode.GENERIC,
    ExecutionMode.SPMD.value: Mode.SPMD,
    ExecutionMode.GENERIC_SPMD.value: Mode.GENERIC_SPMD,
    ExecutionMode.SPMD_NO_LOOP.value: Mode.SPMD,
}
_EARLY_MODES = {0: Mode.SPMD, 1: Mode.GENERIC, 2: Mode.GENERIC_SPMD}
_FLAG_FIELDS, _BOUNDED_FIELDS = 3, 7
_THREAD_LIMIT, _TEAM_COUNT = "omp_target_thread_limit", "omp_target_num_teams"


@dataclass(frozen=True)
class Unrecognized:
    """A function that starts a kernel in a way that is not understood."""

    init: Instruction
    problem: str


class KernelSite(ABC):
    """A kernel. Everything is read from the IR when asked, and written back in the form it came in."""

    spmd_starts_at_level_one: ClassVar[bool] = False
    """The runtime of 2021 counts an SPMD kernel's body as a parallel region."""

    def __init__(self, init: Instruction) -> None:
        self.init = init
        self.function = init.function
        self.entry = _entry_point(self.function)
        """What the host launches. Under `clang -g` it only calls `function`."""
        self.name = self.entry.name
        self.program = init.program
        variable = self.program.global_variable(self.name + _EXEC_MODE_SUFFIX)
        self._mode_variable = variable if variable and _number(variable.initializer) is not None else None

    @property
    @abstractmethod
    def mode(self) -> Mode: ...

    @property
    @abstractmethod
    def uses_generic_state_machine(self) -> bool: ...

    @property
    @abstractmethod
    def _ident(self) -> Value | None: ...

    @abstractmethod
    def make_spmd(self, may_nest: bool) -> None: ...

    @abstractmethod
    def drop_generic_state_machine(self) -> None: ...

    @property
    def ident(self) -> Value | None:
        """The kernel's source location, for calls of the runtime in any function."""
        ident = self._ident
        return ident if ident and ident.is_constant and ident.type is self.program.type("ptr") else None

    @property
    def is_spmd(self) -> bool:
        return self.mode is not Mode.GENERIC

    @property
    def can_change_mode(self) -> bool:
        return True

    @property
    def has_thread_limit(self) -> bool:
        return False

    @property
    def has_main_warp(self) -> bool:
        """Whether the main thread's warp is left for the state machine to send home."""
        return True

    @property
    def may_nest(self) -> bool | None:
        """None if the ABI has no such flag."""
        return None

    def set_may_nest(self, value: bool) -> None:
        assert self.may_nest is not None

    def limit_to_one_thread(self) -> None:
        assert self.has_thread_limit

    @property
    def threads(self) -> int | None:
        """The threads that a launch has once `fix_threads` is called, if that is one number."""
        return self._count_attribute(_THREAD_LIMIT)

    @property
    def teams(self) -> int | None:
        return self._count_attribute(_TEAM_COUNT)

    def fix_threads(self) -> None:
        assert self.threads

    def fix_teams(self) -> None:
        assert self.teams

    @property
    def location(self) -> SourceLocation | None:
        return self.init.location or self.entry.location or ident_location(self.ident)

    def _count_attribute(self, name: str) -> int | None:
        text = self.entry.string_attribute(name) or ""
        return int(text) or None if text.isascii() and text.isdigit() else None

    def _set_mode_variable(self, value: int) -> None:
        if self._mode_variable:
            self._mode_variable.initialize(self.program.integer(self._mode_variable.value_type, value))


class _EnvironmentKernel(KernelSite):
    """`init(environment, ...)`. In 2023 the configuration had only its first three fields."""

    def __init__(self, init: Instruction, environment: GlobalVariable) -> None:
        super().__init__(init)
        self._environment = environment
        self._field_count = len(_configuration_numbers(environment))

    @property
    def _configuration(self) -> Configuration:
        return Configuration(*_configuration_numbers(self._environment)[: len(Configuration._fields)])

    @property
    def mode(self) -> Mode:
        configuration = self._configuration
        mode = _MODES[configuration.mode]
        return Mode.SINGLETON_SPMD if mode is Mode.GENERIC_SPMD and configuration.max_threads == 1 else mode

    @property
    def uses_generic_state_machine(self) -> bool:
        return bool(self._configuration.use_generic_state_machine)

    @property
    def _ident(self) -> Value | None:
        fields = _initial_fields(self._environment)
        return fields[1] if len(fields) > 1 else None

    @property
    def has_thread_limit(self) -> bool:
        return self._field_count >= _BOUNDED_FIELDS

    @property
    def may_nest(self) -> bool:
        return bool(self._configuration.may_nest)

    @property
    def threads(self) -> int | None:
        configuration = self._configuration
        return self._only_count(super().threads, configuration.min_threads, configuration.max_threads)

    @property
    def teams(self) -> int | None:
        configuration = self._configuration
        return self._only_count(super().teams, configuration.min_teams, configuration.max_teams)

    def fix_threads(self) -> None:
        if self.has_thread_limit and (threads := self.threads):
            self._configure(min_threads=threads, max_threads=threads)

    def fix_teams(self) -> None:
        if self.has_thread_limit and (teams := self.teams):
            self._configure(min_teams=teams, max_teams=teams)

    def make_spmd(self, may_nest: bool) -> None:
        self._configure(use_generic_state_machine=0, mode=ExecutionMode.GENERIC_SPMD)
        self._set_mode_variable(ExecutionMode.GENERIC_SPMD)

    def drop_generic_state_machine(self) -> None:
        self._configure(use_generic_state_machine=0)

    def set_may_nest(self, value: bool) -> None:
        self._configure(may_nest=value)

    def limit_to_one_thread(self) -> None:
        self._configure(min_threads=1, max_threads=1)
        self.entry.set_string_attribute(_THREAD_LIMIT, "1")
        if AMDGPU.matches(self.program.module.triple):
            self.entry.set_string_attribute("amdgpu-flat-work-group-size", "1,1")
        else:
            self.entry.set_string_attribute("nvvm.maxntid", "1")

    def _only_count(self, attribute: int | None, least: int, most: int) -> int | None:
        if self.has_thread_limit and least == most > 0:
            return most
        return attribute if attribute and least <= attribute and (most <= 0 or most == attribute) else None

    def _configure(self, **changes: int) -> None:
        configuration, *rest = _initial_fields(self._environment)
        fields = list(configuration.fields)
        for name, value in changes.items():
            index = Configuration._fields.index(name)
            fields[index] = self.program.integer(fields[index].type, int(value))
        changed = self.program.struct(configuration.type, fields)
        self._environment.initialize(self.program.struct(self._environment.value_type, [changed, *rest]))


class _ArgumentKernel(KernelSite):
    """`init(ident, mode, state machine[, full runtime])` with an `_exec_mode` global, as in 2021.

    The mode is an `i8` of flags or, before that, an `i1` beside a global in which SPMD is 0.
    """

    spmd_starts_at_level_one = True

    def __init__(self, init: Instruction) -> None:
        super().__init__(init)
        self._is_early = init.arguments[1].type.width == 1

    @property
    def mode(self) -> Mode:
        return self.variable_mode or self.argument_mode or Mode.GENERIC

    @property
    def argument_mode(self) -> Mode | None:
        value = self.init.arguments[1].integer or 0
        return (Mode.SPMD if value else Mode.GENERIC) if self._is_early else _MODES.get(value)

    @property
    def variable_mode(self) -> Mode | None:
        value = _number(self._mode_variable.initializer) if self._mode_variable else None
        return None if value is None else (_EARLY_MODES if self._is_early else _MODES).get(value)

    @property
    def is_consistent(self) -> bool:
        argument, variable = self.argument_mode, self.variable_mode
        if argument is None or self._mode_variable is None:
            return argument is not None
        return variable is not None and (argument is Mode.GENERIC) == (variable is Mode.GENERIC)

    @property
    def uses_generic_state_machine(self) -> bool:
        return bool(self.init.arguments[2].integer)

    @property
    def _ident(self) -> Value:
        return self.init.arguments[0]

    @property
    def can_change_mode(self) -> bool:
        return self._mode_variable is not None

    @property
    def has_main_warp(self) -> bool:
        return not self._is_early

    def make_spmd(self, may_nest: bool) -> None:
        self._set_mode_variable(0 if self._is_early else ExecutionMode.GENERIC_SPMD)
        self.drop_generic_state_machine()
        calls = [i for block in self.function.blocks for i in block if i.is_call and i.callee]
        ends = [call for call in calls if call.callee and call.callee.name == device.TARGET_DEINIT.name]
        for call in (self.init, *ends):
            _set_argument(call, 1, 1 if self._is_early else ExecutionMode.SPMD)
            if not may_nest:  # Only nested regions need the full runtime.
                _set_argument(call, 3 if call is self.init else 2, 0)

    def drop_generic_state_machine(self) -> None:
        _set_argument(self.init, 2, 0)


def find_kernels(program: Program) -> Iterator[KernelSite | Unrecognized]:
    """In the order of the module's functions."""
    init = program.function(device.TARGET_INIT.name)
    calls: dict[Function, list[Instruction]] = {}
    for call in init.calls if init else ():
        calls.setdefault(call.function, []).append(call)
    for function in program.functions if calls else ():
        if found := calls.get(function):
            yield _recognize(found[0]) if len(found) == 1 else Unrecognized(found[0], "it is started twice")


def is_marked_as_kernel(function: Function) -> bool:
    return function.has_kernel_convention or function.string_attribute("kernel") is not None


def ident_location(ident: Value | None) -> SourceLocation | None:
    """An ident ends in the text `;file;function;line;column;;`."""
    record = ident.stripped if ident else None
    fields = _initial_fields(record) if isinstance(record, GlobalVariable) else ()
    string = fields[-1].stripped if fields else None
    text = string.initializer.text if isinstance(string, GlobalVariable) and string.initializer else None
    match (text or "").split(";"):
        case ["", file, _, line, column, *_] if line.isdecimal() and column.isdecimal() and int(line):
            return SourceLocation(file, int(line), int(column))
    return None


def _recognize(init: Instruction) -> KernelSite | Unrecognized:
    arguments = init.arguments
    if init.type.width != 32 or init.next is None or not arguments or not arguments[0].type.is_pointer:
        return Unrecognized(init, f"'{device.TARGET_INIT.name}' has an unknown signature")
    if len(arguments) in (3, 4) and all(argument.integer is not None for argument in arguments[1:]):
        kernel = _ArgumentKernel(init)
        problem = f"its mode argument and its '{_EXEC_MODE_SUFFIX}' global do not state one known mode"
        return kernel if kernel.is_consistent else Unrecognized(init, problem)
    if len(arguments) > 2 or not all(argument.type.is_pointer for argument in arguments):
        return Unrecognized(init, f"'{device.TARGET_INIT.name}' has unknown or variable arguments")
    environment = arguments[0].stripped
    if not isinstance(environment, GlobalVariable) or environment.initializer is None:
        return Unrecognized(init, "its environment is not defined in this module")
    numbers = _configuration_numbers(environment)
    if len(numbers) != _FLAG_FIELDS and len(numbers) < _BOUNDED_FIELDS:
        return Unrecognized(init, "its environment has an unknown layout")
    if (mode := Configuration(*numbers[:_FLAG_FIELDS]).mode) not in _MODES:
        if mode not in tuple(ExecutionMode):  # The layout is known, so this is damage and not another ABI.
            message = f"the environment of the kernel '{init.function.name}' is malformed: {mode} is no mode"
            raise LoweringError(Diagnostic(message, init.location))
        return Unrecognized(init, f"its environment names the mode {mode}, which has no choice to make")
    if sum(isinstance(user, Instruction) and user.callee is init.callee for user in arguments[0].users) > 1:
        return Unrecognized(init, "another kernel shares its environment")
    return _EnvironmentKernel(init, environment)


def _entry_point(function: Function) -> Function:
    if not is_marked_as_kernel(function) and len(function.users) == 1:
        return next(
            (call.function for call in function.calls if is_marked_as_kernel(call.function)), function
        )
    return function


def _initial_fields(variable: GlobalVariable) -> tuple[Value, ...]:
    return initializer.fields if (initializer := variable.initializer) else ()


def _configuration_numbers(environment: GlobalVariable) -> list[int]:
    """Empty unless the first field is three bytes and then 32-bit numbers."""
    fields = next(iter(_initial_fields(environment)), environment).fields
    numbers = [
        number
        for index, field in enumerate(fields)
        if (number := field.integer) is not None and field.type.width == (8 if index < _FLAG_FIELDS else 32)
    ]
    return numbers if len(numbers) == len(fields) else []


def _number(value: Value | None) -> int | None:
    return value.integer if value else None


def _set_argument(call: Instruction, index: int, value: int) -> None:
    if index < len(call.arguments) and (type := call.arguments[index].type).is_integer:
        call.set_operand(index, call.program.integer(type, int(value)))
