"""Where a failure is recorded: the functions that compiled code calls for it.

Calls that take turns share one record, as do a device's threads. Calls that may overlap each have a record,
whose address their threads find under a POSIX key.
"""

from collections.abc import Iterable

from mlir import ir

from lowering.abi import common
from lowering.abi.python_calls import HAS_FAILED, MOST_SHOWN
from lowering.abi.signature import Signature, signature
from lowering.execution.jit.record import ALARM, RECORD_KEY, SHARED_RECORD, STACK_KEY
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import Emitter

RECORD = signature("omp_lowering_record", "void", "i32" + " i64" * MOST_SHOWN)
"""Takes a site and the values for its message. Ignores site 0, and every failure but the first."""
TEAM_AGREES = signature("omp_lowering_team_agrees", "i1")
"""Whether the call has failed. All threads of a team must ask, just after a barrier, and get one answer."""
OWN_RECORD = signature("omp_lowering_own_record", "ptr")
ADOPT = "omp_lowering_adopt"
"""A privatizer. It makes the record that it is given that of each thread of a new team."""
BORROW = "omp_lowering_borrow"
"""Likewise until the construct ends, for a thread that may next work for no known call."""
STACK_IS_FULL = signature("omp_lowering_stack_is_full", "i1")

_LAYOUT = f"!llvm.array<{1 + MOST_SHOWN} x i64>"
_SHARED = f"""
llvm.mlir.global external @{SHARED_RECORD}(dense<0> : tensor<{1 + MOST_SHOWN}xi64>) : {_LAYOUT}"""
_KEEP_VALUES = "".join(
    f"""
  %at{index} = llvm.getelementptr %record[{index + 1}] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %value{index}, %at{index} : i64, !llvm.ptr"""
    for index in range(MOST_SHOWN)
)
_PARAMETERS = ", ".join(["%site: i32", *(f"%value{index}: i64" for index in range(MOST_SHOWN))])


def _recording(attributes: str, find: str, count: str) -> str:
    return f"""
llvm.func internal @{RECORD.name}({_PARAMETERS}) {attributes} {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %fails = llvm.icmp "ne" %site, %none : i32
  llvm.cond_br %fails, ^record, ^end
^record:
  %record = {find}
  %old = llvm.cmpxchg %record, %none, %site monotonic monotonic : !llvm.ptr, i32
  %is_first = llvm.extractvalue %old[1] : !llvm.struct<(i32, i1)>
  llvm.cond_br %is_first, ^first, ^end
^first: {_KEEP_VALUES}
  {count}
  llvm.br ^end
^end:
  llvm.return
}}"""


_ONE_RECORD = f"""{_SHARED}
{_recording("", f"llvm.mlir.addressof @{SHARED_RECORD} : !llvm.ptr", "")}
llvm.func internal @{HAS_FAILED.name}() -> i1 {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %record = llvm.mlir.addressof @{SHARED_RECORD} : !llvm.ptr
  %site = llvm.load volatile %record atomic monotonic {{alignment = 4}} : !llvm.ptr -> i32
  %failed = llvm.icmp "ne" %site, %none : i32
  llvm.return %failed : i1
}}"""

# The program reads the records only as volatile, so to LLVM the slow paths touch nothing of the program's.
_SLOW_PATH = """attributes {no_inline, no_unwind, passthrough = ["cold"],
  memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = readwrite,
  errnoMem = none, targetMem0 = none, targetMem1 = none>}"""
_KEYS = """
llvm.func @pthread_getspecific(i32) -> !llvm.ptr
llvm.func @pthread_setspecific(i32, !llvm.ptr) -> i32"""
_COUNT = f"""%one = llvm.mlir.constant(1 : i32) : i32
  %alarm = llvm.mlir.addressof @{ALARM} : !llvm.ptr
  %before = llvm.atomicrmw add %alarm, %one monotonic : !llvm.ptr, i32"""

