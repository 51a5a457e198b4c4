"""Running a launch: the engine does the work, and comes back here with what it cannot do itself."""

import ctypes
import math
import random
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

from lowering.abi.device import Configuration, ExecutionMode
from lowering.execution.device import DeviceError, Grid
from lowering.execution.vgpu import printing
from lowering.execution.vgpu.compiled import Kernel
from lowering.execution.vgpu.core import Core, Reservation
from lowering.execution.vgpu.engine import clocks, layout
from lowering.execution.vgpu.engine.layout import Event, Fault, Status
from lowering.execution.vgpu.interrupts import pausing_at
from lowering.execution.vgpu.reports import Reporter
from lowering.support.isolation.signals import Interrupted, Postponement, postponement

_WORD = 2**64


class Start(NamedTuple):
    """What a kernel brings to its launches."""

    name: str
    configuration: Configuration
    code: Kernel
    entry: int
    shared_blocks: int
    image_tag: int


class Launcher:
    def __init__(self, core: Core, reporter: Reporter, schedule_seed: int | None) -> None:
        self._core, self.reporter = core, reporter
        self._random = None if schedule_seed is None else random.Random(schedule_seed)
        self.on_stale_read: Callable[[int, int, int, bool], None] = lambda *_: None

    def run(self, kernel: Start, grid: Grid, arguments: Sequence[int]) -> None:
        core, s = self._core, self._core.state
        words = (ctypes.c_uint64 * len(arguments))(*arguments)
        s.entry, s.arguments, s.shared_blocks = kernel.entry, ctypes.addressof(words), kernel.shared_blocks
        s.teams, s.threads, s.image_tag = grid.teams, grid.threads, kernel.image_tag
        s.loops_over_threads, s.teams_begun = kernel.code.loops_over_threads, 0
        self._shuffle(grid.teams)
        core.guard_stacks(grid.threads)
        self.reporter.begin(kernel.name, kernel.configuration)
        signals = postponement()
        with ExitStack() as resources:
            if core.checks:
                self._prepare_checks(kernel, grid, resources)
            if signals.numbers:
                resources.enter_context(pausing_at(core, signals.numbers))
            self._serve(signals)

    def _shuffle(self, teams: int) -> None:
        """Team `turn * stride + offset` runs in each turn."""
        s = self._core.state
        s.team_stride, s.team_offset, s.random = 1, 0, 0
        if self._random:
            s.team_offset, s.random = self._random.randrange(teams), self._random.getrandbits(62) | 1
            s.team_stride = self._random.randint(1, teams)
            while math.gcd(s.team_stride, teams) != 1:
                s.team_stride += 1

    def _prepare_checks(self, kernel: Start, grid: Grid, resources: ExitStack) -> None:
        s, mode = self._core.state, kernel.configuration.mode
        size = grid.teams * (4 + clocks.published_size(grid.threads))
        s.team_starts = resources.enter_context(closing(Reservation(size))).start
        s.published = s.team_starts + 4 * grid.teams
        s.launch_start = s.now + 1
        s.is_generic = mode == ExecutionMode.GENERIC
        s.awaits_deinit = kernel.code.calls_runtime and s.is_generic
        s.watches_guards = kernel.code.calls_runtime and bool(mode & ExecutionMode.SPMD)

    def _serve(self, signals: Postponement) -> None:
        core, reporter = self._core, self.reporter
        details, watch = core.state.details, _SpinWatch(core)
        while not signals.has_raised and (event := core.run()) != Event.FINISHED:
            match event:
                case Event.PRINT:
                    details[0] = printing.vprintf(core, details[0], details[1])
                case Event.FINDING if details[0] == Fault.STALE_READ:
                    self.on_stale_read(details[1], details[3], details[4], bool(details[5]))
                case Event.FINDING:
                    reporter.found(*details)
                case Event.SPINNING if watch.is_stuck():
                    raise reporter.deadlock()
                case Event.DEADLOCK:
                    raise reporter.deadlock()
                case Event.TRAP:
                    raise reporter.stopped("the kernel stopped at a trap")
                case Event.ASSERTION:
                    message, file = (
                        printing.read_string(core, a).decode(errors="replace") for a in details[:2]
                    )
                    raise reporter.stopped(f"the assertion `{message}` failed at {file}:{details[2]}")
                case Event.SIGNAL:
                    raise reporter.crash(details[0], details[1] % _WORD)
                case Event.EXHAUSTED:
                    raise DeviceError("the checker has run out of memory, or of time stamps")
        if signals.has_raised:
            raise Interrupted


class _SpinWatch:
    """Tells threads that spin for ever from threads that poll while they work.

    After many polls that saw no change, it compares snapshots of each thread's stack, where a suspended
    thread also keeps its registers. If all that can run come back to a state that they were in, none will get
    further.
    """

    _FIRST_LOOK = 1 << 20
    _TURNS_IN_A_LOOK = 16
    _LIMIT = 1 << 29
    """For loops that count their attempts."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._seen: set[tuple[int, int]] = set()
        self._circling: set[int] = set()
        self._turns = self._idle = 0
        core.state.watch_at = self._FIRST_LOOK

    def is_stuck(self) -> bool:
        s, threads = self._core.state, self._core.threads
        if not self._turns or s.idle < self._idle:
            self._seen, self._circling = set(), set()
            self._turns = self._TURNS_IN_A_LOOK * s.live
        self._turns, self._idle, thread = self._turns - 1, s.idle, threads[s.thread_id]
        stack = ctypes.string_at(
            thread.stack_pointer, thread.stack + layout.STACK_BYTES - thread.stack_pointer
        )
        if (snapshot := (thread.id, hash(stack))) in self._seen:
            self._circling.add(thread.id)
        self._seen.add(snapshot)
        if not self._turns:
            s.watch_at = min(2 * s.idle, self._LIMIT)
        is_circling = len(self._circling) > s.ready_count and all(
            t.id in self._circling for t in threads if t.status == Status.READY
        )
        return is_circling or s.idle >= self._LIMIT
