"""Execution domains: the blocks that at most one thread of a team runs."""

from collections.abc import Mapping
from enum import Flag, auto

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.analyses.thread_tests import single_edges
from lowering.kernel_opt.lattice import post_order, solve
from lowering.llvm.values import Block, Function
from lowering.support.results import Mode


class _Threads(Flag):
    """Who may run a block. A generic kernel's main thread is not thread 0."""

    NONE = 0
    CALLERS = auto()
    MAIN = auto()
    ZERO = auto()
    MANY = auto()


def single_threaded_blocks(facts: Facts) -> dict[Function, set[Block]]:
    inits = {kernel.init: kernel.mode for kernel in facts.kernels.values()}
    local: dict[Function, Mapping[Block, _Threads]] = {}
    testers: list[Function] = []
    for function, body in facts.bodies.items():
        picks: dict[tuple[Block, Block], _Threads] = {}
        for source, target, test in single_edges(body):
            if body.role(test) is Role.THREAD_ID:
                picks[source, target] = _Threads.ZERO
                testers.append(function)
            elif (mode := inits.get(test)) in (Mode.GENERIC, Mode.SINGLETON_SPMD):  # type: ignore[call-overload]
                picks[source, target] = _Threads.MAIN if mode is Mode.GENERIC else _Threads.ZERO
        local[function] = _within(facts, function, picks)

    def at_entry(function: Function, entries: Mapping[Function, _Threads]) -> _Threads:
        if function in facts.open_functions or function in facts.kernels:
            return _Threads.MANY
        threads = _Threads.NONE
        for caller, call in facts.callers[function]:
            outer = _resolved(local[caller][call.instruction.block], entries[caller])
            threads |= _Threads.MANY if outer and call.role is Role.FORK else outer
        return threads

    entries = solve(facts.bottom_up[::-1], _Threads.NONE, at_entry, facts.callees.__getitem__)
    mixed = _run_by_main_and_zero(facts, testers)
    found = {}
    for function, blocks in local.items():
        single = {_Threads.MAIN, _Threads.ZERO}
        if function not in mixed:
            single.add(_Threads.MAIN | _Threads.ZERO)
        kinds = {kind for kind in set(blocks.values()) if _resolved(kind, entries[function]) in single}
        found[function] = {block for block, kind in blocks.items() if kind in kinds}
    return found


def _within(
    facts: Facts, function: Function, picks: Mapping[tuple[Block, Block], _Threads]
) -> Mapping[Block, _Threads]:
    body = facts.bodies[function]
    if not picks:
        return dict.fromkeys(body.blocks, _Threads.CALLERS)

    def update(block: Block, known: Mapping[Block, _Threads]) -> _Threads:
        threads = _Threads.CALLERS if block is body.blocks[0] else known[block]
        for predecessor in body.predecessors[block]:
            if before := known.get(predecessor):
                is_single = before in (_Threads.MAIN, _Threads.ZERO)
                threads |= before if is_single else picks.get((predecessor, block), before)
        return threads

    return solve(body.blocks, _Threads.NONE, update, body.successors.__getitem__)


def _resolved(threads: _Threads, callers: _Threads) -> _Threads:
    return (threads & ~_Threads.CALLERS) | callers if _Threads.CALLERS in threads else threads


def _run_by_main_and_zero(facts: Facts, testers: list[Function]) -> set[Function]:
    """The functions of generic kernels that also pick thread 0 somewhere, which makes two threads."""
    above = set(post_order(testers, facts.caller_functions))
    can_be_called_back = not above.isdisjoint(facts.open_functions)

    def picks_zero(entry: Function) -> bool:
        calls = (call for f in facts.closure([entry]) for call in facts.bodies[f].calls.values())
        return entry in above or (can_be_called_back and any(call.is_opaque for call in calls))

    generic = (entry for entry, kernel in facts.kernels.items() if not kernel.is_spmd)
    return set(facts.closure(filter(picks_zero, generic)))
