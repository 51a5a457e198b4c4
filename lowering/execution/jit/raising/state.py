"""Where a failure is recorded: the functions that compiled code calls for it.

A failure is the number of its `Site`. Calls that take turns share one word, as do a device's threads. Calls
that may overlap each have a word, whose address their threads find under a POSIX key.
"""

import builtins
import ctypes
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mlir import ir

from lowering.abi import common
from lowering.abi.signature import Signature, signature
from lowering.input.source import Source
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import Emitter
from lowering.support.diagnostics import Diagnostic

SHARED_WORD = "omp_lowering_failure"
KEY = "omp_lowering_failure_key"
OUTSIDE = -1
"""In place of a site: Python has stopped the call, and holds the exception."""

RECORD = signature("omp_lowering_record", "void", "i32")
"""Ignores 0, and every failure but the first."""
HAS_FAILED = signature("omp_lowering_has_failed", "i1")
TEAM_HAS_FAILED = signature("omp_lowering_team_has_failed", "i1")
"""All threads of a team must call it, and they get the same answer."""
OWN_WORD = signature("omp_lowering_own_word", "ptr")
ADOPT = "omp_lowering_adopt"
"""A privatizer. It makes the word that it is given that of each thread of a new team."""
ENTER = signature("omp_lowering_enter", "ptr", "ptr")
"""Starts a call with a word, and gives the word of the call around it."""
LEAVE = signature("omp_lowering_leave", "i32", "ptr ptr")
"""Takes that word and the call's own, and gives the failure."""

_ONE_WORD = f"""
llvm.mlir.global external @{SHARED_WORD}(0 : i32) : i32
llvm.func internal @{RECORD.name}(%site: i32) {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %fails = llvm.icmp "ne" %site, %none : i32
  llvm.cond_br %fails, ^record, ^end
^record:
  %word = llvm.mlir.addressof @{SHARED_WORD} : !llvm.ptr
  %old = llvm.cmpxchg %word, %none, %site monotonic monotonic : !llvm.ptr, i32
  llvm.br ^end
^end:
  llvm.return
}}
llvm.func internal @{HAS_FAILED.name}() -> i1 {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %word = llvm.mlir.addressof @{SHARED_WORD} : !llvm.ptr
  %site = llvm.load %word atomic monotonic {{alignment = 4}} : !llvm.ptr -> i32
  %failed = llvm.icmp "ne" %site, %none : i32
  llvm.return %failed : i1
}}"""

# The program reads these words only as volatile, so to LLVM the slow paths touch nothing of the program's.
_SLOW_PATH = """attributes {no_inline, no_unwind, passthrough = ["cold"],
  memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = readwrite,
  errnoMem = none, targetMem0 = none, targetMem1 = none>}"""

