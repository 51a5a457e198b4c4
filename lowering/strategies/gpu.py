"""Threads and teams inside a GPU kernel, through the device runtime."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple, Self

from lowering.abi import common, device, libomp
from lowering.abi.device_runtime import WARP_SIZE
from lowering.abi.targets import AddressSpace
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import compare_and_swap, read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline
from lowering.strategies.base import (
    Cancellable,
    Contributors,
    LeagueShape,
    Number,
    Partial,
    Runtime,
    TeamShape,
)
from lowering.strategies.globalization import runs_on_every_thread, shows_its_stack
from lowering.strategies.schedules import Schedule, Span, static_share

_UNSET = -1
_STATIC = 1
"""`omp_sched_static`."""
_COMBINE = "omp.reduction.combine"


class GpuRuntime(Runtime):
    """The launch makes the teams and threads; a region only sets them to work."""

    interleaves_iterations = True
    is_ready_at_entry = tracks_dependences = has_spare_heap = has_costly_assignment = False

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
            yield part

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

    def ordered_iteration(self, *, whole: bool) -> AbstractContextManager[None]:
        return nullcontext()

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

    def _acquire(self, lock: Value, hint: int) -> None:
        self.run(common.CRITICAL, lock)
        self.b.fence("acquire")

    def _release(self, lock: Value) -> None:
        self.b.fence("release")
        super()._release(lock)

    def combine(self, partials: Sequence[Partial], contributors: Contributors) -> None:
        """Whole warps first combine their numbers in registers, so that few threads touch the original."""
        b = self.b
        if contributors is Contributors.THREAD:
            super().combine(partials, contributors)
            return
        separable = [partial for partial in partials if partial.is_separable(b)]
        others = [partial for partial in partials if not partial.is_separable(b)]
        if contributors is Contributors.LEAGUE:
            for partial in separable:
                partial.merge_numbers(b, _merge_atomically)
            super().combine(others, contributors)
            return
        # A team of one may reduce into its own stack, where a GPU has no atomics.
        with b.if_else(b.compare("eq", self.team_size(), 1), _COMBINE) as otherwise:
            super().combine(partials, Contributors.THREAD)
            otherwise()
            for partial in separable:
                partial.merge_numbers(b, _merge_through_warp)
            super().combine([partial for partial in others if partial.scalar_type is None], contributors)
            if scalars := [partial for partial in others if partial.scalar_type is not None]:
                with b.if_(_absorb_in_warp(b, scalars), _COMBINE):
                    super().combine(scalars, contributors)


class _Warp(NamedTuple):
    width: Int
    lane: Int
    is_whole: Int
    """The team is made of whole warps."""

    @classmethod
    def of(cls, b: Builder) -> Self:
        runtime = GpuRuntime(b)
        width = b.widen(b.call(device.GET_WARP_SIZE)) if b.unit.target.is_amdgpu else WARP_SIZE
        is_whole = b.compare("eq", b.urem(runtime.team_size(), width), 0)
        return cls(width, b.urem(runtime.thread_number(), width), is_whole)

    def holds_a_share(self, b: Builder) -> Int:
        """After the shuffles."""
        return b.either(b.compare("eq", self.is_whole, 0), b.compare("eq", self.lane, 0))

    def shuffle_down(self, b: Builder, value: Value, distance: Int) -> Value:
        bits = b.to_bits(value)
        shuffle = device.SHUFFLE_64 if bits.type == b.types.i64 else device.SHUFFLE_32
        return b.from_bits(b.resize(b.call(shuffle, bits, distance, self.width), bits.type), value.type)

    @contextmanager
    def halvings(self, b: Builder) -> Iterator[Value]:
        """Gives the distances from which a lane takes another's share."""
        with b.if_(self.is_whole, _COMBINE), b.loop(_COMBINE, b.udiv(self.width, 2)) as loop:
            (distance,) = loop.values
            b.continue_if(loop, b.compare("ne", distance, 0))
            yield distance
            loop.next = [b.udiv(distance, 2)]


def _merge_atomically(b: Builder, number: Number, address: Value, value: Value) -> None:
    if number.instruction:
        read_modify_write(b, number.instruction, address, value)
    else:
        compare_and_swap(b, address, number.type, lambda old: number.apply(b, old, value), only_changes=True)


def _merge_through_warp(b: Builder, number: Number, address: Value, value: Value) -> None:
    warp, share = _Warp.of(b), b.spill(value)
    with warp.halvings(b) as distance:
        own = b.load(share, number.type)
        b.store(number.apply(b, own, warp.shuffle_down(b, own, distance)), share)
    with b.if_(warp.holds_a_share(b), _COMBINE):
        _merge_atomically(b, number, address, b.load(share, number.type))


def _absorb_in_warp(b: Builder, partials: Sequence[Partial]) -> Int:
    """For scalars whose combiner may have effects. Gives the condition under which a share is left here."""
    warp = _Warp.of(b)
    with warp.halvings(b) as distance:
        own = [
            b.load(partial.copy, type) for partial in partials if (type := partial.scalar_type) is not None
        ]
        others = [b.spill(warp.shuffle_down(b, value, distance)) for value in own]
        with b.if_(b.compare("ult", warp.lane, distance), _COMBINE):
            for partial, other in zip(partials, others, strict=True):
                partial.absorb(b, other)
    return warp.holds_a_share(b)