# A thread without a record, such as one that libomp keeps for target tasks, fails every call that is running.
_RECORD_FOR_EACH_CALL = f"""{_SHARED}
llvm.mlir.global external @{RECORD_KEY}(0 : i32) : i32
llvm.mlir.global external @{ALARM}(0 : i32) {{alignment = 64}} : i32
llvm.func internal @{OWN_RECORD.name}() -> !llvm.ptr {{
  %at = llvm.mlir.addressof @{RECORD_KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %record = llvm.call @pthread_getspecific(%key) : (i32) -> !llvm.ptr
  llvm.return %record : !llvm.ptr
}}
omp.private {{type = private}} @{ADOPT} : i8 init {{
^bb0(%record: !llvm.ptr, %unused: !llvm.ptr):
  %at = llvm.mlir.addressof @{RECORD_KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %status = llvm.call @pthread_setspecific(%key, %record) : (i32, !llvm.ptr) -> i32
  omp.yield(%unused : !llvm.ptr)
}}
omp.private {{type = private}} @{BORROW} : !llvm.ptr init {{
^bb0(%record: !llvm.ptr, %earlier: !llvm.ptr):
  %at = llvm.mlir.addressof @{RECORD_KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %own = llvm.call @pthread_getspecific(%key) : (i32) -> !llvm.ptr
  llvm.store %own, %earlier : !llvm.ptr, !llvm.ptr
  %status = llvm.call @pthread_setspecific(%key, %record) : (i32, !llvm.ptr) -> i32
  omp.yield(%earlier : !llvm.ptr)
}} dealloc {{
^bb0(%earlier: !llvm.ptr):
  %at = llvm.mlir.addressof @{RECORD_KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %own = llvm.load %earlier : !llvm.ptr -> !llvm.ptr
  %status = llvm.call @pthread_setspecific(%key, %own) : (i32, !llvm.ptr) -> i32
  omp.yield
}}
llvm.func internal @omp_lowering_any_record() -> !llvm.ptr {{
  %own = llvm.call @{OWN_RECORD.name}() : () -> !llvm.ptr
  %shared = llvm.mlir.addressof @{SHARED_RECORD} : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %has_none = llvm.icmp "eq" %own, %null : !llvm.ptr
  %record = llvm.select %has_none, %shared, %own : i1, !llvm.ptr
  llvm.return %record : !llvm.ptr
}}
{_recording(_SLOW_PATH, "llvm.call @omp_lowering_any_record() : () -> !llvm.ptr", _COUNT)}
llvm.func internal @omp_lowering_this_call_has_failed() -> i1 {_SLOW_PATH} {{
  %record = llvm.call @omp_lowering_any_record() : () -> !llvm.ptr
  %shared = llvm.mlir.addressof @{SHARED_RECORD} : !llvm.ptr
  %own_site = llvm.load volatile %record : !llvm.ptr -> i32
  %shared_site = llvm.load volatile %shared : !llvm.ptr -> i32
  %either = llvm.or %own_site, %shared_site : i32
  %none = llvm.mlir.constant(0 : i32) : i32
  %failed = llvm.icmp "ne" %either, %none : i32
  llvm.return %failed : i1
}}
llvm.func internal @{HAS_FAILED.name}() -> i1 attributes {{always_inline}} {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %alarm = llvm.mlir.addressof @{ALARM} : !llvm.ptr
  %calls = llvm.load volatile %alarm : !llvm.ptr -> i32
  %some_has = llvm.icmp "ne" %calls, %none : i32
  llvm.cond_br %some_has weights([1, 1000000]), ^ask, ^end(%some_has : i1)
^ask:
  %this_has = llvm.call @omp_lowering_this_call_has_failed() : () -> i1
  llvm.br ^end(%this_has : i1)
^end(%failed: i1):
  llvm.return %failed : i1
}}"""

# One thread reads for all, since another team may fail between two reads.
# It stays a call because a GPU's threads must all come to the same barrier instruction.
FOR_TEAMS = f"""
llvm.func internal @omp_lowering_copy_answer(%to: !llvm.ptr, %from: !llvm.ptr) {{
  %answer = llvm.load %from : !llvm.ptr -> i1
  llvm.store %answer, %to : i1, !llvm.ptr
  llvm.return
}}
llvm.func internal @{TEAM_AGREES.name}() -> i1 attributes {{no_inline}} {{
  %one = llvm.mlir.constant(1 : i64) : i64
  %answer = llvm.alloca %one x i1 : (i64) -> !llvm.ptr
  omp.single copyprivate(%answer -> @omp_lowering_copy_answer : !llvm.ptr) {{
    %failed = llvm.call @{HAS_FAILED.name}() : () -> i1
    llvm.store %failed, %answer : i1, !llvm.ptr
    omp.terminator
  }}
  %agreed = llvm.load %answer : !llvm.ptr -> i1
  llvm.return %agreed : i1
}}
llvm.func internal @omp_lowering_team_has_failed() -> i1 attributes {{no_inline}} {{
  omp.barrier
  %agreed = llvm.call @{TEAM_AGREES.name}() : () -> i1
  llvm.return %agreed : i1
}}"""
TEAM_HAS_FAILED = signature("omp_lowering_team_has_failed", "i1")
"""A barrier, and then `TEAM_AGREES`."""

