"""Compiling for the host's processor with llvmlite."""

from functools import cache
from typing import Any

from llvmlite import binding

from lowering.execution.build.loader import Loader
from lowering.execution.vgpu.workspace import Workspace


def host() -> tuple[str, str, str]:
    """The triple, the processor and its features."""
    return (
        binding.get_default_triple(),
        binding.get_host_cpu_name(),
        binding.get_host_cpu_features().flatten(),
    )


@cache
def _machine(level: int) -> Any:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    binding.initialize_native_asmparser()
    triple, *processor = host()
    # Absolute addresses: a kernel's variables lie in device memory, far from its code.
    return binding.Target.from_triple(triple).create_target_machine(*processor, level, "static", "large")


def target() -> tuple[str, str]:
    """The triple and the data layout."""
    return str(_machine(0).triple), str(_machine(0).target_data)


def _parse(code: str | bytes, workspace: Workspace) -> Any:
    module = workspace.parse(code)
    module.triple, module.data_layout = target()
    return module


def compile_engine(code: str) -> bytes:
    with Workspace() as workspace:
        module, machine = _parse(code, workspace), _machine(2)
        options = binding.create_pipeline_tuning_options(2)
        options.loop_unrolling = False
        builder = binding.create_pass_builder(machine, options)
        builder.getModulePassManager().run(module, builder)
        return bytes(machine.emit_object(module))


def compile_kernels(kernels: bytes, launchers: str) -> bytes:
    """Nothing here optimizes: what runs is what was loaded."""
    machine = _machine(1)
    with Workspace() as workspace:
        module = _parse(kernels, workspace)
        module.link_in(_parse(launchers, workspace))
        passes = binding.create_new_module_pass_manager()
        passes.add_lower_atomic_pass()  # Fibers take turns, so plain instructions are atomic.
        passes.run(module, binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(0)))
        return bytes(machine.emit_object(module))


def loader() -> Loader:
    return Loader(_machine(0))