# A thread without a word, such as one that libomp keeps for target tasks, fails every call that is running.
_WORD_FOR_EACH_CALL = f"""
llvm.mlir.global external @{SHARED_WORD}(0 : i32) : i32
llvm.mlir.global external @{KEY}(0 : i32) : i32
llvm.mlir.global internal @omp_lowering_failed_calls(0 : i32) : i32
llvm.func @pthread_getspecific(i32) -> !llvm.ptr
llvm.func @pthread_setspecific(i32, !llvm.ptr) -> i32
llvm.func internal @{OWN_WORD.name}() -> !llvm.ptr {{
  %at = llvm.mlir.addressof @{KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %word = llvm.call @pthread_getspecific(%key) : (i32) -> !llvm.ptr
  llvm.return %word : !llvm.ptr
}}
llvm.func internal @omp_lowering_use_word(%word: !llvm.ptr) {{
  %at = llvm.mlir.addressof @{KEY} : !llvm.ptr
  %key = llvm.load %at : !llvm.ptr -> i32
  %status = llvm.call @pthread_setspecific(%key, %word) : (i32, !llvm.ptr) -> i32
  llvm.return
}}
omp.private {{type = private}} @{ADOPT} : i8 init {{
^bb0(%word: !llvm.ptr, %unused: !llvm.ptr):
  llvm.call @omp_lowering_use_word(%word) : (!llvm.ptr) -> ()
  omp.yield(%unused : !llvm.ptr)
}}
llvm.func internal @omp_lowering_any_word() -> !llvm.ptr {{
  %own = llvm.call @{OWN_WORD.name}() : () -> !llvm.ptr
  %shared = llvm.mlir.addressof @{SHARED_WORD} : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %has_none = llvm.icmp "eq" %own, %null : !llvm.ptr
  %word = llvm.select %has_none, %shared, %own : i1, !llvm.ptr
  llvm.return %word : !llvm.ptr
}}
llvm.func internal @{RECORD.name}(%site: i32) {_SLOW_PATH} {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %fails = llvm.icmp "ne" %site, %none : i32
  llvm.cond_br %fails, ^record, ^end
^record:
  %word = llvm.call @omp_lowering_any_word() : () -> !llvm.ptr
  %old = llvm.cmpxchg %word, %none, %site monotonic monotonic : !llvm.ptr, i32
  %is_first = llvm.extractvalue %old[1] : !llvm.struct<(i32, i1)>
  %shared = llvm.mlir.addressof @{SHARED_WORD} : !llvm.ptr
  %is_own = llvm.icmp "ne" %word, %shared : !llvm.ptr
  %counts = llvm.and %is_first, %is_own : i1
  %more = llvm.zext %counts : i1 to i32
  %count = llvm.mlir.addressof @omp_lowering_failed_calls : !llvm.ptr
  %before = llvm.atomicrmw add %count, %more monotonic : !llvm.ptr, i32
  llvm.br ^end
^end:
  llvm.return
}}
llvm.func internal @omp_lowering_failure_of_call() -> i32 {_SLOW_PATH} {{
  %word = llvm.call @omp_lowering_any_word() : () -> !llvm.ptr
  %shared = llvm.mlir.addressof @{SHARED_WORD} : !llvm.ptr
  %own_site = llvm.load volatile %word : !llvm.ptr -> i32
  %shared_site = llvm.load volatile %shared : !llvm.ptr -> i32
  %none = llvm.mlir.constant(0 : i32) : i32
  %is_own = llvm.icmp "ne" %own_site, %none : i32
  %site = llvm.select %is_own, %own_site, %shared_site : i1, i32
  llvm.return %site : i32
}}
llvm.func internal @{HAS_FAILED.name}() -> i1 attributes {{always_inline}} {{
  %none = llvm.mlir.constant(0 : i32) : i32
  %count = llvm.mlir.addressof @omp_lowering_failed_calls : !llvm.ptr
  %shared = llvm.mlir.addressof @{SHARED_WORD} : !llvm.ptr
  %calls = llvm.load volatile %count : !llvm.ptr -> i32
  %shared_site = llvm.load volatile %shared : !llvm.ptr -> i32
  %either = llvm.or %calls, %shared_site : i32
  %some_has = llvm.icmp "ne" %either, %none : i32
  llvm.cond_br %some_has, ^ask, ^end(%some_has : i1)
^ask:
  %site = llvm.call @omp_lowering_failure_of_call() : () -> i32
  %this_has = llvm.icmp "ne" %site, %none : i32
  llvm.br ^end(%this_has : i1)
^end(%failed: i1):
  llvm.return %failed : i1
}}
llvm.func internal @{ENTER.name}(%word: !llvm.ptr) -> !llvm.ptr {{
  %none = llvm.mlir.constant(0 : i32) : i32
  llvm.store volatile %none, %word : i32, !llvm.ptr
  %outer = llvm.call @{OWN_WORD.name}() : () -> !llvm.ptr
  llvm.call @omp_lowering_use_word(%word) : (!llvm.ptr) -> ()
  llvm.return %outer : !llvm.ptr
}}
llvm.func internal @{LEAVE.name}(%outer: !llvm.ptr, %word: !llvm.ptr) -> i32 {{
  %site = llvm.call @omp_lowering_failure_of_call() : () -> i32
  llvm.call @omp_lowering_use_word(%outer) : (!llvm.ptr) -> ()
  %none = llvm.mlir.constant(0 : i32) : i32
  %own_site = llvm.load volatile %word : !llvm.ptr -> i32
  %was_counted = llvm.icmp "ne" %own_site, %none : i32
  llvm.cond_br %was_counted, ^discount, ^end
^discount:
  %one = llvm.mlir.constant(1 : i32) : i32
  %count = llvm.mlir.addressof @omp_lowering_failed_calls : !llvm.ptr
  %before = llvm.atomicrmw sub %count, %one monotonic : !llvm.ptr, i32
  llvm.br ^end
^end:
  llvm.return %site : i32
}}"""

