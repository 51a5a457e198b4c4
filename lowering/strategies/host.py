"""Threads and teams on the host, through libomp."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from lowering.abi import common, libomp
from lowering.abi.common import IdentFlag
from lowering.abi.libomp import Cancellation
from lowering.abi.signature import Signature
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.strategies.base import Cancellable, LeagueShape, Runtime, TeamShape, cancellable_scope
from lowering.strategies.schedules import Schedule, Span, static_share
from lowering.strategies.tickets import drawn_share

THREAD_ID = "thread id"
"""The key of the thread's id in a frame's cache."""

_MOST_TEAMS_DEMANDED = 256
"""Each team is a thread. Beyond this, a `num_teams` without a lower bound is only an upper one."""

_CANCELLATION_LOCK = ".cancellation"

_DISPATCHED = {
    "dynamic": libomp.Schedule.DYNAMIC,
    "guided": libomp.Schedule.GUIDED,
    "runtime": libomp.Schedule.RUNTIME,
    "auto": libomp.Schedule.AUTO,
}


class HostRuntime(Runtime):
    """A region becomes a function that libomp calls on each thread."""

    def thread_id(self) -> Value:
        return self.b.once(THREAD_ID, lambda: self.b.call(common.GLOBAL_THREAD_NUM, self.ident()))

    @contextmanager
    def team(self, shape: TeamShape) -> Iterator[Builder]:
        region = self._open("omp.parallel")
        yield region.builder
        arguments = self._close(region)
        # A false `if` asks for one thread. libomp's `__kmpc_serialized_parallel` would be no fork at all,
        # but inside `teams` it makes `omp_get_team_num` and `omp_get_num_teams` give wrong answers.
        # It ignores a request for no threads.
        if shape.num_threads is not None or shape.condition is not None:
            threads = self.b.constant(0, self.b.types.i32) if shape.num_threads is None else shape.num_threads
            condition = True if shape.condition is None else shape.condition
            self.run(libomp.PUSH_NUM_THREADS, self.b.select(condition, threads, 1))
        if shape.proc_bind is not None:
            self.run(libomp.PUSH_PROC_BIND, int(shape.proc_bind))
        self._fork(libomp.FORK_CALL, region, arguments)

    @contextmanager
    def league(self, shape: LeagueShape) -> Iterator[Builder]:
        region = self._open("omp.teams")
        yield region.builder
        arguments = self._close(region)
        b = self.b
        most: Int = 0 if shape.max_teams is None else b.widen(shape.max_teams)
        least = b.umin(most, _MOST_TEAMS_DEMANDED) if shape.min_teams is None else b.widen(shape.min_teams)
        if shape.condition is not None:
            least, most = b.select(shape.condition, least, 1), b.select(shape.condition, most, 1)
        if any(clause is not None for clause in shape):
            self.run(libomp.PUSH_NUM_TEAMS, least, most, shape.thread_limit)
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
        b = self.b
        if schedule.kind in ("dynamic", "guided") and schedule.binding and not schedule.is_ordered:
            with drawn_share(b, span, schedule, self.thread_number(), self.team_size()) as part:
                yield part
            return
        is_static, size = schedule.kind in (None, "static", "auto"), schedule.chunk
        if not is_static and cancellable_scope(b, Cancellation.PARALLEL):
            # If a thread that cancels never comes here, libomp keeps this loop's state for the next region.
            is_static, size = True, 1 if size is None else size
        if is_static and not schedule.is_ordered:
            with static_share(b, span, self.thread_number(), self.team_size(), size) as part:
                yield part
            return
        # Bounds are inclusive. Counting from 1 lets an empty loop be written without a sign.
        chunk = 1 if schedule.chunk is None else b.smax(schedule.chunk, 1)
        self.run(libomp.DISPATCH_INIT, _schedule_code(schedule), b.add(span.start, 1), span.stop, 1, chunk)
        is_last, first, last, stride = b.alloca(b.types.i32), *(b.alloca(b.types.i64) for _ in range(3))

        def has_chunk() -> Int:
            return b.compare("ne", self.call(libomp.DISPATCH_NEXT, is_last, first, last, stride), 0)

        def drain() -> None:
            # libomp reuses a loop's buffer only after every thread has been told that it is empty.
            with b.loop("omp.drain") as draining:
                b.continue_if(draining, has_chunk())

        with b.loop("omp.dispatch") as loop:
            b.continue_if(loop, has_chunk())
            with b.on_leaving(drain):
                yield Span(b.sub(b.load(first, b.types.i64), 1), b.load(last, b.types.i64))

    @contextmanager
    def single(self) -> Iterator[Int]:
        is_chosen = self.b.compare("ne", self.call(libomp.SINGLE), 0)
        with self.b.if_(is_chosen, "omp.single"), self.b.finally_(lambda: self.run(libomp.END_SINGLE)):
            yield is_chosen

    def broadcast(self, is_source: Int, variables: Sequence[tuple[Value, str]]) -> None:
        b, pointer = self.b, self.b.types.ptr
        if cancellable_scope(b, Cancellation.PARALLEL):
            self.barrier()  # The barriers inside libomp's call do not notice cancellation.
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
        self.run(
            libomp.COPYPRIVATE,
            8 * len(addresses),
            b.spill_all(addresses),
            b.address_of(copier.name),
            is_source,
        )

    def _acquire(self, lock: Value, hint: int) -> None:
        if hint:
            self.run(libomp.CRITICAL_WITH_HINT, lock, hint)
        else:
            self.run(common.CRITICAL, lock)

    @contextmanager
    def ordered(self) -> Iterator[None]:
        self.run(libomp.ORDERED)
        with self.b.finally_(lambda: self.run(libomp.END_ORDERED)):
            yield

    @contextmanager
    def ordered_iteration(self, *, whole: bool) -> Iterator[None]:
        with self.ordered() if whole else nullcontext():
            yield
        self.run(libomp.DISPATCH_FINI)

    def cancel(self, scope: Cancellable, requests: Int) -> None:
        b = self.b
        if not isinstance(requests, int) or requests:
            with b.if_(requests, "omp.cancel"):
                self._request(scope)
        b.leave_if(self._is_cancelled(scope.kind), scope.exit)

    def _request(self, scope: Cancellable) -> None:
        """libomp holds one request for a team, and aborts on a second of another kind."""
        b, kind = self.b, scope.kind
        if kind is Cancellation.TASKGROUP:
            self.call(libomp.CANCEL, int(kind))
            return
        with self.critical(_CANCELLATION_LOCK):
            if kind is Cancellation.PARALLEL:
                is_taken = b.either(*map(self._is_cancelled, (Cancellation.LOOP, Cancellation.SECTIONS)))
            else:
                is_taken = self._is_cancelled(Cancellation.PARALLEL)
            with b.if_(b.compare("eq", is_taken, 0), "omp.cancel.request"):
                self.call(libomp.CANCEL, int(kind))
        if kind is not Cancellation.PARALLEL:
            b.leave_if(is_taken, scope.exit)  # The whole region is ending.
            return
        with b.if_(is_taken, "omp.cancel.wait"):
            for _ in range(2):  # With these the others end their construct, and libomp drops its request.
                super().barrier()
            self.call(libomp.CANCEL, int(kind))

    def _is_cancelled(self, kind: Cancellation) -> Int:
        return self.b.compare("ne", self.b.call(libomp.CANCELLATION_STATUS, int(kind)), 0)

    def barrier(
        self, kind: IdentFlag = IdentFlag.IMPLICIT_BARRIER, *, ends: Cancellation | None = None
    ) -> None:
        """Where cancellation is possible, the team reads the request between two barriers.

        libomp's own cancellable barrier reads it after one, so a fast thread can make a new request
        that only some of the others see, and the team then disagrees about how many barriers to pass.
        """
        b, region = self.b, cancellable_scope(self.b, Cancellation.PARALLEL)
        super().barrier(kind)
        if region is None and ends is None:
            return
        with b.if_(b.compare("ne", b.call(libomp.GET_CANCELLATION), 0), "omp.cancellation"):
            leaves = False if region is None else self._is_cancelled(Cancellation.PARALLEL)
            is_ended = False if ends is None else self._is_cancelled(ends)
            with b.if_else(b.either(leaves, is_ended), "omp.cancellation.reset") as otherwise:
                self.call(libomp.CANCEL_BARRIER)  # Clears the request.
                if region is not None:
                    b.leave_if(leaves, region.barrier_exit or region.exit)
                otherwise()
                super().barrier(kind)
            if region is not None and ends in (Cancellation.LOOP, Cancellation.SECTIONS):
                self.barrier(kind)  # A request to end the region may have waited for this construct.


def _schedule_code(schedule: Schedule) -> int:
    static = libomp.Schedule.STATIC if schedule.chunk is None else libomp.Schedule.STATIC_CHUNKED
    code = int(_DISPATCHED.get(schedule.kind or "", static))
    if schedule.is_ordered:
        return code + libomp.ORDERED_SCHEDULE_OFFSET | libomp.MONOTONIC
    if schedule.modifier == "monotonic":
        return code | libomp.MONOTONIC
    # Under `runtime` without a modifier, the one in OMP_SCHEDULE decides.
    return code if schedule.kind == "runtime" and schedule.modifier is None else code | libomp.NONMONOTONIC
