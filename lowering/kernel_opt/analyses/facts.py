"""The interprocedural fixpoint: what each function may do, and which kernels run it at which level."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.analyses.calls import Call
from lowering.kernel_opt.analyses.thread_tests import blocks_of_a_team_of_one
from lowering.kernel_opt.kernel_abi import KernelSite, is_marked_as_kernel
from lowering.kernel_opt.lattice import State, post_order, solve
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, Instruction, Value

NESTED = 2
"""The level of everything that is more than one region deep."""
MAIN_THREAD_ONLY = "main thread only"
"""What an `__kmpc_alloc_shared` would like to know, as if it were a query."""

QUERIES = frozenset({roles.IS_SPMD, roles.PARALLEL_LEVEL, roles.BLOCK_THREADS, roles.BLOCK_COUNT})
TEAM_WIDE = (Role.FORK, Role.TEAM_BARRIER, Role.TEAMS_REDUCTION, Role.SETTER, Role.AMENABLE)
_MODE_SENSITIVE = (
    Role.UNKNOWN,
    Role.RUNTIME,
    Role.INIT,
    Role.DISPATCH,
    Role.BLOCK_BARRIER,
    Role.PARALLEL_REDUCTION,
    Role.THREAD_ID,
    Role.THREAD_LIMIT,
    Role.HARDWARE,
)


@dataclass(frozen=True)
class Effects(State):
    """What a call of a function may do. The sets of calls leave out the insides of parallel regions."""

    forks: frozenset[Call] = frozenset()
    hiding_calls: frozenset[Call] = frozenset()
    """Calls that may start regions which cannot be seen."""
    sensitive_calls: frozenset[Call] = frozenset()
    """Calls whose behaviour may depend on the kernel's mode or its threads."""
    queries: frozenset[str] = frozenset()
    may_fork: bool = False
    may_nest: bool = False
    needs_team: bool = False
    """In SPMD mode, all threads must make the call together."""


class Context(NamedTuple):
    kernel: KernelSite
    level: int

    def inside(self, call: Call) -> "Context":
        return Context(self.kernel, min(self.level + 1, NESTED)) if call.role is Role.FORK else self


@dataclass(frozen=True)
class Reach(State):
    """Where a function may run."""

    contexts: frozenset[Context] = frozenset()
    from_anywhere: bool = False