# The reserve is a quarter of the stack, and at most 512 KiB. A stack that the thread has borrowed, as a
# coroutine's, lies elsewhere and is never taken for full. The limit never changes, so LLVM may ask once.
FOR_RECURSION = f"""
llvm.mlir.global external @{STACK_KEY}(0 : i32) : i32
llvm.func @pthread_self() -> i64
llvm.func @pthread_getattr_np(i64, !llvm.ptr) -> i32
llvm.func @pthread_attr_getstack(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.func @pthread_attr_destroy(!llvm.ptr) -> i32
llvm.func internal @omp_lowering_find_stack_limit(%key: i32) -> !llvm.ptr {_SLOW_PATH} {{
  %words = llvm.mlir.constant(32 : i64) : i64
  %start = llvm.alloca %words x i64 : (i64) -> !llvm.ptr
  %size = llvm.getelementptr %start[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %settings = llvm.getelementptr %start[2] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %words, %start : i64, !llvm.ptr
  llvm.store %words, %size : i64, !llvm.ptr
  %thread = llvm.call @pthread_self() : () -> i64
  %status = llvm.call @pthread_getattr_np(%thread, %settings) : (i64, !llvm.ptr) -> i32
  %none = llvm.mlir.constant(0 : i32) : i32
  %is_known = llvm.icmp "eq" %status, %none : i32
  llvm.cond_br %is_known, ^read, ^keep
^read:
  %read = llvm.call @pthread_attr_getstack(%settings, %start, %size)
    : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  %freed = llvm.call @pthread_attr_destroy(%settings) : (!llvm.ptr) -> i32
  llvm.br ^keep
^keep:
  %lowest = llvm.load %start : !llvm.ptr -> !llvm.ptr
  %bytes = llvm.load %size : !llvm.ptr -> i64
  %two = llvm.mlir.constant(2 : i64) : i64
  %most = llvm.mlir.constant({512 << 10} : i64) : i64
  %quarter = llvm.lshr %bytes, %two : i64
  %reserve = llvm.intr.umin(%quarter, %most) : (i64, i64) -> i64
  %limit = llvm.getelementptr %lowest[%reserve] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %kept = llvm.call @pthread_setspecific(%key, %limit) : (i32, !llvm.ptr) -> i32
  llvm.return %limit : !llvm.ptr
}}
llvm.func internal @omp_lowering_stack_limit() -> !llvm.ptr attributes {{no_inline, no_unwind, will_return,
  memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none,
  errnoMem = none, targetMem0 = none, targetMem1 = none>}} {{
  %at = llvm.mlir.addressof @{STACK_KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %kept = llvm.call @pthread_getspecific(%key) : (i32) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %is_new = llvm.icmp "eq" %kept, %null : !llvm.ptr
  llvm.cond_br %is_new, ^find, ^end(%kept : !llvm.ptr)
^find:
  %found = llvm.call @omp_lowering_find_stack_limit(%key) : (i32) -> !llvm.ptr
  llvm.br ^end(%found : !llvm.ptr)
^end(%limit: !llvm.ptr):
  llvm.return %limit : !llvm.ptr
}}
llvm.func internal @{STACK_IS_FULL.name}() -> i1 attributes {{always_inline}} {{
  %limit = llvm.call @omp_lowering_stack_limit() : () -> !llvm.ptr
  %top = llvm.intr.stacksave : !llvm.ptr
  %last = llvm.ptrtoint %limit : !llvm.ptr to i64
  %here = llvm.ptrtoint %top : !llvm.ptr to i64
  %beyond = llvm.sub %last, %here : i64
  %near = llvm.mlir.constant({512 << 10} : i64) : i64
  %is_full = llvm.icmp "ult" %beyond, %near : i64
  llvm.return %is_full : i1
}}"""

_HEAP = f"llvm.func @{common.MALLOC.name}(i64) -> !llvm.ptr\nllvm.func @{common.FREE.name}(!llvm.ptr)"


def call(e: Emitter, callee: Signature, *arguments: Value) -> ir.Operation:
    attributes = {
        "callee": ir.FlatSymbolRefAttr.get(callee.name, e.location.context),
        "op_bundle_sizes": e.types.attribute("array<i32>"),
        "operandSegmentSizes": e.types.attribute(f"array<i32: {len(arguments)}, 0>"),
    }
    results = [] if callee.result == "void" else [e.types.of(callee.result)]
    return e.create("llvm.call", arguments, results, attributes)


def add_definitions(module: ir.Operation, extras: Iterable[str], *, calls_overlap: bool) -> None:
    """`extras` are any of `FOR_TEAMS` and `FOR_RECURSION`."""
    extras = list(extras)
    keys = _KEYS * (calls_overlap or FOR_RECURSION in extras)
    parts = _RECORD_FOR_EACH_CALL if calls_overlap else _ONE_RECORD, *extras, keys, _HEAP
    added, body = ir.Module.parse("\n".join(parts), module.context), Op.of(module).region.entry
    declared = {op.symbol_name for op in body.find("llvm.func")}
    for op in Block.of(added.body).ops:
        if op.symbol_name not in declared:
            body.append(op)
