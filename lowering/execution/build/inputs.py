"""What a program is made from. Each input gives its host side as an object, and its device side as IR."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from lowering import pipeline
from lowering.abi.carried import CODE_SECTION, regions_in
from lowering.abi.offload import ENTRY_SECTION
from lowering.abi.targets import NVPTX
from lowering.drivers.sources import C_SUFFIXES, CXX_SUFFIXES, clang_sides, host_mlir
from lowering.execution.build.host import HostObject, Purpose, compile_for_program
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

    def host_object(self, level: int, purpose: Purpose) -> HostObject:
        options = replace(self.options, line_tables=purpose in (Purpose.WATCHING, Purpose.ANY_RUN))
        with replace(self, options=options).host_side(purpose is not Purpose.HOST) as (module, found):
            for warning in found.diagnostics:
                print(warning.render(self.source.texts), file=sys.stderr)
            return compile_for_program(module, level, self.name, purpose)

    def device_side_of(self, host: HostObject, kernels: KernelSettings, is_given: bool) -> Result | None:
        """None if it has none of its own. With `is_given`, the user has named a file with device code."""
        return self.device_side(kernels.kernel_opt)


@dataclass(frozen=True)
class ClangInput:
    """A C or C++ file."""

    name: str
    folder: str
    settings: BuildSettings
    is_mixed: bool
    _device: list[bytes] = field(default_factory=list)

    def host_object(self, level: int, purpose: Purpose) -> HostObject:
        host, *self._device[:] = self._sides(purpose is not Purpose.HOST)
        with Module.parse(host, self.name) as module:
            return compile_for_program(module, level, self.name, purpose)

    def device_side_of(self, host: HostObject, kernels: KernelSettings, is_given: bool) -> Result | None:
        return _optimized((self._device or self._sides(True))[-1], self.name, kernels)

    def _sides(self, offload: bool) -> list[bytes]:
        arguments = f"-O{self.settings.level}", *self.settings.flang_arguments
        gpu = self.settings.gpu if offload else None
        return clang_sides(self.name, arguments, self.folder, gpu, is_mixed=self.is_mixed)


@dataclass(frozen=True)
class CompiledInput:
    """Host code, as LLVM IR or an object. One that was built for the virtual GPU carries its device side."""

    name: str

    def host_object(self, level: int, purpose: Purpose) -> HostObject:
        if self.name.lower().endswith(_OBJECT_SUFFIX):
            return HostObject.of(read_input(self.name), self.name)
        with read_module(read_input(self.name), self.name) as module:
            return compile_for_program(module, level, self.name, purpose)

    def device_side_of(self, host: HostObject, kernels: KernelSettings, is_given: bool) -> Result | None:
        if ENTRY_SECTION in host.names.sections and CODE_SECTION not in host.names.sections and not is_given:
            first = "".join(f", one {place}" for place in sorted(regions_in(host.names.defined).values())[:1])
            remedy = "give their LLVM IR with --device-code, or compile it with --offload-arch=vgpu"
            raise file_error(self.name, f"this host code has target regions{first}: {remedy}")
        return None


Input = MlirInput | ClangInput | CompiledInput


def is_library(file: str) -> bool:
    return bool(re.search(r"\.(a|so(\.\d+)*)$", file))


def open_inputs(files: Sequence[str], folder: str, settings: BuildSettings) -> list[Input]:
    """Goes by the suffixes. Fortran is compiled to MLIR now, in order, with module files in `folder`."""
    languages = {(file.endswith(C_SUFFIXES), file.endswith(CXX_SUFFIXES)) for file in files}
    return [_open_input(file, folder, settings, len(languages) > 1) for file in files]


def _open_input(file: str, folder: str, settings: BuildSettings, is_mixed: bool) -> Input:
    if file != "-" and not os.path.exists(file):
        raise file_error(file, "there is no such file or bundle")
    if file.lower().endswith((*_LLVM_SUFFIXES, _OBJECT_SUFFIX)):
        return CompiledInput(file)
    if file.endswith((*C_SUFFIXES, *CXX_SUFFIXES)):
        return ClangInput(file, folder, settings, is_mixed)
    is_pipe = file == "-" or not (os.path.splitext(file)[1] or os.path.isfile(file))
    if is_pipe or file.lower().endswith(_MLIR_SUFFIXES):
        source = Source.read(file, for_running=True)
    else:
        mlir = host_mlir(file, (f"-O{settings.level}", *settings.flang_arguments), folder, is_mixed=is_mixed)
        source = Source(mlir, f"<MLIR of {file}>")  # Under the file's own name it would be quoted instead.
    return MlirInput(source, file, pipeline.Options(line_tables=True, device_cpu=settings.gpu))


def foreign_device_side(path: str, kernels: KernelSettings) -> Result:
    return _optimized(read_input(path), path, kernels)


def _optimized(code: bytes, name: str, kernels: KernelSettings) -> Result:
    """Another compiler's device code, through our kernel optimizer."""
    from lowering.kernel_opt.passes import Pass
    from lowering.kernel_pipeline import optimize_source  # Host programs need not load it.

    return optimize_source(code, name, tuple(Pass) if kernels.kernel_opt else ())