# One thread reads for all, since another team may fail between two reads.
# It stays a call because a GPU's threads must all come to the same barrier instruction.
_FOR_TEAMS = f"""
llvm.func internal @omp_lowering_copy_answer(%to: !llvm.ptr, %from: !llvm.ptr) {{
  %answer = llvm.load %from : !llvm.ptr -> i1
  llvm.store %answer, %to : i1, !llvm.ptr
  llvm.return
}}
llvm.func internal @{TEAM_HAS_FAILED.name}() -> i1 attributes {{no_inline}} {{
  %one = llvm.mlir.constant(1 : i64) : i64
  %answer = llvm.alloca %one x i1 : (i64) -> !llvm.ptr
  omp.barrier
  omp.single copyprivate(%answer -> @omp_lowering_copy_answer : !llvm.ptr) {{
    %failed = llvm.call @{HAS_FAILED.name}() : () -> i1
    llvm.store %failed, %answer : i1, !llvm.ptr
    omp.terminator
  }}
  %agreed = llvm.load %answer : !llvm.ptr -> i1
  llvm.return %agreed : i1
}}"""

_HEAP = f"llvm.func @{common.MALLOC.name}(i64) -> !llvm.ptr\nllvm.func @{common.FREE.name}(!llvm.ptr)"


class Site(NamedTuple):
    """A place where code may raise. The first has the number 1."""

    exception: str
    diagnostic: Diagnostic

    def located_in(self, source: Source) -> "Site":
        place = source.locate(self.diagnostic.location)
        return self._replace(diagnostic=replace(self.diagnostic, location=place))

    def error(self) -> BaseException:
        error: BaseException = getattr(builtins, self.exception)(self.diagnostic.render())
        return error


def call(e: Emitter, callee: Signature, *arguments: Value) -> ir.Operation:
    attributes = {
        "callee": ir.FlatSymbolRefAttr.get(callee.name, e.location.context),
        "op_bundle_sizes": e.types.attribute("array<i32>"),
        "operandSegmentSizes": e.types.attribute(f"array<i32: {len(arguments)}, 0>"),
    }
    results = [] if callee.result == "void" else [e.types.of(callee.result)]
    return e.create("llvm.call", arguments, results, attributes)


def add_definitions(module: ir.Operation, *, calls_overlap: bool, for_teams: bool) -> None:
    parts = _WORD_FOR_EACH_CALL if calls_overlap else _ONE_WORD, _FOR_TEAMS * for_teams, _HEAP
    added, body = ir.Module.parse("\n".join(parts), module.context), Op.of(module).region.entry
    declared = {op.symbol_name for op in body.find("llvm.func")}
    for op in Block.of(added.body).ops:
        if op.symbol_name not in declared:
            body.append(op)


@cache
def posix_key() -> int:
    """One for all libraries: a process has few, and a thread works for one call at a time."""
    key = ctypes.c_uint()
    if ctypes.CDLL(None).pthread_key_create(ctypes.byref(key), None):
        raise MemoryError("this process has no POSIX key left")
    return key.value
