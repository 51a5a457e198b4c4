"""Joins a device module with its runtime, and makes PTX of the whole."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from lowering.abi import common, device_runtime
from lowering.abi.device import KERNEL_ENVIRONMENT_SUFFIX
from lowering.abi.device_runtime import SIZED_HEAP_PREFIX
from lowering.abi.targets import (
    NVPTX,
    AddressSpace,
    compute_capability,
)
from lowering.abi.tasks import QUERIES as TASK_QUERIES
from lowering.llvm import porting
from lowering.llvm.codegen import Processor, run_passes
from lowering.llvm.convergence import mark_convergent
from lowering.llvm.fences import show_fences_to_callers
from lowering.llvm.module import Module
from lowering.llvm.nvptx import ptx
from lowering.llvm.nvptx.addresses import simplify_addresses
from lowering.llvm.nvptx.barriers import trim_barriers
from lowering.llvm.nvptx.descriptors import align_descriptor_copies
from lowering.llvm.nvptx.remainders import use_exact_remainders
from lowering.llvm.nvptx.spaces import mark_loaded_addresses_global
from lowering.llvm.nvptx.words import hide_variable_steps, index_with_words, narrow_parameters_hidden
from lowering.llvm.opcodes import Linkage, Visibility
from lowering.llvm.reading import read_module
from lowering.llvm.values import GlobalValue, Instruction, Program
from lowering.runtime import (
    allocators,
    api,
    doacross,
    exclusion,
    kernel,
    library,
    loops,
    memory,
    settings,
    stack,
    synchronization,
    tasks,
    warps,
)
from lowering.runtime.adapting.constructors import gather_constructors
from lowering.runtime.adapting.host_only import defer_missing
from lowering.runtime.adapting.indirect_calls import translate_host_addresses
from lowering.runtime.adapting.last_iterations import choose_last_thread
from lowering.runtime.adapting.shared_locals import globalize_shared_locals
from lowering.runtime.code import routines_in
from lowering.runtime.library import libdevice, math
from lowering.runtime.stack_bounds import bound_stacks
from lowering.runtime.state import Needs, RuntimeProgram
from lowering.support.diagnostics import Diagnostic, LoweringError

_OLDEST_PTX = 73
"""The first version with stack objects of any size, such as private allocatables."""
_DRIVER_FUNCTIONS = frozenset(
    entry.name for entry in (common.MALLOC, common.FREE, device_runtime.VPRINTF, device_runtime.ASSERT_FAILED)
)


def link(
    code: str | bytes, *, device_runtime: str | None = None, level: int = 2, gpu: str = NVPTX.default_cpu
) -> str:
    """Device IR, as text or bitcode, with all that its kernels call and nothing else, at `-O<level>`.

    `device_runtime` names a bitcode file to use in place of our runtime. The result is for the virtual GPU.
    Checking needs level 0: optimization moves accesses and hides the runtime's calls.
    Raises a `LoweringError` that names each symbol that the device cannot supply.
    """
    with joined([code]) as module:
        add_runtime(module, level, gpu, device_runtime)
        return str(module)


@contextmanager
def joined(modules: Sequence[str | bytes]) -> Iterator[Module]:
    """The device code of a whole program, from that of its parts."""
    with _read(modules[0], "the device code") as whole:
        for other in modules[1:]:
            whole.link_in(other, "the device code")
        yield whole


def add_runtime(module: Module, level: int, gpu: str, device_runtime: str | None = None) -> None:
    """Does in place what `link` does."""
    if not NVPTX.matches(module.triple):
        raise LoweringError(
            f"the device runtime is for {NVPTX.architecture}, and this is for {module.triple or 'the host'}"
        )
    processor = _processor(gpu)
    gather_constructors(module)
    library.prepare(Program(module))
    _drop_unreached(module)
    _link_in(module, library.library_for(Program(module)), "the device library")
    library.release(Program(module))
    translate_host_addresses(Program(module))
    globalize_shared_locals(Program(module))
    choose_last_thread(Program(module))
    runtime = (
        _own_runtime(Program(module), level) if device_runtime is None else _foreign_runtime(device_runtime)
    )
    _link_in(module, runtime, "the device runtime")
    _drop_unreached(module)
    if level:
        mark_convergent(Program(module))
        align_descriptor_copies(Program(module))
        show_fences_to_callers(module)  # Those of the runtime's locks.
        _optimize(module, level, processor)
    _refuse_missing_symbols(module)
    mark_convergent(Program(module))  # The back end copies and moves code too.
    if level:
        _polish(Program(module))
    use_exact_remainders(module)


def emit_ptx(module: Module, level: int, gpu: str) -> str:
    """The PTX of a module that has its runtime. It changes the module."""
    fit_to_card(module, level, gpu)
    return ptx.emit_ptx(module, level, _processor(gpu))


def fit_to_card(module: Module, level: int, gpu: str) -> None:
    """Adds NVIDIA's math, keeps the stack within the hardware's limits, and guides the back end."""
    processor = _processor(gpu)
    if wanted := [name for name in _undefined(Program(module).functions) if name.startswith(math.PREFIX)]:
        _link_in(module, libdevice.read_libdevice(wanted), "NVIDIA's libdevice")
        _drop_unreached(module)
        _optimize(module, level, processor)
        if level:
            _polish(Program(module))
    limit_stacks(module, gpu)
    if level:
        mark_loaded_addresses_global(program := Program(module))
        for function in program.functions:
            hide_variable_steps(function)


def limit_stacks(module: Module, gpu: str) -> None:
    if not Program(module).global_variable(device_runtime.STACK_LIMIT) and bound_stacks(Program(module)):
        with Module.parse(str(RuntimeProgram(Needs()).define(*routines_in(stack).values()))) as routines:
            porting.set_target(routines, NVPTX.triple, NVPTX.data_layout)
            _optimize(routines, 2, _processor(gpu))
            _link_in(module, routines.bitcode(), "the device runtime")
        _drop_unreached(module)


def _polish(program: Program) -> None:
    """What LLVM's pipeline leaves undone."""
    defined = [function for function in program.functions if not function.is_declaration]
    for function in defined:
        if function.has_kernel_convention:
            trim_barriers(function)
        simplify_addresses(function)
        index_with_words(function)
    run_passes(program.module, "function(adce,early-cse,loop-mssa(licm))")


