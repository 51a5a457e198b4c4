"""Threads and teams on the host, through libomp."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import reduce

from lowering.abi import common, libomp, tasks
from lowering.abi.common import IdentFlag
from lowering.abi.libomp import Cancellation
from lowering.abi.signature import Signature
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline
from lowering.strategies import host_league, host_locks, host_merging, host_tree, host_turns, tool_events
from lowering.strategies.base import (
    THREAD_ID,
    Cancellable,
    Contributors,
    LeagueShape,
    Ordering,
    Runtime,
    TeamShape,
    cancellable_scope,
)
from lowering.strategies.helpers import call_helper, program_variable
from lowering.strategies.host_cancellation import (
    attended_to_the_end,
    is_enabled,
    is_requested,
    is_team_whole,
    request,
)
from lowering.strategies.host_dispatch import dispatched_share, drawn_unless_watched
from lowering.strategies.idle_workers import leaving_idle
from lowering.strategies.partials import Partial
from lowering.strategies.schedules import Schedule, Span, static_share
from lowering.strategies.teamless_barriers import mark_queues
from lowering.strategies.tickets import turn_counter
from lowering.strategies.wide_atomics import LibatomicAccess, LockedAccess

IS_IN_TEAM = "is in team"
"""The key that marks the frame of a parallel region, or of a task inside one."""


class HostRuntime(Runtime):
    """A region becomes a function that libomp calls on each thread."""

    def thread_id(self) -> Value:
        return self.b.once(THREAD_ID, lambda: self.b.call(common.GLOBAL_THREAD_NUM, self.ident()))

    def thread_copy(self, variable: Op, address: Value) -> Value:
        """Asks libomp, as code from Flang does, so that both see the same copy."""
        b, unit, name = self.b, self.b.unit, f"{variable.symbol_name}.cache"
        size = b.size_of(variable.type("global_type"))
        # When it gets more threads, libomp renews only one cache of a variable. So all files share Flang's.
        if not variable.is_local and not unit.shared(name, lambda: name in unit.symbols):
            cache = program_variable(b, name, b.types.ptr)
        else:
            own = unit.shared(
                ("cache", name), lambda: unit.add_global(unit.unique_name(name), "ptr", linkage="internal")
            )
            cache = b.address_of(*own)
        return self.call(libomp.THREADPRIVATE, address, size, cache)

    def has_team(self) -> Int:
        """Whether this code runs in a parallel region.

        Outside one but inside `teams`, libomp counts the workers that wait for the next region as part of
        the thread's team. Anything that it does for a whole team would wait for them.
        """
        b = self.b
        return IS_IN_TEAM in b.frame.cache or b.compare("ne", b.call(libomp.GET_LEVEL), 0)

    def is_team_whole(self) -> Int:
        """Whether all threads have come here, as libomp needs for its loops. Some may have cancelled."""
        if IS_IN_TEAM in self.b.frame.cache and not cancellable_scope(self.b, Cancellation.PARALLEL):
            return True
        return is_team_whole(self)

    def is_outermost(self) -> Int:
        """Whether this code runs in no parallel region, league or explicit task."""
        b, i32 = self.b, self.b.types.i32
        counts = b.call(libomp.GET_LEVEL), b.call(tasks.IN_EXPLICIT_TASK)
        leagues = b.atomic_load(host_league.running_leagues(b), i32, "relaxed")
        # Another compiler's league is not counted, and shows only in its size.
        sizes = b.call(common.GET_NUM_TEAMS), b.call(common.GET_NUM_THREADS)
        checks = [
            *(b.compare("eq", n, 0) for n in (*counts, leagues)),
            *(b.compare("eq", n, 1) for n in sizes),
        ]
        return reduce(b.both, checks)

    def team_size(self) -> Int:
        return self.b.select(self.has_team(), super().team_size(), 1)

    def team_number(self) -> Int:
        return self.b.widen(host_league.team_number(self.b), signed=False)

    def league_size(self) -> Int:
        return self.b.widen(host_league.league_size(self.b), signed=False)

    @contextmanager
    def team(self, shape: TeamShape) -> Iterator[Builder]:
        b, region = self.b, self._open("omp.parallel")
        region.frame.cache[IS_IN_TEAM] = True
        yield region.builder
        arguments = self._close(region)
        # A false `if` asks for one thread. libomp's `__kmpc_serialized_parallel` would be no fork at all,
        # but inside `teams` it makes `omp_get_team_num` and `omp_get_num_teams` give wrong answers.
        # It ignores a request for no threads.
        with ExitStack() as after:
            if shape.num_threads is not None or shape.condition is not None:
                asked = b.constant(0, b.types.i32) if shape.num_threads is None else shape.num_threads
                threads = b.select(True if shape.condition is None else shape.condition, asked, 1)
                if IS_IN_TEAM not in b.frame.cache:
                    after.enter_context(leaving_idle(self, b.resize(threads, b.types.i32)))
                self.run(libomp.PUSH_NUM_THREADS, threads)
            if shape.proc_bind is not None:
                self.run(libomp.PUSH_PROC_BIND, int(shape.proc_bind))
            self._fork(libomp.FORK_CALL, region, arguments)

    @contextmanager
    def league(self, shape: LeagueShape) -> Iterator[Builder]:
        region = self._open("omp.teams")
        with host_league.teams_in_turn(region.builder, shape), ExitStack() as team:
            if shape.may_create_tasks:  # The end of a team waits for none, and detached ones may be left.
                (leader := HostRuntime(region.builder)).run(tasks.TASKGROUP)
                team.callback(leader.run, tasks.END_TASKGROUP)
            yield region.builder
        arguments = self._close(region)
        with host_league.forking(self, shape):
            self._fork(libomp.FORK_TEAMS, region, arguments)

    def _open(self, kind: str) -> Outline:
        pointer = self.b.types.ptr
        region = Outline(self.b, f"{self.b.frame.source_name}.{kind}", (pointer, pointer))
        member = region.builder
        member.once(THREAD_ID, lambda: member.load(region.frame.parameters[0], member.types.i32))
        return region

    def _close(self, region: Outline) -> list[Value]:
        region.builder.return_()
        arguments = region.pass_in_words(libomp.MAX_FORK_ARGUMENTS)
        region.close()
        return arguments

    def _fork(self, fork: Signature, region: Outline, arguments: list[Value]) -> None:
        # Tools that show a region's line need debug info anyway, and a located ident costs two globals.
        ident = self.ident(located=self.b.frame.debug_scope is not None)
        self.b.run(fork, ident, len(arguments), self.b.address_of(region.name), *arguments)

    @contextmanager
    def share(self, span: Span, schedule: Schedule) -> Iterator[Span]:
        b, is_on_demand = self.b, schedule.kind in ("dynamic", "guided")
        if is_on_demand and schedule.is_reproducible:
            chunk = 1 if schedule.chunk is None and schedule.kind == "dynamic" else schedule.chunk
            schedule, is_on_demand = schedule._replace(kind="static", chunk=chunk), False
        is_ordered = schedule.is_ordered is not False
        if is_ordered or schedule.kind == "runtime" or (is_on_demand and not schedule.binding):
            with (
                b.if_(self.is_team_whole(), "omp.dispatch.whole"),
                dispatched_share(self, span, schedule, self._is_shared_by_libomp()) as part,
            ):
                yield part
            return
        member = self.thread_number(), self.team_size()
        if is_on_demand:
            with drawn_unless_watched(self, span, schedule, self.is_team_whole, *member) as part:
                yield part
            return
        with (
            self.work(IdentFlag.LOOP, b.sub(span.stop, span.start), schedule.chunk),
            static_share(b, span, *member, schedule.chunk) as part,
        ):
            yield part

    @contextmanager
    def share_among_teams(self, span: Span) -> Iterator[Span]:
        with self.work(IdentFlag.DISTRIBUTE, span.stop), super().share_among_teams(span) as part:
            yield part

    def work(self, kind: IdentFlag, count: Int, chunk: Int | None = None) -> AbstractContextManager[None]:
        return tool_events.shown_loop(self, kind, count, chunk)

    def masked(self) -> AbstractContextManager[None]:
        return tool_events.shown_masked(self)

    def gathered(self, partials: Sequence[Partial]) -> AbstractContextManager[None]:
        return host_tree.gathered(self, partials)

    def combine(self, partials: Sequence[Partial], contributors: Contributors) -> None:
        if contributors is Contributors.THREAD:
            for partial in partials:
                host_merging.merge(self.b, partial)
            return
        with tool_events.shown_reduction(self):
            host_merging.merge_among_threads(self, partials)

    def _is_shared_by_libomp(self) -> Int:
        """A thread that is alone asks it for work only so that a tool hears of that."""
        b, has_team = self.b, self.has_team()
        if isinstance(has_team, int):
            return has_team
        answer = b.spill(has_team)
        with b.if_(tool_events.has_tool(b), "omp.tool"):
            b.store(b.materialize(self._is_counted_right(has_team)), answer)
        return b.load(answer, b.types.i1)

    def _is_counted_right(self, has_team: Int) -> Int:
        return self.b.either(has_team, self.b.compare("eq", self.b.call(common.GET_NUM_THREADS), 1))

    def run_in_team(self, function: Signature, *arguments: Int | None) -> None:
        """Like `run`, for what a thread without a team has no need of."""
        with self.b.if_(self.has_team(), "omp.in_team"):
            self.run(function, *arguments)

    @contextmanager
    def single(self) -> Iterator[Int]:
        b = self.b
        answer, is_shared = b.spill(b.constant(1, b.types.i32)), self._is_shared_by_libomp()

        def end() -> None:
            with b.if_(is_shared, "omp.in_team"):
                self.run(libomp.END_SINGLE)

        with b.if_(is_shared, "omp.in_team"):
            b.store(self.call(libomp.SINGLE), answer)
        is_chosen = b.compare("ne", b.load(answer, b.types.i32), 0)
        with b.if_(is_chosen, "omp.single"), b.finally_(end):
            yield is_chosen

    def broadcast(self, is_source: Int, variables: Sequence[tuple[Value, str]]) -> None:
        b, pointer = self.b, self.b.types.ptr
        copier = Outline(b, f"{b.frame.source_name}.omp.copyprivate", (pointer, pointer))
        inner = copier.builder
        for index, (_, function) in enumerate(variables):
            addresses = [
                inner.load(inner.gep(each, pointer, index), pointer) for each in copier.frame.parameters
            ]
            inner.call_function(function, addresses)
        inner.return_()
        copier.close()
        addresses = [address for address, _ in variables]
        listed = 8 * len(addresses), b.spill_all(addresses)
        self._meet(libomp.COPYPRIVATE, IdentFlag.KMPC, *listed, b.address_of(copier.name), is_source)
        self._leave_if_cancelled()

    def _holding(self, lock: Value, hint: int = 0) -> AbstractContextManager[None]:
        return host_locks.critical(self, lock, hint)

    def ordered(self) -> AbstractContextManager[None]:
        turn = self.b.enclosing(host_turns.Turn)
        return host_turns.region(self, turn) if turn else self._ordered_by_libomp()

    @contextmanager
    def _ordered_by_libomp(self) -> Iterator[None]:
        self.run_in_team(libomp.ORDERED)
        with self.b.finally_(lambda: self.run_in_team(libomp.END_ORDERED)):
            yield

    def ordering(self, schedule: Schedule, *, sees_all_regions: bool) -> Ordering:
        b, schedule = self.b, schedule._replace(modifier="monotonic")
        if not (sees_all_regions and schedule.binding):
            return Ordering(schedule._replace(is_ordered=True), lambda _: self._iteration_for_libomp())
        counter, is_watched = turn_counter(b, schedule.binding, self.thread_number()), tool_events.has_tool(b)
        return Ordering(
            schedule._replace(is_ordered=is_watched),
            lambda number: host_turns.iteration(self, counter, number, is_watched),
        )

    @contextmanager
    def _iteration_for_libomp(self) -> Iterator[None]:
        yield
        self.run_in_team(libomp.DISPATCH_FINI)

    def wide_atomics(self) -> LockedAccess:
        return LibatomicAccess(self.b)

    def cancellable_team(self, forker: Builder) -> AbstractContextManager[None]:
        return attended_to_the_end(self, forker)

    def cancel(self, scope: Cancellable, requests: Int) -> None:
        b, is_task = self.b, scope.kind is Cancellation.TASKGROUP
        if not isinstance(requests, int) or requests:
            requests = b.both(requests, is_enabled(b))
            with b.if_(b.both(requests, is_task or self.has_team()), "omp.cancel"):
                request(self, scope.kind)
        leaves = b.either(requests, is_requested(b, scope.kind))
        # Cancelling a parallel region cancels its tasks too.
        b.leave_if(b.either(leaves, is_task and is_requested(b, Cancellation.PARALLEL)), scope.exit)

    def barrier(
        self, kind: IdentFlag = IdentFlag.IMPLICIT_BARRIER, *, ends: Cancellation | None = None
    ) -> None:
        self._meet(common.BARRIER, kind)
        if ends is not None:
            self._drop_request(kind, ends)
        self._leave_if_cancelled()

    def _meet(self, function: Signature, kind: IdentFlag, *arguments: Int) -> None:
        """Calls an entry point that waits for the team and its tasks, unless that counts idle workers."""
        b, has_team = self.b, self.has_team()
        if isinstance(has_team, int):
            b.run(function, self.ident(kind), self.thread_id(), *arguments)
            return
        with b.if_else(self._is_counted_right(has_team), "omp.barrier") as otherwise:
            with b.if_(b.compare("eq", has_team, 0), "omp.barrier.alone"):
                call_helper(b, "omp.barrier.mark_queues", _mark_queues)
            b.run(function, self.ident(kind), self.thread_id(), *arguments)
            otherwise()
            self.run(tasks.TASKWAIT)

    def _drop_request(self, kind: IdentFlag, ended: Cancellation) -> None:
        """The team reads the request between two barriers.

        libomp's own cancellable barrier reads it after one, so a fast thread can make a new request
        that only some of the others see, and the team then disagrees about how many barriers to pass.
        """
        b = self.b
        with b.if_(b.both(is_enabled(b), self.has_team()), "omp.cancellation"):
            with b.if_(is_requested(b, ended), "omp.cancellation.reset"):
                self.run(libomp.CANCEL_BARRIER)
            super().barrier(kind)  # By then a request to end the region has taken the other's place.

    def _leave_if_cancelled(self) -> None:
        if region := cancellable_scope(self.b, Cancellation.PARALLEL):
            self.b.leave_if(is_requested(self.b, Cancellation.PARALLEL), region.exit)


def _mark_queues(b: Builder) -> None:
    with b.if_((runtime := HostRuntime(b)).is_outermost(), "omp.outermost"):
        mark_queues(runtime)
