"""The host side of a module, with the functions and the table through which Python reaches it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lowering.abi import common, tasks
from lowering.abi.offload import ENTRY_PREFIX
from lowering.execution.build.host import HostObject, compile_host
from lowering.execution.build.inputs import MlirInput
from lowering.execution.jit.adapting import Adapter
from lowering.execution.jit.parameters import WORD
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.raising import state
from lowering.llvm import codegen
from lowering.llvm.capi import encode
from lowering.llvm.module import Module
from lowering.llvm.values import Program
from lowering.report.result import Result
from lowering.support.diagnostics import file_error

ENTRIES = "omp_lowering.entries"
"""An array of the addresses of the offload entries."""

_WAITING = common.GLOBAL_THREAD_NUM, tasks.TASKWAIT
_CONSTRUCTORS = "llvm.global_ctors"


def caller_of(name: str) -> str:
    """A `i32 (ptr arguments, ptr results)` that calls the function, and gives the number of its failure."""
    return f"omp_lowering.call.{name}"


@dataclass(frozen=True)
class HostCode:
    object: HostObject
    symbols: frozenset[str]
    """Those that the module itself uses and does not define."""
    entry_count: int
    sites: Sequence[state.Site]
    may_fail: bool


def compile_with_callers(
    input: MlirInput, level: int, offload: bool, callable: Sequence[Prototype]
) -> tuple[HostCode, Result]:
    adapter = Adapter(offloads=offload)
    with input.host_side(offload, adapter) as (module, findings):
        if Program(module).global_variable(_CONSTRUCTORS):
            raise file_error(input.name, "`jit` does not run global constructors: call them as functions")
        entries = [each.name for each in Program(module).globals if each.name.startswith(ENTRY_PREFIX)]
        leaves_tasks = Program(module).function(tasks.TARGET_TASK_ALLOC.name) is not None
        missing = [each for each in _WAITING if leaves_tasks and not Program(module).function(each.name)]
    declarations = (f"declare {each.result} @{each.name}({', '.join(each.parameters)})" for each in missing)
    listed = ", ".join(f"ptr {_symbol(name)}" for name in entries)
    table = (
        f"{_symbol(ENTRIES)} = constant [{len(entries) + 1} x ptr] [{listed}{', ' * bool(entries)}ptr null]"
    )
    has_own_word = adapter.may_fail and not offload
    callers = (line for prototype in callable for line in _caller(prototype, has_own_word, leaves_tasks))
    with Module.parse("\n".join([findings.analyzed_ir, table, *declarations, *callers])) as module:
        processor = codegen.host_processor()
        for function in Program(module).functions:
            if not function.is_declaration:
                function.set_string_attribute("target-cpu", processor.name)
                function.set_string_attribute("target-features", processor.features)
        host = compile_host(module, level, input.name)
        program = Program(module)
        used = {each.name for each in (*program.functions, *program.globals) if each.users}
    sites = [site.located_in(input.source) for site in adapter.sites]
    code = HostCode(host, host.names.undefined & used, len(entries), sites, adapter.may_fail)
    return code, Result(**vars(findings), llvm_ir=findings.analyzed_ir)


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
