"""LLVM's optimization pipelines and back ends."""

import ctypes
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from lowering.abi.targets import AMDGPU, GPU_TARGETS, NVPTX, architecture_of
from lowering.llvm.capi import api, decode, encode, take_buffer, take_message
from lowering.llvm.module import Module
from lowering.llvm.values import Function
from lowering.support.diagnostics import LoweringError

_BACK_ENDS = {
    "x86_64": "X86",
    "i386": "X86",
    "aarch64": "AArch64",
    "arm64": "AArch64",
    NVPTX.architecture: "NVPTX",
}
_LAYOUTS_WITHOUT_BACK_END = {
    **{gpu.architecture: gpu.data_layout for gpu in GPU_TARGETS},
    "powerpc64le": "e-m:e-Fn32-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512",
    "riscv64": "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
    "loongarch64": "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
    "s390x": "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
    "spirv64": "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
    "-n8:16:32:64-G1",
}
_ASSEMBLY, _OBJECT = 0, 1
_POSITION_INDEPENDENT, _ABSOLUTE = (2, 0), (1, 6)
"""A relocation model with its code model: PIC and the default, or static and large."""
_TUNABLE = ("LoopVectorization", "SLPVectorization", "LoopInterleaving", "LoopUnrolling")


class Processor(NamedTuple):
    name: str = ""
    features: str = ""
    has_absolute_addresses: bool = False
    """For code that may lie at any distance from its data. Otherwise it is position-independent."""


def host_triple() -> str:
    return take_message(api.GetDefaultTargetTriple())


def host_processor() -> Processor:
    return Processor(take_message(api.GetHostCPUName()), take_message(api.GetHostCPUFeatures()))


def data_layout(triple: str) -> str | None:
    """How a machine lays out its types, if that is known."""
    if known := _LAYOUTS_WITHOUT_BACK_END.get(architecture_of(triple)):
        return known
    with Module.parse("") as module:
        api.SetTarget(module.handle, encode(triple))
        with _target_machine(module, 0) as machine:
            return decode(api.GetDataLayoutStr(module.handle)) if machine else None


def complete_layout(module: Module) -> None:
    """Gives a module that has no data layout that of its triple, or else the host's."""
    if not api.GetDataLayoutStr(module.handle) and (layout := data_layout(module.triple or host_triple())):
        api.SetDataLayout(module.handle, encode(layout))


def optimize(module: Module, level: int) -> None:
    """Runs LLVM's `-O<level>` pipeline, tuned as Clang tunes it, without OpenMPOpt."""
    run_passes(module, f"default<O{level}>", level, tuning=dict.fromkeys(_TUNABLE, level > 1))


def run_passes(
    module: Module,
    pipeline: str,
    level: int = 2,
    processor: Processor | None = None,
    tuning: Mapping[str, bool] | None = None,
    only: Function | None = None,
) -> None:
    """Runs a pipeline written as for `opt -passes`, without OpenMPOpt, on the module or on `only`."""
    options = api.CreatePassBuilderOptions()
    for name, is_on in (tuning or {}).items():
        getattr(api, f"PassBuilderOptionsSet{name}")(options, is_on)
    with _target_machine(module, level, processor) as machine, module.hidden_from_openmp_opt():
        run = api.RunPassesOnFunction if only else api.RunPasses
        error = run((only or module).handle, encode(pipeline), machine, options)
    api.DisposePassBuilderOptions(options)
    if error:
        message = api.GetErrorMessage(error)
        module.errors.append(decode(ctypes.string_at(message)))
        api.DisposeErrorMessage(message)
    module.raise_errors()


def emit_object(module: Module, level: int, processor: Processor | None = None) -> bytes:
    if NVPTX.matches(module.triple):
        raise LoweringError("NVIDIA modules have no object form: use --emit=ptx")
    if AMDGPU.matches(module.triple):
        from lowering.llvm import amdgpu

        cpu = module.first_function_attribute("target-cpu") or AMDGPU.default_cpu
        return amdgpu.emit_object(module.bitcode(), cpu, level)
    return _emit(module, level, _OBJECT, processor)


def emit_assembly(module: Module, level: int, processor: Processor | None = None) -> str:
    return decode(_emit(module, level, _ASSEMBLY, processor))


def _emit(module: Module, level: int, kind: int, processor: Processor | None) -> bytes:
    buffer, message = ctypes.c_void_p(), ctypes.c_void_p()
    with _target_machine(module, level, processor) as machine:
        if not machine:
            raise LoweringError(f"this LLVM has no back end for {module.triple}")
        outputs = ctypes.byref(message), ctypes.byref(buffer)
        if api.TargetMachineEmitToMemoryBuffer(machine, module.handle, kind, *outputs):
            raise LoweringError(take_message(message.value))
    data = take_buffer(buffer.value)
    module.raise_errors()
    return data


@contextmanager
def _target_machine(module: Module, level: int, processor: Processor | None = None) -> Iterator[int | None]:
    """The machine that the module names, or None without its back end. No name means the host."""
    triple = module.triple or host_triple()
    back_end = _BACK_ENDS.get(architecture_of(triple))
    if not back_end or not hasattr(api.library, f"LLVMInitialize{back_end}Target"):
        yield None
        return
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"):
        if hasattr(api.library, name := f"LLVMInitialize{back_end}{part}"):
            api.library[name]()
    target, message = ctypes.c_void_p(), ctypes.c_void_p()
    if api.GetTargetFromTriple(encode(triple), ctypes.byref(target), ctypes.byref(message)):
        raise LoweringError(take_message(message.value))
    cpu, features, is_absolute = processor or Processor()
    if NVPTX.matches(triple) and not processor:  # PTX states one processor for the whole module.
        cpu = module.first_function_attribute("target-cpu") or NVPTX.default_cpu
        features = module.first_function_attribute("target-features")
    settings = level, *(_ABSOLUTE if is_absolute else _POSITION_INDEPENDENT)
    machine = api.CreateTargetMachine(target, encode(triple), encode(cpu), encode(features), *settings)
    api.SetTarget(module.handle, encode(triple))
    if not api.GetDataLayoutStr(module.handle):
        layout = api.CreateTargetDataLayout(machine)
        api.SetModuleDataLayout(module.handle, layout)
        api.DisposeTargetData(layout)
    try:
        yield machine
    finally:
        api.DisposeTargetMachine(machine)