def _read(code: str | bytes, name: str) -> Module:
    try:
        return read_module(code, name)
    except LoweringError as error:
        (problem,) = error.diagnostics
        problem = Diagnostic(f"{name} is not valid LLVM IR: {problem.message}", problem.location)
        raise LoweringError(problem, sources=error.sources) from None


def _processor(gpu: str) -> Processor:
    number = compute_capability(gpu) or 0
    if number < (compute_capability(NVPTX.default_cpu) or 0):
        raise LoweringError(f"the device runtime needs {NVPTX.default_cpu} or newer, not {gpu}")
    # Newer processors imply a newer PTX version, and refuse an older one.
    return Processor(gpu, f"+ptx{_OLDEST_PTX}" if number < 87 else "")


def _undefined(values: Iterable[GlobalValue]) -> list[str]:
    return [value.name for value in values if value.is_declaration and not value.name.startswith("llvm.")]


def _drop_unreached(module: Module) -> None:
    """Drops the functions that no kernel and no visible variable reaches."""
    for function in Program(module).functions:
        if not function.is_declaration and not function.has_kernel_convention:
            function.linkage = Linkage.INTERNAL
    run_passes(module, "globaldce")


def _own_runtime(program: Program, level: int) -> str:
    _choose_heap(program)
    wanted = _undefined(program.functions)
    offered = routines_in(
        allocators, api, doacross, exclusion, kernel, loops, memory, synchronization, tasks, warps
    )
    detaches = tasks.completion_event.name in wanted
    names = (variable.name for variable in program.globals if level)  # Only an optimizer folds them.
    environments = tuple(name for name in names if name.endswith(KERNEL_ENVIRONMENT_SUFFIX))
    needs = Needs(
        _region_argument_counts(program),
        changes_settings=not settings.SETTERS.isdisjoint(wanted),
        reads_launch_environment=not warps.TEAMS_REDUCTION.isdisjoint(wanted),
        environments=environments,
        follows_tasks=detaches or (tasks.task_alloc.name in wanted and not TASK_QUERIES.isdisjoint(wanted)),
        detaches_tasks=detaches,
        notes_last_iterations=loops.keep_if_ran_last.name in wanted,
    )
    return str(RuntimeProgram(needs).define(*(offered[name] for name in wanted if name in offered)))


