"""What a program is made from. Each input gives its host side as an object, and its device side as IR."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from lowering import pipeline
from lowering.abi.targets import NVPTX
from lowering.drivers.flang.program import host_mlir
from lowering.execution.build.host import HostObject, compile_for_program
from lowering.execution.settings import BuildSettings, KernelSettings
from lowering.input.source import Source
from lowering.llvm.module import Module
from lowering.llvm.reading import read_module
from lowering.report.result import Result
from lowering.support.diagnostics import file_error
from lowering.support.files import read_input
from lowering.support.results import Findings

_MLIR_SUFFIXES = (".mlir", ".mlirbc")
_LLVM_SUFFIXES = (".ll", ".bc")
_OBJECT_SUFFIX = ".o"


@dataclass(frozen=True)
class MlirInput:
    """One module from which both sides are made. LLVM's pipeline is left to the later steps."""

    source: Source
    name: str
    options: pipeline.Options

    @contextmanager
    def host_side(
        self, offload: bool, adapter: pipeline.Adapter | None = None
    ) -> Iterator[tuple[Module, Findings]]:
        with pipeline.compiled(self.source, replace(self.options, offload=offload, adapter=adapter)) as side:
            yield side

    def device_side(self, kernel_opt: bool, adapter: pipeline.Adapter | None = None) -> Result:
        options = replace(self.options, kernel_opt=kernel_opt, device_triple=NVPTX.triple, adapter=adapter)
        return pipeline.result_of(self.source, options)

    def host_object(self, level: int, offload: bool) -> HostObject:
        with self.host_side(offload) as (module, found):
            for warning in found.diagnostics:
                print(warning.render(self.source.texts), file=sys.stderr)
            return compile_for_program(module, level, self.name)

    def device_ir(self, kernels: KernelSettings) -> str:
        return self.device_side(kernels.kernel_opt).llvm_ir


@dataclass(frozen=True)
class CompiledInput:
    """Another compiler's host code, as LLVM IR or an object."""

    name: str

    def host_object(self, level: int, offload: bool) -> HostObject:
        if self.name.lower().endswith(_OBJECT_SUFFIX):
            return HostObject.of(read_input(self.name), self.name)
        with read_module(read_input(self.name), self.name) as module:
            return compile_for_program(module, level, self.name)

    def device_ir(self, kernels: KernelSettings) -> str:
        raise file_error(
            self.name, "this host code has target regions: give their LLVM IR with --device-code"
        )


def open_input(file: str, folder: str, settings: BuildSettings) -> MlirInput | CompiledInput:
    """Goes by the suffix. Fortran is compiled to MLIR now, and its module files go to `folder`."""
    if file != "-" and not os.path.exists(file):
        raise file_error(file, "there is no such file or bundle")
    if file.lower().endswith((*_LLVM_SUFFIXES, _OBJECT_SUFFIX)):
        return CompiledInput(file)
    is_pipe = file == "-" or not (os.path.splitext(file)[1] or os.path.isfile(file))
    if is_pipe or file.lower().endswith(_MLIR_SUFFIXES):
        source = Source.read(file, for_running=True)
    else:
        mlir = host_mlir(file, (f"-O{settings.level}", *settings.flang_arguments), folder)
        source = Source(mlir, f"<MLIR of {file}>")  # Under the file's own name it would be quoted instead.
    return MlirInput(source, file, pipeline.Options(line_tables=True, device_cpu=settings.gpu))


def foreign_device_ir(path: str, kernels: KernelSettings) -> str:
    """Another compiler's device code, through our kernel optimizer."""
    from lowering.kernel_opt.passes import Pass
    from lowering.kernel_pipeline import optimize_source  # Host programs need not load it.

    return optimize_source(read_input(path), path, tuple(Pass) if kernels.kernel_opt else ()).analyzed_ir
