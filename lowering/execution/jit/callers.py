"""The host side of a module, with the functions and the table through which Python reaches it."""

from collections.abc import Iterator, Sequence

from lowering.abi import common, tasks
from lowering.abi.offload import ENTRY_PREFIX
from lowering.execution.build.inputs import MlirInput
from lowering.execution.jit.adapting import Adapter
from lowering.execution.jit.compiled import ENTRIES, HostCode
from lowering.execution.jit.machine_code import symbol, with_object
from lowering.execution.jit.parameters import WORD
from lowering.execution.jit.prototypes import Prototype
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.llvm.values import Program
from lowering.report.result import Result
from lowering.support.diagnostics import file_error

_WAITING = common.GLOBAL_THREAD_NUM, tasks.TASKWAIT
_CONSTRUCTORS = "llvm.global_ctors"


def compile_with_callers(
    input: MlirInput, level: int, offload: bool, adapter: Adapter, callable: Sequence[Prototype]
) -> tuple[HostCode, Result]:
    with input.host_side(offload, adapter) as (module, findings):
        codegen.complete_layout(module)
        program = Program(module)
        if program.global_variable(_CONSTRUCTORS):
            raise file_error(input.name, "`jit` does not run global constructors: call them as functions")
        entries = [each.name for each in program.globals if each.name.startswith(ENTRY_PREFIX)]
        leaves_tasks = program.function(tasks.TARGET_TASK_ALLOC.name) is not None
        missing = [each for each in _WAITING if leaves_tasks and not program.function(each.name)]
        callers = [line for prototype in callable for line in _caller(program, prototype, leaves_tasks)]
    declarations = (f"declare {each.result} @{each.name}({', '.join(each.parameters)})" for each in missing)
    listed = "".join(f"ptr {symbol(name)}, " for name in entries)
    table = f"{symbol(ENTRIES)} = constant [{len(entries) + 1} x ptr] [{listed}ptr null]"
    llvm_ir = "\n".join([findings.analyzed_ir, table, *declarations, *callers])
    if offload and input.options.line_tables:
        llvm_ir = _instrumented(llvm_ir)
    code = HostCode(llvm_ir, [], len(entries), leaves_tasks, sorted(adapter.interruptible))
    return with_object(code, level, input.name), Result(**vars(findings), llvm_ir=findings.analyzed_ir)


def _instrumented(llvm_ir: str) -> str:
    from lowering.execution.checker.instrument import instrument

    with Module.parse(llvm_ir) as module:
        codegen.complete_layout(module)
        instrument(module, announces_itself=False)
        return str(module)


def _caller(program: Program, prototype: Prototype, leaves_tasks: bool) -> Iterator[str]:
    function = program.function(prototype.symbol)
    assert function is not None, "prototypes are those of definitions"
    types, result, offset = function.value_type.parameters, function.value_type.result, 0
    yield f"define void {symbol(prototype.caller)}(ptr %words, ptr %results) {{"
    for index, type in enumerate(types):
        yield f"  %at{index} = getelementptr i8, ptr %words, i64 {offset}"
        yield f"  %argument{index} = load {type}, ptr %at{index}, align 1"
        offset += type.size + -type.size % WORD.size
    arguments = ", ".join(f"{type} %argument{index}" for index, type in enumerate(types))
    call = f"call {result} {symbol(prototype.symbol)}({arguments}) noinline"
    yield f"  {call}" if result.is_void else f"  %result = {call}\n  store {result} %result, ptr %results"
    if leaves_tasks:  # A `target nowait` on one of libomp's own threads must not outlive the arguments.
        yield f"  %thread = call i32 @{common.GLOBAL_THREAD_NUM.name}(ptr null)"
        yield f"  call i32 @{tasks.TASKWAIT.name}(ptr null, i32 %thread)"
    yield "  ret void\n}"