def _choose_heap(program: Program) -> None:
    undefined = _undefined(program.functions)
    if any(entry.name in undefined for entry in allocators.NEED_A_SIZED_HEAP):
        for function in filter(None, map(program.function, (common.MALLOC.name, common.FREE.name))):
            function.name = SIZED_HEAP_PREFIX + function.name


def _region_argument_counts(program: Program) -> frozenset[int]:
    """A parallel region takes two pointers to thread ids, and then its arguments."""
    lists = (f.value_type.parameters for f in program.functions if f.linkage is Linkage.INTERNAL)
    return frozenset(len(t) - 2 for t in lists if len(t) >= 2 and t[0].is_pointer and t[1].is_pointer)


def _foreign_runtime(path: str) -> bytes:
    try:
        with open(path, "rb") as stream, _read(stream.read(), path) as runtime:
            if runtime.triple and not NVPTX.matches(runtime.triple):
                raise LoweringError(
                    f"the device runtime is for {runtime.triple}, and the kernels for {NVPTX.triple}"
                )
            return runtime.bitcode()
    except OSError as error:
        raise LoweringError(f"cannot read the device runtime {path}: {error.strerror}") from None


def _link_in(module: Module, library: str | bytes, name: str) -> None:
    own = {variable.name for variable in Program(module).globals}
    module.link_in(library, name)
    for variable in Program(module).globals:
        if (
            variable.visibility is Visibility.HIDDEN
            and not variable.is_declaration
            and variable.name not in own
        ):
            variable.linkage = Linkage.INTERNAL


def _optimize(module: Module, level: int, processor: Processor) -> None:
    with narrow_parameters_hidden(module) if level else nullcontext():
        run_passes(module, f"default<O{level}>", level, processor)


def _refuse_missing_symbols(module: Module) -> None:
    if (missing := _missing_symbols(Program(module))) and defer_missing(module, missing):
        _drop_unreached(module)
        missing = _missing_symbols(Program(module))
    if missing:
        program = Program(module)
        raise LoweringError(*(_missing(name, program) for name in missing))


def _missing_symbols(program: Program) -> list[str]:
    # An undefined shared variable is the launch's dynamic shared memory.
    variables = (each for each in program.globals if each.type.address_space != AddressSpace.SHARED)
    missing = [name for name in _undefined([*program.functions, *variables]) if name not in _DRIVER_FUNCTIONS]
    return [name for name in missing if not math.c_name(name)]  # libdevice or the host has those.


def _missing(name: str, program: Program) -> Diagnostic:
    symbol = program.function(name) or program.global_variable(name)
    users = [user for user in symbol.users if isinstance(user, Instruction)] if symbol else []
    notes = [f"{function} uses it" for function in sorted({user.function.name for user in users})[:3]]
    place = min(filter(None, (user.location for user in users)), default=None)
    if not name.startswith(("omp_", "__kmpc_", "_Fortran")):
        notes.append("if it is your own, mark it `declare target` and build its source with this program")
    return Diagnostic(
        f"the device cannot supply '{name}'", place, notes=tuple(Diagnostic(n, None, "note") for n in notes)
    )
