"""LLVM's optimization pipelines and back ends."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.device import DATA_LAYOUTS, DEFAULT_CPUS
from lowering.llvm.capi import api, decode, encode, take_buffer, take_message
from lowering.llvm.module import Module
from lowering.support.diagnostics import LoweringError

_BACK_ENDS = {"x86_64": "X86", "i386": "X86", "aarch64": "AArch64", "arm64": "AArch64", "nvptx64": "NVPTX"}
_LAYOUTS_WITHOUT_BACK_END = {
    **DATA_LAYOUTS,
    "powerpc64le": "e-m:e-Fn32-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512",
    "riscv64": "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
    "loongarch64": "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
    "s390x": "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
    "spirv64": "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
    "-n8:16:32:64-G1",
}
_ASSEMBLY, _OBJECT = 0, 1
_POSITION_INDEPENDENT = 2
_DEFAULT_CODE_MODEL = 0


def host_triple() -> str:
    return take_message(api.GetDefaultTargetTriple())


def data_layout(triple: str) -> str | None:
    """How a machine lays out its types, if that is known."""
    if known := _LAYOUTS_WITHOUT_BACK_END.get(triple.partition("-")[0]):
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
    """Runs LLVM's `-O<level>` pipeline, without OpenMPOpt."""
    run_passes(module, f"default<O{level}>", level)


def run_passes(module: Module, pipeline: str, level: int = 2) -> None:
    """Runs a pipeline written as for `opt -passes`, without OpenMPOpt."""
    options = api.CreatePassBuilderOptions()
    api.PassBuilderOptionsSetLoopVectorization(options, level > 1)
    api.PassBuilderOptionsSetSLPVectorization(options, level > 1)
    api.PassBuilderOptionsSetLoopInterleaving(options, level > 1)
    api.PassBuilderOptionsSetLoopUnrolling(options, level > 1)
    with _target_machine(module, level) as machine, module.hidden_from_openmp_opt():
        error = api.RunPasses(module.handle, encode(pipeline), machine, options)
    api.DisposePassBuilderOptions(options)
    if error:
        message = api.GetErrorMessage(error)
        module.errors.append(decode(ctypes.string_at(message)))
        api.DisposeErrorMessage(message)
    module.raise_errors()


def emit_object(module: Module, level: int) -> bytes:
    if module.triple.startswith("nvptx"):
        raise LoweringError("NVIDIA modules have no object form: use --emit=ptx")
    if module.triple.startswith("amdgcn"):
        from lowering.llvm import amdgpu

        cpu = module.first_function_attribute("target-cpu") or DEFAULT_CPUS["amdgcn"]
        return amdgpu.emit_object(module.bitcode(), cpu, level)
    return _emit(module, level, _OBJECT)


def emit_ptx(module: Module, level: int) -> bytes:
    if not module.triple.startswith("nvptx"):
        raise LoweringError(f"PTX needs an nvptx64 module, and this is for {module.triple or 'the host'}")
    from lowering.llvm.nvptx.cycles import close_cycles

    prepare_for_ptx(module)
    return encode(close_cycles(decode(_emit(module, level, _ASSEMBLY))))


def prepare_for_ptx(module: Module) -> None:
    """The last change before the back end. Its PTX must then go through `close_cycles`."""
    from lowering.llvm.nvptx.atomics import mend_atomics
    from lowering.llvm.nvptx.barriers import unalign_called_barriers
    from lowering.llvm.nvptx.cycles import break_cycles
    from lowering.llvm.program import Program

    unalign_called_barriers(Program(module))
    if helpers := mend_atomics(Program(module)):
        options = api.CreatePassBuilderOptions()
        for helper in helpers:
            api.RunPassesOnFunction(helper.handle, b"lower-atomic", None, options)
        api.DisposePassBuilderOptions(options)
        run_passes(module, "always-inline")
    break_cycles(Program(module))


def _emit(module: Module, level: int, kind: int) -> bytes:
    buffer, message = ctypes.c_void_p(), ctypes.c_void_p()
    with _target_machine(module, level) as machine:
        if not machine:
            raise LoweringError(f"this LLVM has no back end for {module.triple}")
        outputs = ctypes.byref(message), ctypes.byref(buffer)
        if api.TargetMachineEmitToMemoryBuffer(machine, module.handle, kind, *outputs):
            raise LoweringError(take_message(message.value))
    data = take_buffer(buffer.value)
    module.raise_errors()
    return data


@contextmanager
def _target_machine(module: Module, level: int) -> Iterator[int | None]:
    """The machine that the module names, or None without its back end. No name means the host."""
    triple = module.triple or host_triple()
    back_end = _BACK_ENDS.get(triple.partition("-")[0])
    if not back_end or not hasattr(api.library, f"LLVMInitialize{back_end}Target"):
        yield None
        return
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"):
        if hasattr(api.library, name := f"LLVMInitialize{back_end}{part}"):
            api.library[name]()
    target, message = ctypes.c_void_p(), ctypes.c_void_p()
    if api.GetTargetFromTriple(encode(triple), ctypes.byref(target), ctypes.byref(message)):
        raise LoweringError(take_message(message.value))
    cpu = features = ""
    if back_end == "NVPTX":  # PTX states one processor for the whole module.
        cpu = module.first_function_attribute("target-cpu") or DEFAULT_CPUS["nvptx64"]
        features = module.first_function_attribute("target-features")
    settings = level, _POSITION_INDEPENDENT, _DEFAULT_CODE_MODEL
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
