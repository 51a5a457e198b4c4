"""Dynamic and guided loops that lie directly in a parallel region draw their chunks from counters."""

import itertools

import numpy as np
import pytest

import lowering

_MOST = 300
_LOOP = """
    omp.wsloop {clauses} {{
      omp.loop_nest (%i) : i64 = (%zero) to (%n) step (%one) {{
        %ticket = llvm.atomicrmw add %clock, %one monotonic : !llvm.ptr, i64
        %entry = llvm.getelementptr %log[%ticket] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<3 x i64>
        %second = llvm.getelementptr %entry[1] : (!llvm.ptr) -> !llvm.ptr, i64
        %third = llvm.getelementptr %entry[2] : (!llvm.ptr) -> !llvm.ptr, i64
        llvm.store {round}, %entry : i64, !llvm.ptr
        llvm.store %i, %second : i64, !llvm.ptr
        llvm.store %me, %third : i64, !llvm.ptr
        {work}
        omp.yield
      }}
    }}"""
_REPEATED = """
    llvm.br ^round(%zero : i64)
  ^round(%round: i64):
    {}
    %next = llvm.add %round, %one : i64
    %again = llvm.icmp "slt" %next, %rounds : i64
    llvm.cond_br %again, ^round(%next : i64), ^done
  ^done:"""
_YIELD = "%ignored = llvm.call @sched_yield() : () -> i32"


def module(clauses, *, repeated=False, work=_YIELD, regions=1):
    """`run` logs the round, the index and the thread of each iteration, in the order in which they begin."""
    loop = _LOOP.format(clauses=clauses, round="%round" if repeated else "%zero", work=work)
    region = f"""
      omp.parallel num_threads(%threads : i32) {{
        %number = llvm.call @omp_get_thread_num() : () -> i32
        %me = llvm.sext %number : i32 to i64
        {_REPEATED.format(loop) if repeated else loop}
        omp.terminator
      }}"""
    return f"""
    llvm.func @omp_get_thread_num() -> i32
    llvm.func @sched_yield() -> i32
    llvm.func @run(%log: !llvm.ptr, %clock: !llvm.ptr, %threads: i32, %n: i64, %chunk: i64, %rounds: i64) {{
      %zero = llvm.mlir.constant(0 : i64) : i64
      %one = llvm.mlir.constant(1 : i64) : i64
      {region * regions}
      llvm.return
    }}"""


def logged(run, threads, count, chunk, rounds=1):
    log, clock = np.zeros((_MOST * rounds, 3), np.int64), np.zeros(1, np.int64)
    run(log, clock, threads, count, chunk, rounds)
    return list(map(tuple, log[: clock[0]].tolist()))


@pytest.mark.parametrize("rounds", [1, 5])
@pytest.mark.parametrize("nowait", ["", "nowait"])
@pytest.mark.parametrize(
    "schedule", ["dynamic = %chunk : i64", "dynamic = %chunk : i64, monotonic", "guided = %chunk : i64"]
)
def test_every_iteration_runs_once_in_whole_chunks(schedule, nowait, rounds):
    text = module(f"{nowait} schedule({schedule})", repeated=rounds > 1)
    # Without a barrier between rounds, the counters could not be cleared.
    assert ("omp.dispatch.diverted" not in lowering.translate(text).llvm_ir) == bool(nowait and rounds > 1)
    run = lowering.jit(text).run
    for threads, count, chunk in itertools.product((1, 2, 3, 35), (0, 1, 7, 100), (1, 3, 2**30)):
        log = logged(run, threads, count, chunk, rounds)
        owner = {(round, index): thread for round, index, thread in log}
        assert sorted(entry[:2] for entry in log) == list(itertools.product(range(rounds), range(count)))
        if "dynamic" in schedule:
            assert all(thread == owner[round, index - index % chunk] for round, index, thread in log)
        if "monotonic" in schedule:
            for thread in range(threads):
                own = [entry for entry in log if entry[2] == thread]
                assert own == sorted(own)


def test_guided_chunks_shrink_down_to_the_size_asked_for():
    run, ends, left = lowering.jit(module("schedule(guided = %chunk : i64)")).run, set(), _MOST
    while left > 0:
        left -= max(left // 6, 4)
        ends.add(_MOST - left)
    owners = [thread for _, _, thread in sorted(logged(run, 3, _MOST, 4))]
    assert {index for index in range(1, _MOST) if owners[index] != owners[index - 1]} <= ends


@pytest.mark.parametrize("schedule", ["dynamic", "dynamic, monotonic"])
def test_others_take_over_the_chunks_of_a_thread_that_is_held_up(schedule):
    # The first iteration does not end before all have begun.
    wait = f"""llvm.br ^wait
      ^wait:
        {_YIELD}
        %begun = llvm.load %clock atomic monotonic {{alignment = 8}} : !llvm.ptr -> i64
        %is_first = llvm.icmp "eq" %i, %zero : i64
        %is_early = llvm.icmp "slt" %begun, %n : i64
        %stays = llvm.and %is_first, %is_early : i1
        llvm.cond_br %stays, ^wait, ^go
      ^go:"""
    run = lowering.jit(module(f"schedule({schedule})", work=wait)).run
    for threads in (2, 10):
        assert sorted(index for _, index, _ in logged(run, threads, 50, 1)) == list(range(50))


@pytest.mark.parametrize("regions", [3, 20], ids=["by the patterns", "from a template"])
def test_the_regions_of_a_function_share_their_counters(regions):
    text = module("schedule(dynamic)", regions=regions)
    assert lowering.translate(text).llvm_ir.count("alloca [2048 x i8]") == 1
    indices = [index for _, index, _ in logged(lowering.jit(text).run, 3, 10, 1)]
    assert sorted(indices) == sorted([*range(10)] * regions)
