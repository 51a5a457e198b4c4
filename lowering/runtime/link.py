"""Joins a device module with its runtime, and makes PTX of the whole."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import binding

from lowering.abi import common, device_runtime
from lowering.abi.device import KERNEL_ENVIRONMENT_SUFFIX
from lowering.llvm.codegen import prepare_for_ptx, run_passes
from lowering.llvm.convergence import mark_convergent
from lowering.llvm.fences import show_fences_to_callers
from lowering.llvm.module import Module
from lowering.llvm.nvptx.addresses import simplify_addresses
from lowering.llvm.nvptx.barriers import trim_barriers
from lowering.llvm.nvptx.cycles import close_cycles
from lowering.llvm.nvptx.descriptors import align_descriptor_copies
from lowering.llvm.nvptx.remainders import use_exact_remainders
from lowering.llvm.program import Program
from lowering.llvm.values import Instruction
from lowering.runtime import api, kernel, library, loops, memory, settings, stack, synchronization, warps
from lowering.runtime.code import routines_in
from lowering.runtime.library import libdevice, math
from lowering.runtime.stack_bounds import bound_stacks
from lowering.runtime.state import Needs, RuntimeProgram
from lowering.runtime.workspace import Workspace
from lowering.support.diagnostics import Diagnostic, LoweringError

DEFAULT_GPU = "sm_70"

_TRIPLE = "nvptx64-nvidia-cuda"
_OLDEST_PTX = 73
"""The first version with stack objects of any size, such as private allocatables."""
_DRIVER_FUNCTIONS = frozenset(
    entry.name for entry in (common.MALLOC, common.FREE, device_runtime.VPRINTF, device_runtime.ASSERT_FAILED)
)


def link(
    code: str | bytes, *, device_runtime: str | None = None, level: int = 2, gpu: str = DEFAULT_GPU
) -> str:
    """Device IR, as text or bitcode, with all that its kernels call and nothing else, at `-O<level>`.

    `device_runtime` names a bitcode file to use in place of our runtime. The result is for the virtual GPU or
    `emit_ptx`. Checking needs level 0: optimization moves accesses and hides the runtime's calls.
    Raises a `LoweringError` that names each symbol that the device cannot supply.
    """
    with Workspace() as workspace:
        module = _parse(code, workspace, "the device code")
        if not module.triple.startswith("nvptx64"):
            raise LoweringError(
                f"the device runtime is for nvptx64, and this is for {module.triple or 'the host'}"
            )
        machine = _target_machine(gpu, level)
        kernels = _kernel_names(module)
        library.prepare(module)
        _keep_only(module, kernels, machine)
        _link_in(module, _parse(library.library_for(module), workspace, "the device library"))
        library.release(module)
        if device_runtime is None:
            _link_in(module, _parse(_own_runtime(module, level), workspace, "the device runtime"))
        else:
            _link_in(module, _foreign_runtime(device_runtime, workspace))
        _keep_only(module, kernels, machine)
        if level:
            with _editing(module) as program:
                mark_convergent(program)
                align_descriptor_copies(program)
                show_fences_to_callers(program.module)  # Those of the runtime's locks.
                module = workspace.parse(program.module.bitcode())
            _optimize(module, machine, level)
        _refuse_missing_symbols(module)
        with _editing(module) as program:
            mark_convergent(program)  # The back end copies and moves code too.
            if level:
                _polish(program)
            use_exact_remainders(program.module)
            return str(program.module)


def emit_ptx(linked: str, *, gpu: str = DEFAULT_GPU, level: int = 2) -> str:
    """The PTX of what `link` gave."""
    with Workspace() as workspace:
        module = workspace.parse(for_card(linked, gpu=gpu, level=level))
        return close_cycles(_target_machine(gpu, level).emit_assembly(module))


def for_card(linked: str, *, gpu: str = DEFAULT_GPU, level: int = 2) -> str:
    """What `link` gave, as the back end gets it: with NVIDIA's math, and within the hardware's limits."""
    machine = _target_machine(gpu, level)
    with Workspace() as workspace:
        module = _parse(linked, workspace, "the device code")
        if wanted := [name for name in _undefined(module.functions) if name.startswith(math.PREFIX)]:
            kernels = _kernel_names(module)
            _link_in(module, _parse(libdevice.read_libdevice(wanted), workspace, "NVIDIA's libdevice"))
            _keep_only(module, kernels, machine)
            _optimize(module, machine, level)
        with _editing(_with_bounded_stacks(module, workspace, machine)) as program:
            prepare_for_ptx(program.module)
            return str(program.module)


def _polish(program: Program) -> None:
    """What LLVM's pipeline leaves undone."""
    defined = [function for function in program.functions if not function.is_declaration]
    for function in defined:
        if function.has_kernel_convention:
            trim_barriers(function)
    if sum(map(simplify_addresses, defined)):
        run_passes(program.module, "function(adce,early-cse,loop-mssa(licm))")


