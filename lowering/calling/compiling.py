"""A module as an object for this process, and as code for a device."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from llvmlite import binding

from lowering import pipeline
from lowering.abi.offload import ENTRY_PREFIX
from lowering.calling.parameters import WORD
from lowering.calling.prototypes import Prototype
from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.execution.bundle import Code
from lowering.llvm import codegen
from lowering.llvm.capi import encode
from lowering.llvm.module import Module
from lowering.llvm.program import Program
from lowering.results import Result
from lowering.source import Source

ENTRIES = "omp_lowering.entries"
"""An array of the addresses of the offload entries."""

_CONSTRUCTORS = "llvm.global_ctors"


def caller_of(name: str) -> str:
    """A `void (ptr arguments, ptr results)` that calls the function."""
    return f"omp_lowering.call.{name}"


@dataclass(frozen=True)
class HostCode:
    object: bytes
    undefined: Sequence[str]
    entry_count: int


def compile_host(
    source: Source, options: pipeline.Options, callable: Sequence[Prototype]
) -> tuple[HostCode, Result]:
    level = options.optimization_level or 0
    with pipeline.compiled(source, replace(options, optimization_level=None)) as (module, findings):
        _refuse_foreign(module, source)
        entries = [each.name for each in Program(module).globals if each.name.startswith(ENTRY_PREFIX)]
    listed = ", ".join(f"ptr {_symbol(name)}" for name in entries)
    table = (
        f"{_symbol(ENTRIES)} = constant [{len(entries) + 1} x ptr] [{listed}{', ' * bool(entries)}ptr null]"
    )
    callers = (line for prototype in callable for line in _caller(prototype))
    with Module.parse("\n".join([findings.analyzed_ir, table, *callers])) as module:
        processor, features = binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
        for function in Program(module).functions:
            if not function.is_declaration:
                function.set_string_attribute("target-cpu", processor)
                function.set_string_attribute("target-features", features)
        codegen.optimize(module, level)
        program = Program(module)
        used = [
            each.name for each in (*program.functions, *program.globals) if each.is_declaration and each.users
        ]
        undefined = [name for name in used if not name.startswith("llvm.")]
        code = HostCode(codegen.emit_object(module, level), undefined, len(entries))
    return code, Result(**vars(findings), llvm_ir=findings.analyzed_ir)


def compile_device(source: Source, options: pipeline.Options, form: Code) -> tuple[bytes, Result]:
    from lowering.runtime.link import emit_ptx, link

    level = 0 if form is Code.CHECKABLE else options.optimization_level or 0
    triple, has_lines = pipeline.DEFAULT_DEVICE_TRIPLE, form is not Code.PTX  # Lines would slow PTX down.
    result = pipeline.result_of(
        source, replace(options, optimization_level=None, device_triple=triple, line_tables=has_lines)
    )
    with source.naming_errors():
        linked = link(result.llvm_ir, level=level)
        return (emit_ptx(linked, level=level) if form is Code.PTX else linked).encode(), result


def _refuse_foreign(module: Module, source: Source) -> None:
    problem = None
    if module.triple and module.triple.partition("-")[0] != codegen.host_triple().partition("-")[0]:
        problem = f"this module is for {module.triple}: `jit` starts from the host's module"
    elif Program(module).global_variable(_CONSTRUCTORS):
        problem = "`jit` does not run global constructors: call them as functions"
    if problem:
        raise LoweringError(Diagnostic(problem, SourceLocation(source.name)))


def _caller(prototype: Prototype) -> Iterator[str]:
    yield f"define void {_symbol(caller_of(prototype.name))}(ptr %arguments, ptr %results) {{"
    for index, type in enumerate(prototype.llvm_parameters):
        yield f"  %at{index} = getelementptr i8, ptr %arguments, i64 {index * WORD.size}"
        yield f"  %argument{index} = load {type}, ptr %at{index}, align 1"
    arguments = ", ".join(f"{type} %argument{index}" for index, type in enumerate(prototype.llvm_parameters))
    results = prototype.llvm_results
    result = f"{{{', '.join(results)}}}" if len(results) > 1 else "".join(results) or "void"
    yield f"  {'%result = ' * bool(results)}call {result} {_symbol(prototype.name)}({arguments}) noinline"
    if results:
        yield f"  store {result} %result, ptr %results"
    yield "  ret void\n}"


def _symbol(name: str) -> str:
    return '@"' + "".join(f"\\{byte:02x}" for byte in encode(name)) + '"'
