"""Threads and teams inside a GPU kernel, through the device runtime."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common, device
from lowering.rewrite.builder import Builder
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.strategies.base import LeagueShape, Runtime, TeamShape
from lowering.strategies.globalization import runs_on_every_thread
from lowering.strategies.schedules import Schedule, Span, static_share

_UNSET = -1


class GpuRuntime(Runtime):
    """The launch makes the teams and threads; a region only sets them to work."""

    interleaves_iterations = True

    def thread_id(self) -> Value:
        # Not kept for the function: in a kernel, nothing may be asked before `__kmpc_target_init`.
        return self.b.call(common.GLOBAL_THREAD_NUM, self.ident())

    @contextmanager
    def team(self, shape: TeamShape) -> Iterator[Builder]:
        b, pointer = self.b, self.b.types.ptr
        region = Outline(b, f"{b.frame.source_name}.omp.parallel", (pointer, pointer))
        runs_on_every_thread(b.unit).add(region.name)
        yield region.builder
        region.builder.return_()
        words = region.pass_in_words(device.MAX_PARALLEL_ARGUMENTS)
        region.close()
        arguments = b.alloca(b.types.array(len(words), pointer)) if words else None
        for index, word in enumerate(words):
            assert arguments is not None
            b.store(word, b.gep(arguments, pointer, index))
        has_workers = b.frame.name not in runs_on_every_thread(b.unit)
        b.run(
            device.PARALLEL,
            self.ident(located=True),
            self.thread_id(),
            1 if shape.condition is None else shape.condition,
            _UNSET if shape.num_threads is None else shape.num_threads,
            _UNSET if shape.proc_bind is None else int(shape.proc_bind),
            b.address_of(region.name),
            b.address_of(self._wrapper(region.name, len(words))) if has_workers else None,
            arguments,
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
        # Dealing chunks out in turn is one of the outcomes that every schedule but `static` allows.
        chunk = 1 if schedule.chunk is None and schedule.kind != "static" else schedule.chunk
        with static_share(self.b, span, self.thread_number(), self.team_size(), chunk) as part:
            yield part