class Facts:
    """What holds for the module as it was when this was made."""

    def __init__(self, bodies: Mapping[Function, Body], kernels: Iterable[KernelSite]) -> None:
        self.bodies = bodies
        self.kernels = {kernel.entry: kernel for kernel in kernels}
        self.callers: dict[Function, list[tuple[Function, Call]]] = {function: [] for function in bodies}
        self.callees: dict[Function, list[Function]] = {}
        for function, body in bodies.items():
            edges = [(call, f) for call in body.calls.values() for f in call.targets if f in bodies]
            self.callees[function] = list(dict.fromkeys(target for _, target in edges))
            for call, target in edges:
                self.callers[target].append((function, call))
        self.bottom_up = self.closure(bodies)
        self._inits = {kernel.init for kernel in self.kernels.values()}

    def closure(self, functions: Iterable[Function]) -> list[Function]:
        """Everything that `functions` are seen to run, callees first."""
        return post_order(functions, self.callees.__getitem__)

    def sequential_closure(self, function: Function) -> list[Function]:
        """Like `closure`, without what only parallel regions run."""

        def callees(caller: Function) -> list[Function]:
            calls = self.bodies[caller].calls.values()
            return [call.target for call in calls if call.target and call.role is not Role.FORK]

        return post_order([function], callees)

    def team_closure(self, function: Function) -> list[Function]:
        """The functions that all threads enter once `function` runs as SPMD, starting with it."""

        def callees(caller: Function) -> list[Function]:
            calls = self.bodies[caller].with_role(Role.DEFINED, Role.LOOP)
            return [call.target for call in calls if call.target and self.effects[call.target].needs_team]

        return post_order([function], callees)[::-1]

    def is_in_use(self, function: Function) -> bool:
        """False for what only other modules can run, such as the original of a copy. It needs no remarks."""
        return bool(self.reach[function].contexts) or not self.kernels

    def caller_functions(self, function: Function) -> list[Function]:
        return [caller for caller, _ in self.callers[function]]

    @cached_property
    def effects(self) -> dict[Function, Effects]:
        return solve(self.bottom_up, Effects(), self._effects, self.caller_functions)

    @cached_property
    def reach(self) -> dict[Function, Reach]:
        return solve(self.bottom_up[::-1], Reach(), self._reach, self.callees.__getitem__)

    @cached_property
    def open_functions(self) -> set[Function]:
        """Those with callers that cannot be seen. The host is not such a caller."""
        return {function for function in self.bodies if self._is_open(function)}

    @cached_property
    def recursive_functions(self) -> set[Function]:
        found: set[Function] = set()
        placed: set[Function] = set()
        for function in reversed(self.bottom_up):  # Kosaraju's second pass.
            if function not in placed:
                cycle = post_order([function], lambda f: set(self.caller_functions(f)) - placed)
                placed.update(cycle)
                if len(cycle) > 1 or function in self.callees[function]:
                    found.update(cycle)
        return found

    @property
    def has_parallel_bindings(self) -> bool:
        """Whether a function with a parallel region is named by a constant, such as a type's description."""
        bound = (f for f in self.bodies if any(not isinstance(user, Instruction) for user in f.users))
        return any(self.effects[f].forks for f in bound if f not in self.kernels)

    def _effects(self, function: Function, effects: Mapping[Function, Effects]) -> Effects:
        body = self.bodies[function]
        calls = [call for call in body.calls.values() if call.instruction not in self._inits]
        forks = frozenset(call for call in calls if call.role is Role.FORK)
        queries = {call.name for call in calls if call.name in QUERIES and not body.has_state_machine}
        if body.with_role(Role.ALLOC_SHARED):
            queries.add(MAIN_THREAD_ONLY)
        parts = [
            Effects(
                forks=forks,
                sensitive_calls=_sensitive(calls, body),
                queries=frozenset(queries),
                may_fork=bool(forks),
                needs_team=any(call.role in TEAM_WIDE for call in calls),
            )
        ]
        for call in calls:
            if call.may_hide_regions:
                parts.append(Effects.pessimistic(hiding_calls=frozenset({call})))
            elif call.role is Role.FORK:
                inner = Effects.join([effects.get(f, Effects.pessimistic()) for f in call.targets])
                parts.append(Effects(queries=inner.queries, may_nest=inner.may_fork or call.target is None))
            elif call.target:
                parts.append(_as_promised(effects[call.target], call))
        return Effects.join(parts)

    def _reach(self, function: Function, reach: Mapping[Function, Reach]) -> Reach:
        parts = [Reach.pessimistic()] if function in self.open_functions else []
        if kernel := self.kernels.get(function):
            parts.append(Reach(frozenset({Context(kernel, 0)})))
        for caller, call in self.callers[function]:
            outer = reach[caller]
            if call.role is Role.FORK:
                outer = replace(outer, contexts=frozenset(context.inside(call) for context in outer.contexts))
            parts.append(outer)
        return Reach.join(parts)

    def _is_open(self, function: Function) -> bool:
        if function not in self.kernels and (not function.is_local or is_marked_as_kernel(function)):
            return True
        return function not in self.kernels and not self._has_only_seen_uses(function, function)

    def _has_only_seen_uses(self, function: Function, pointer: Value) -> bool:
        for user in pointer.users:
            if user.opcode in (Opcode.BITCAST, Opcode.ADDRSPACE_CAST):
                is_seen = self._has_only_seen_uses(function, user)
            elif isinstance(user, Instruction) and (call := self.bodies[user.function].calls.get(user)):
                uses = sum(operand.stripped is function for operand in user.operands)
                is_seen = call.role is Role.DISPATCH or uses == call.targets.count(function)
            else:
                is_seen = user.opcode is Opcode.ICMP
            if not is_seen:
                return False
        return True


def _sensitive(calls: list[Call], body: Body) -> frozenset[Call]:
    """An orphaned reduction has shuffles, but only on the path of a team with several threads."""
    found = [call for call in calls if call.role in _MODE_SENSITIVE]
    live = blocks_of_a_team_of_one(body) if found else set()
    return frozenset(call for call in found if call.instruction.block in live)


def _as_promised(effects: Effects, call: Call) -> Effects:
    """A callee's effects, less what the user rules out at this call."""
    if call.has_no_regions and not effects.forks:
        effects = replace(effects, hiding_calls=frozenset(), may_fork=False, may_nest=False)
    if call.role is Role.AMENABLE:
        kept = (
            c for c in effects.sensitive_calls if c.role is not Role.UNKNOWN and c.role is not Role.RUNTIME
        )
        effects = replace(effects, sensitive_calls=frozenset(kept))
    return effects
