"""A module as an object for this process, and as code for a device."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from llvmlite import binding

from lowering import pipeline
from lowering.abi import common, tasks
from lowering.abi.offload import ENTRY_PREFIX
from lowering.execution.bundle import Code
from lowering.execution.jit.adapting import Adapter
from lowering.execution.jit.parameters import WORD
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.raising import state
from lowering.input.source import Source
from lowering.llvm import codegen
from lowering.llvm.capi import encode
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage
from lowering.llvm.program import Program
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.results import Result

ENTRIES = "omp_lowering.entries"
"""An array of the addresses of the offload entries."""

_WAITING = common.GLOBAL_THREAD_NUM, tasks.TASKWAIT
_CONSTRUCTORS = "llvm.global_ctors"


def caller_of(name: str) -> str:
    """A `i32 (ptr arguments, ptr results)` that calls the function, and gives the number of its failure."""
    return f"omp_lowering.call.{name}"


@dataclass(frozen=True)
class HostCode:
    object: bytes
    undefined: Sequence[str]
    optional: Sequence[str]
    """Those of `undefined` that are null if nothing defines them."""
    entry_count: int
    sites: Sequence[state.Site]
    may_fail: bool


def compile_host(
    source: Source, options: pipeline.Options, callable: Sequence[Prototype]
) -> tuple[HostCode, Result]:
    level = options.optimization_level or 0
    adapter = Adapter(offloads=options.offload)
    with pipeline.compiled(source, replace(options, optimization_level=None, adapter=adapter)) as found:
        module, findings = found
        _refuse_foreign(module, source)
        entries = [each.name for each in Program(module).globals if each.name.startswith(ENTRY_PREFIX)]
        leaves_tasks = Program(module).function(tasks.TARGET_TASK_ALLOC.name) is not None
        missing = [each for each in _WAITING if leaves_tasks and not Program(module).function(each.name)]
    declarations = (f"declare {each.result} @{each.name}({', '.join(each.parameters)})" for each in missing)
    listed = ", ".join(f"ptr {_symbol(name)}" for name in entries)
    table = (
        f"{_symbol(ENTRIES)} = constant [{len(entries) + 1} x ptr] [{listed}{', ' * bool(entries)}ptr null]"
    )
    has_own_word = adapter.may_fail and not options.offload
    callers = (line for prototype in callable for line in _caller(prototype, has_own_word, leaves_tasks))
    with Module.parse("\n".join([findings.analyzed_ir, table, *declarations, *callers])) as module:
        processor, features = binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
        for function in Program(module).functions:
            if not function.is_declaration:
                function.set_string_attribute("target-cpu", processor)
                function.set_string_attribute("target-features", features)
        codegen.optimize(module, level)
        program = Program(module)
        used = [each for each in (*program.functions, *program.globals) if each.is_declaration and each.users]
        undefined = [each.name for each in used if not each.name.startswith("llvm.")]
        optional = [each.name for each in used if each.linkage is Linkage.EXTERNAL_WEAK]
        sites = [site.located_in(source) for site in adapter.sites]
        code = HostCode(
            codegen.emit_object(module, level), undefined, optional, len(entries), sites, adapter.may_fail
        )
    return code, Result(**vars(findings), llvm_ir=findings.analyzed_ir)


def compile_device(source: Source, options: pipeline.Options, form: Code) -> tuple[bytes, Result]:
    from lowering.runtime.link import emit_ptx, link

    level = 0 if form is Code.CHECKABLE else options.optimization_level or 0
    triple, has_lines = pipeline.DEFAULT_DEVICE_TRIPLE, form is not Code.PTX  # Lines would slow PTX down.
    options = replace(options, optimization_level=None, adapter=Adapter(offloads=True, is_device=True))
    result = pipeline.result_of(source, replace(options, device_triple=triple, line_tables=has_lines))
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


def _caller(prototype: Prototype, has_own_word: bool, leaves_tasks: bool) -> Iterator[str]:
    yield f"define i32 {_symbol(caller_of(prototype.name))}(ptr %arguments, ptr %results) {{"
    if has_own_word:
        yield f"  %word = alloca i32\n  %outer = call ptr @{state.ENTER.name}(ptr %word)"
    for index, type in enumerate(prototype.llvm_parameters):
        yield f"  %at{index} = getelementptr i8, ptr %arguments, i64 {index * WORD.size}"
        yield f"  %argument{index} = load {type}, ptr %at{index}, align 1"
    arguments = ", ".join(f"{type} %argument{index}" for index, type in enumerate(prototype.llvm_parameters))
    results = prototype.llvm_results
    result = f"{{{', '.join(results)}}}" if len(results) > 1 else "".join(results) or "void"
    yield f"  {'%result = ' * bool(results)}call {result} {_symbol(prototype.symbol)}({arguments}) noinline"
    if results:
        yield f"  store {result} %result, ptr %results"
    if leaves_tasks:  # A `target nowait` on one of libomp's own threads must not outlive the arguments.
        yield f"  %thread = call i32 @{common.GLOBAL_THREAD_NUM.name}(ptr null)"
        yield f"  call i32 @{tasks.TASKWAIT.name}(ptr null, i32 %thread)"
    if has_own_word:
        yield f"  %failure = call i32 @{state.LEAVE.name}(ptr %outer, ptr %word)"
    yield f"  ret i32 {'%failure' if has_own_word else 0}\n}}"


def _symbol(name: str) -> str:
    return '@"' + "".join(f"\\{byte:02x}" for byte in encode(name)) + '"'
