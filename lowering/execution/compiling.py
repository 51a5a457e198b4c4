"""A program's two sides as code: the host's object, and the kernels for each kind of device."""

from collections.abc import Collection
from functools import cached_property

from lowering import pipeline
from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.execution.settings import BuildSettings
from lowering.files import read_input
from lowering.flang.program import host_mlir
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.source import Source

_MLIR_SUFFIXES = (".mlir", ".mlirbc")
_LLVM_SUFFIXES = (".ll", ".bc")
_OBJECT_SUFFIX = ".o"


class Program:
    """Fortran, MLIR, or another compiler's host code. Fortran's module files go to `folder`."""

    def __init__(self, file: str, folder: str, settings: BuildSettings) -> None:
        self._file, self._folder, self._settings = file, folder, settings
        self._is_mlir = file == "-" or file.lower().endswith(_MLIR_SUFFIXES)
        self._is_compiled = file.endswith((*_LLVM_SUFFIXES, _OBJECT_SUFFIX))
        self._flang_arguments = (f"-O{settings.level}", *settings.flang_arguments)

    def host_object(self, *, offload: bool) -> bytes:
        level = self._settings.level
        if self._file.endswith(_OBJECT_SUFFIX):
            return read_input(self._file)
        if self._is_compiled:
            with Module.parse(read_input(self._file), self._file) as module:
                module.verify()
                codegen.optimize(module, level)
                return self._emit_host(module)
        if self._is_mlir:
            source = self._mlir
        else:
            mlir = host_mlir(self._file, self._flang_arguments, self._folder, offload=offload)
            source = Source(mlir, self._file)
        with pipeline.compiled(source, pipeline.Options(level)) as (module, _):
            return self._emit_host(module)

    def device_code(self, devices: Collection[str]) -> dict[str, bytes]:
        raise LoweringError("the device runtime has not landed")

    @cached_property
    def _mlir(self) -> Source:
        return Source.read(self._file)  # Standard input can be read only once.

    def _emit_host(self, module: Module) -> bytes:
        if module.triple and module.triple.partition("-")[0] != codegen.host_triple().partition("-")[0]:
            raise self._problem(f"this module is for {module.triple}: running starts from the host's module")
        return codegen.emit_object(module, self._settings.level)

    def _problem(self, message: str) -> LoweringError:
        return LoweringError(Diagnostic(message, SourceLocation(self._file)))
