"""The host objects of a program that `omp-run` runs under ThreadSanitizer."""

from dataclasses import replace

from lowering.drivers.sanitizer.accesses import instrument
from lowering.drivers.sanitizer.ordering import show_order
from lowering.drivers.sources import clang_sides
from lowering.execution.build.host import HostObject, Purpose, compile_for_program
from lowering.execution.build.inputs import ClangInput, Input, MlirInput
from lowering.llvm import codegen
from lowering.llvm.module import Module


def sanitized_object(source: Input, level: int) -> HostObject:
    """Code that is compiled already stays as it is."""
    if isinstance(source, MlirInput):
        marked = replace(source, options=replace(source.options, names_accesses=True))
        with marked.host_side(offload=False) as (module, _):
            instrument(module, level)
            return compile_for_program(module, level, source.name, Purpose.HOST)
    if isinstance(source, ClangInput):
        arguments = f"-O{level}", *source.settings.flang_arguments, "-fsanitize=thread", "-w"
        (host,) = clang_sides(source.name, arguments, source.folder, None, is_mixed=source.is_mixed)
        with Module.parse(host, source.name) as module:
            show_order(module)
            codegen.optimize(module, level)
            codegen.run_passes(module, "tsan-module,function(tsan)")
            return HostObject.of(codegen.emit_object(module, level), source.name)
    return source.host_object(level, Purpose.HOST)