def _with_bounded_stacks(module: Any, workspace: Workspace, machine: Any) -> Any:
    with _editing(module) as program:
        needs_routines = bound_stacks(program)
        module = workspace.parse(program.module.bitcode())
    if needs_routines:
        routines = workspace.parse(str(RuntimeProgram(Needs()).define(*routines_in(stack).values())))
        routines.triple, routines.data_layout = module.triple, module.data_layout
        _optimize(routines, machine, 2)
        _link_in(module, routines)
        _keep_only(module, _kernel_names(module), machine)
    return module


@contextmanager
def _editing(module: Any) -> Iterator[Program]:
    """A copy that can be changed, which llvmlite's own module cannot."""
    with Module.parse(module.as_bitcode(), "the device code") as copy:
        yield Program(copy)


def _parse(code: str | bytes, workspace: Workspace, name: str) -> Any:
    try:
        module = workspace.parse(code)
        module.verify()
    except (RuntimeError, UnicodeError) as error:
        raise LoweringError(f"{name} is not valid LLVM IR: {' '.join(str(error).splitlines()[:2])}") from None
    return module


def _target_machine(gpu: str, level: int) -> Any:
    number = gpu.removeprefix("sm_").rstrip("af")
    if not number.isdigit() or int(number) < 70:
        raise LoweringError(f"the device runtime needs sm_70 or newer, not {gpu}")
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    # Newer processors imply a newer PTX version, and refuse an older one.
    features = f"+ptx{_OLDEST_PTX}" if int(number) < 87 else ""
    return binding.Target.from_triple(_TRIPLE).create_target_machine(
        gpu, features, level, codemodel="default"
    )


def _kernel_names(module: Any) -> set[str]:
    return {function.name for function in module.functions if _is_kernel(function)}


def _is_kernel(function: Any) -> bool:
    if function.is_declaration or function.linkage == binding.Linkage.internal:
        return False
    # llvmlite shows the calling convention only in the text.
    return "ptx_kernel" in str(function).partition("@")[0].split()


def _undefined(values: Iterable[Any]) -> list[str]:
    return [value.name for value in values if value.is_declaration and not value.name.startswith("llvm.")]


def _keep_only(module: Any, kernels: set[str], machine: Any) -> None:
    """Drops the functions that no kernel and no visible variable reaches."""
    for function in module.functions:
        if not function.is_declaration and function.name not in kernels:
            function.linkage = binding.Linkage.internal
    passes = binding.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(0)))


def _own_runtime(module: Any, level: int) -> str:
    wanted = _undefined(module.functions)
    offered = routines_in(api, kernel, loops, memory, synchronization, warps)
    names = (variable.name for variable in module.global_variables if level)  # Only an optimizer folds them.
    environments = tuple(name for name in names if name.endswith(KERNEL_ENVIRONMENT_SUFFIX))
    needs = Needs(
        _region_argument_counts(module),
        changes_settings=not settings.SETTERS.isdisjoint(wanted),
        reads_launch_environment=not warps.TEAMS_REDUCTION.isdisjoint(wanted),
        environments=environments,
    )
    return str(RuntimeProgram(needs).define(*(offered[name] for name in wanted if name in offered)))


def _region_argument_counts(module: Any) -> frozenset[int]:
    """A parallel region takes two pointers to thread ids, and then its arguments."""
    counts = set()
    for function in module.functions:
        if not function.is_declaration and function.linkage == binding.Linkage.internal:
            types = [argument.type for argument in function.arguments]
            if len(types) >= 2 and types[0].is_pointer and types[1].is_pointer:
                counts.add(len(types) - 2)
    return frozenset(counts)


def _foreign_runtime(path: str, workspace: Workspace) -> Any:
    try:
        with open(path, "rb") as stream:
            return _parse(stream.read(), workspace, path)
    except OSError as error:
        raise LoweringError(f"cannot read the device runtime {path}: {error.strerror}") from None


def _link_in(module: Any, other: Any) -> None:
    if other.triple and not other.triple.startswith("nvptx64"):
        raise LoweringError(f"the device runtime is for {other.triple}, and the kernels for {module.triple}")
    other.triple, other.data_layout = module.triple, module.data_layout
    own = {variable.name for variable in module.global_variables}
    try:
        module.link_in(other)
    except RuntimeError as error:
        raise LoweringError(f"the device runtime cannot be linked: {error}") from None
    for variable in module.global_variables:
        is_hidden = variable.visibility == binding.Visibility.hidden
        if is_hidden and not variable.is_declaration and variable.name not in own:
            variable.linkage = binding.Linkage.internal


def _optimize(module: Any, machine: Any, level: int) -> None:
    # The pipeline holds upstream's OpenMPOpt, and llvmlite cannot edit the module flags that switch it on.
    binding.set_option("omp-lowering", "-openmp-opt-disable")
    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(level))
    builder.getModulePassManager().run(module, builder)


def _refuse_missing_symbols(module: Any) -> None:
    # An undefined shared variable is the launch's dynamic shared memory.
    variables = (variable for variable in module.global_variables if str(variable.type) != "ptr addrspace(3)")
    missing = [name for name in _undefined([*module.functions, *variables]) if name not in _DRIVER_FUNCTIONS]
    missing = [name for name in missing if not math.c_name(name)]  # libdevice or the host has these.
    if missing:
        with _editing(module) as program:
            raise LoweringError(*(_missing(name, program) for name in missing))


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
