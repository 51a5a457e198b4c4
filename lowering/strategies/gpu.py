"""Threads and teams inside a GPU kernel, through the device runtime."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from mlir import ir

from lowering.abi import common, device, libomp
from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.abi.targets import AddressSpace
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.outline import Outline
from lowering.rewrite.unit import Address
from lowering.strategies.base import Cancellable, Contributors, LeagueShape, Ordering, Runtime, TeamShape
from lowering.strategies.globalization import runs_on_every_thread, shows_its_stack
from lowering.strategies.partials import Partial, Rounds
from lowering.strategies.schedules import SHORT_STRIDE, Schedule, Span, static_share
from lowering.strategies.warp_scans import MOST_NUMBERS, WarpRounds
from lowering.strategies.warps import Warp, can_shuffle, fold_in_warp, merge_atomically, merge_through_warp

_UNSET = -1
_STATIC = 1
_REDUCTION_LOCK = ".reduction"
"""`omp_sched_static`."""
_COMBINE = "omp.reduction.combine"
_TEAM_LOCKS = 1024
_MOST_WORKING_TEAMS = SHORT_STRIDE // MAX_BLOCK_THREADS
"""Any further teams get no iterations. This is hundreds of times what a card runs at once."""


class GpuRuntime(Runtime):
    """The launch makes the teams and threads; a region only sets them to work."""

    interleaves_iterations = True
    is_ready_at_entry = tracks_dependences = has_spare_heap = has_costly_assignment = merges_by_calls = False

    def thread_id(self) -> Value:
        # Not kept for the function: in a kernel, nothing may be asked before `__kmpc_target_init`.
        return self.b.call(common.GLOBAL_THREAD_NUM, self.ident())

    def thread_copy(self, variable: Op, address: Value) -> Value:
        raise error_at(self.b.location, "a threadprivate variable cannot be used on a GPU")

    @contextmanager
    def team(self, shape: TeamShape) -> Iterator[Builder]:
        b, pointer = self.b, self.b.types.ptr
        region = Outline(b, f"{b.frame.source_name}.omp.parallel", (pointer, pointer))
        runs_on_every_thread(b.unit).add(region.name)
        yield region.builder
        region.builder.return_()
        words = region.pass_in_words(device.MAX_PARALLEL_ARGUMENTS)
        region.close()
        has_workers = b.frame.name not in runs_on_every_thread(b.unit)
        threads = _UNSET if shape.num_threads is None else shape.num_threads
        if shape.condition is not None:
            # Told that `if` is false, upstream's runtime runs the region on every thread of an SPMD kernel.
            threads = b.select(shape.condition, threads, 1)
        b.run(
            device.PARALLEL,
            self.ident(located=True),
            self.thread_id(),
            1,
            threads,
            _UNSET if shape.proc_bind is None else int(shape.proc_bind),
            b.address_of(region.name),
            b.address_of(self._wrapper(region.name, len(words))) if has_workers else None,
            b.spill_all(words),
            len(words),
            0,
        )

    def _wrapper(self, region: str, count: int) -> str:
        """What a generic kernel's workers call: it fetches the region's arguments from the runtime."""
        types = self.b.types
        wrapper = Outline(self.b, f"{region}.wrapper", (types.i16, types.i32))
        runs_on_every_thread(self.b.unit).add(wrapper.name)
        b = wrapper.builder
        shared = b.alloca(types.ptr)
        b.run(device.GET_SHARED_VARIABLES, shared)
        arguments = b.load(shared, types.ptr)
        words = [b.load(b.gep(arguments, types.ptr, index), types.ptr) for index in range(count)]
        ids = b.spill(wrapper.frame.parameters[1]), b.spill(b.constant(0, types.i32))
        b.call_function(region, (*ids, *words))
        b.return_()
        wrapper.close()
        return wrapper.name

    @contextmanager
    def league(self, shape: LeagueShape) -> Iterator[Builder]:
        # The host evaluates the shape, and launches that many teams.
        yield self.b

    @contextmanager
    def share(self, span: Span, schedule: Schedule) -> Iterator[Span]:
        b, number, size = self.b, self.thread_number(), self.team_size()
        if schedule.kind == "runtime":
            schedule = schedule._replace(chunk=self._chunk_of_setting(span, size))
        if schedule.is_ordered:
            with self._in_turns(span, number, size, schedule.chunk) as part:
                yield part
            return
        # Dealing chunks out in turn is one of the outcomes that every schedule but `static` allows.
        chunk = 1 if schedule.chunk is None and schedule.kind != "static" else schedule.chunk
        with static_share(b, span, number, size, chunk) as part:
            yield part._replace(has_short_strides=constant_value(span.start) == 0 and not part.is_contiguous)

    def interleave_over_league(self, span: Span) -> AbstractContextManager[Span]:
        return self._dealt_to_league(span, self.thread_number(), self.team_size())

    def share_among_teams(self, span: Span) -> AbstractContextManager[Span]:
        return self._dealt_to_league(span, 0, 1)

    @contextmanager
    def _dealt_to_league(self, span: Span, number: Int, size: Int) -> Iterator[Span]:
        """Each team has `size` members. In 32 bits, since a GPU takes several instructions for 64."""
        b, team = self.b, self.b.call(common.GET_TEAM_NUM)
        teams = b.umin(b.call(common.GET_NUM_TEAMS), _MOST_WORKING_TEAMS)
        number, size = (n if isinstance(n, int) else b.resize(n, team.type) for n in (number, size))
        with b.if_(b.compare("ult", team, _MOST_WORKING_TEAMS), "omp.league.works"):
            start, stride = b.add(b.mul(team, size), number), b.mul(teams, size)
            yield Span(b.widen(start, signed=False), span.stop, b.widen(stride, signed=False), True)

    def _chunk_of_setting(self, span: Span, size: Int) -> Int:
        """What `omp_set_schedule` asks for. Without a chunk, `static` is one block for each thread."""
        b, i32 = self.b, self.b.types.i32
        kind, chunk = b.alloca(i32), b.alloca(i32)
        b.run(libomp.GET_SCHEDULE, kind, chunk)
        given, without_modifier = b.widen(b.load(chunk, i32)), b.resize(b.load(kind, i32), b.types.i8)
        block = b.ceil_udiv(b.sub(span.stop, span.start), size)
        default = b.select(b.compare("eq", without_modifier, _STATIC), block, 1)
        return b.select(b.compare("sgt", given, 0), given, default)

    @contextmanager
    def _in_turns(self, span: Span, number: Int, size: Int, chunk: Int | None) -> Iterator[Span]:
        """The team steps through the chunks together, and each runs on its owner while the rest wait."""
        b = self.b
        count = b.sub(span.stop, span.start)
        length = b.smax(b.ceil_udiv(count, size) if chunk is None else chunk, 1)
        with b.for_range(0, b.ceil_udiv(count, length), name="omp.turn") as turn:
            with b.if_(b.compare("eq", b.urem(turn, size), number), "omp.turn.own"):
                start = b.add(span.start, b.mul(turn, length))
                yield Span(start, b.add(start, b.umin(length, b.sub(span.stop, start))))
            self.barrier()

    def ordered(self) -> AbstractContextManager[None]:
        return nullcontext()  # The chunks of an ordered loop already run in turn.

    def ordering(self, schedule: Schedule, *, sees_all_regions: bool) -> Ordering:
        return Ordering(schedule._replace(is_ordered=True), lambda _: nullcontext())

    def cancel(self, scope: Cancellable, requests: Int) -> None:
        """Emits nothing: on a GPU cancellation is always disabled, as `omp_get_cancellation` says."""

    @contextmanager
    def single(self) -> Iterator[Int]:
        is_chosen = self.b.compare("eq", self.thread_number(), 0)
        with self.b.if_(is_chosen, "omp.single"):
            yield is_chosen

    def broadcast(self, is_source: Int, variables: Sequence[tuple[Value, str]]) -> None:
        b, pointer = self.b, self.b.types.ptr
        shows_its_stack(b.unit).add(b.frame.name)
        name, type = b.unit.unique_name("omp.copyprivate"), b.types.array(len(variables), pointer)
        board = b.address_of(
            *b.unit.add_global(name, type, linkage="internal", address_space=AddressSpace.SHARED)
        )
        # Nested teams have one thread each, and would all use the same board.
        with b.if_(b.compare("ugt", self.team_size(), 1), "omp.copyprivate"):
            with b.if_(is_source, "omp.copyprivate.post"):
                for index, (address, _) in enumerate(variables):
                    b.store(address, b.gep(board, pointer, index))
            self.barrier()
            with b.if_(b.compare("eq", is_source, 0), "omp.copyprivate.read"):
                for index, (address, function) in enumerate(variables):
                    b.call_function(function, (address, b.load(b.gep(board, pointer, index), pointer)))
            self.barrier()

    @contextmanager
    def _holding(self, lock: Value, hint: int = 0) -> Iterator[None]:
        def release() -> None:
            self.b.fence("release")
            self.run(common.END_CRITICAL, lock)

        self.run(common.CRITICAL, lock)
        self.b.fence("acquire")
        with self.b.finally_(release):
            yield

    def rounds(self, types: Sequence[ir.Type]) -> Rounds | None:
        return WarpRounds.of(self) if all(can_shuffle(type, MOST_NUMBERS) for type in types) else None

    def combine(self, partials: Sequence[Partial], contributors: Contributors) -> None:
        """Whole warps first combine their numbers in registers, so that few threads touch the original."""
        b = self.b
        if contributors is Contributors.THREAD:
            self._merge(partials, contributors)
            return
        separable = [partial for partial in partials if partial.is_separable(b)]
        others = [partial for partial in partials if not partial.is_separable(b)]
        if contributors is Contributors.LEAGUE:
            for partial in separable:
                partial.merge_numbers(b, merge_atomically)
            self._merge(others, contributors)
            return
        # A team of one may reduce into its own stack, where a GPU has no atomics.
        with b.if_else(b.compare("eq", self.team_size(), 1), _COMBINE) as otherwise:
            self._merge(partials, Contributors.THREAD)
            otherwise()
            for partial in separable:
                partial.merge_numbers(b, merge_through_warp)
            foldable = [p for p in others if (type := p.piece_type(b)) is not None and can_shuffle(type)]
            self._merge([partial for partial in others if partial not in foldable], contributors)
            for partial in foldable:
                partial.fold(b, fold_in_warp)
            if foldable:
                with b.if_(Warp.of(b).holds_a_share(b), _COMBINE):
                    self._merge(foldable, contributors)

    def _merge(self, partials: Sequence[Partial], contributors: Contributors) -> None:
        alone = contributors is Contributors.THREAD
        locked = [partial for partial in partials if alone or not partial.can_merge_atomically]
        for partial in partials:
            if not alone and partial.can_merge_atomically:
                partial.merge_atomically(self.b)
        with self._merging(contributors) if locked and not alone else nullcontext():
            for partial in locked:
                partial.merge(self.b)

    def _merging(self, contributors: Contributors) -> AbstractContextManager[None]:
        """A team's threads need not wait for other teams. Shared memory would start with no known value."""
        if contributors is not Contributors.TEAM:
            return self.critical(_REDUCTION_LOCK)
        b, unit = self.b, self.b.unit
        lock = unit.types.array(common.CRITICAL_NAME_WORDS, unit.types.i32)

        def define() -> Address:
            name, type = unit.unique_name("omp_team_locks"), unit.types.array(_TEAM_LOCKS, lock)
            return unit.add_global(name, type, linkage="internal", alignment=unit.types.attribute("8 : i64"))

        locks = b.address_of(*unit.shared("team locks", define))
        return self._holding(b.gep(locks, lock, b.urem(self.team_number(), _TEAM_LOCKS)))
