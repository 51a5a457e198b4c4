"""A program's two sides as code: the host's object, and the kernels for each kind of device."""

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property

from lowering import pipeline
from lowering.drivers.flang.nvptx import TRIPLE
from lowering.drivers.flang.program import host_mlir
from lowering.execution.bundle import Code
from lowering.execution.linking import MAIN_WITHOUT_STATUS
from lowering.execution.settings import BuildSettings, KernelSettings
from lowering.input.source import Source
from lowering.llvm import codegen
from lowering.llvm import program as llvm
from lowering.llvm.module import Module
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.files import read_input

_MLIR_SUFFIXES = (".mlir", ".mlirbc")
_LLVM_SUFFIXES = (".ll", ".bc")
_OBJECT_SUFFIX = ".o"


class Program:
    """Fortran, MLIR, or another compiler's host code. Fortran's module files go to `folder`."""

    def __init__(self, file: str, folder: str, settings: BuildSettings) -> None:
        self._file, self._folder, self._settings = file, folder, settings
        is_pipe = file == "-" or not (os.path.splitext(file)[1] or os.path.isfile(file))
        self._is_mlir = is_pipe or file.lower().endswith(_MLIR_SUFFIXES)
        self._is_compiled = file.lower().endswith((*_LLVM_SUFFIXES, _OBJECT_SUFFIX))
        self._flang_arguments = (f"-O{settings.level}", *settings.flang_arguments)
        if file != "-" and not os.path.exists(file):
            raise self._problem("there is no such file or bundle")

    def host_object(self, offload: bool) -> bytes:
        level = self._settings.level
        if self._file.lower().endswith(_OBJECT_SUFFIX):
            return read_input(self._file)
        if self._is_compiled:
            with Module.of_input(read_input(self._file), self._file) as module:
                codegen.optimize(module, level)
                return self._emit_host(module)
        with pipeline.compiled(self._mlir, pipeline.Options(level, offload=offload)) as (module, found):
            for warning in found.diagnostics:
                print(warning.render(self._mlir.texts), file=sys.stderr)
            return self._emit_host(module)

    def device_code(self, forms: Collection[Code], kernels: KernelSettings) -> dict[Code, bytes]:
        from lowering.runtime.link import emit_ptx, link

        level, gpu = self._settings.level, self._settings.gpu

        def linked(level: int) -> str:
            return link(str(module), device_runtime=kernels.device_runtime, level=level, gpu=gpu)

        with self._device_module(kernels.kernel_opt) as module:
            levels = {Code.OPTIMIZED: level, Code.CHECKABLE: 0}
            code = {form: linked(levels[form]) for form in forms if form in levels}
            if Code.PTX in forms:
                module.strip_debug_info()  # Even line tables make the driver compile for a debugger.
                code[Code.PTX] = emit_ptx(linked(level), gpu=gpu, level=level)
        return {form: text.encode() for form, text in code.items()}

    @contextmanager
    def _device_module(self, kernel_opt: bool) -> Iterator[Module]:
        if path := self._settings.device_code:
            from lowering.kernel_opt.driver import optimize_module
            from lowering.kernel_opt.passes import Pass

            with Module.of_input(read_input(path), path) as module:
                if kernel_opt:
                    optimize_module(module, tuple(Pass))
                yield module
        elif self._is_compiled:
            raise self._problem("this host code has target regions: give their LLVM IR with --device-code")
        else:
            options = pipeline.Options(
                kernel_opt=kernel_opt, line_tables=True, device_triple=TRIPLE, device_cpu=self._settings.gpu
            )
            with pipeline.compiled(self._mlir, options) as (module, _):
                yield module

    @cached_property
    def _mlir(self) -> Source:
        """The one module from which both sides are made."""
        if self._is_mlir:
            return Source.read(self._file, for_running=True)
        mlir = host_mlir(self._file, self._flang_arguments, self._folder)
        return Source(
            mlir, f"<MLIR of {self._file}>"
        )  # Under the file's own name it would be quoted instead.

    def _emit_host(self, module: Module) -> bytes:
        if module.triple and module.triple.partition("-")[0] != codegen.host_triple().partition("-")[0]:
            raise self._problem(f"this module is for {module.triple}: running starts from the host's module")
        main = llvm.Program(module).function("main")
        if main and not main.is_declaration and main.value_type.result.is_void:
            main.name = MAIN_WITHOUT_STATUS
        return codegen.emit_object(module, self._settings.level)

    def _problem(self, message: str) -> LoweringError:
        return LoweringError(Diagnostic(message, SourceLocation(self._file)))
