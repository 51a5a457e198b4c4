"""The offloading layer of the process that a program runs in.

An executable for the virtual GPU starts Python inside itself, and each of its files with device code calls
`attach`. For a bundle it is the other way round: `worker` is Python, and loads the program.
"""

import ctypes
import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, NoReturn, Self

from lowering.abi import watch
from lowering.abi.carried import DevicePart
from lowering.abi.common import GLOBAL_THREAD_NUM
from lowering.abi.device_runtime import VPRINTF
from lowering.execution.build.carried import parts_in
from lowering.execution.build.images import image_of
from lowering.execution.bundle import Code
from lowering.execution.device import Device, Launch
from lowering.execution.host_output import flush_fortran_output
from lowering.execution.journal import Journal
from lowering.execution.offload import records
from lowering.execution.offload.records import Entry
from lowering.execution.offload.runtime import Runtime, is_offloading_disabled
from lowering.execution.offload.symbols import Symbols
from lowering.execution.settings import FAILED, FOUND_A_FAULT, RunSettings
from lowering.support.diagnostics import Diagnostic, LoweringError
from lowering.support.installation import EMBEDDING_VARIABLE, embedding
from lowering.support.ranks import own_rank

if TYPE_CHECKING:
    from lowering.execution.checker.watch import HostWatch

_SETTINGS_VARIABLE = "OMP_LOWERING_RUN"
_SECONDS_TO_EXIT = 5
_Callback = ctypes.CFUNCTYPE(None)


def environment_for(settings: RunSettings, journal: str | None) -> dict[str, str]:
    """Makes a program, and any that it starts, run with these settings and with this installation."""
    python = {EMBEDDING_VARIABLE: text} if (text := embedding()) else {}
    return {**os.environ, **python, _SETTINGS_VARIABLE: json.dumps([vars(settings), journal])}


def attach(address: int, has_started_python: bool) -> None:
    """Called by the constructor of an executable or a shared library."""
    if has_started_python:
        leave_interrupts_alone()
    host = this_process()
    try:
        host.attach(_Attachment.at(address))
    except Exception as error:
        host.fail(error)


def leave_interrupts_alone() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


@cache
def this_process() -> "Host":
    settings, journal = json.loads(os.environ.get(_SETTINGS_VARIABLE) or "[null, null]")
    return Host(RunSettings(**settings) if settings else RunSettings("vgpu", record_launches=False), journal)


def open_device(settings: RunSettings, journal: str | None = None) -> Device:
    if settings.device == "cuda":
        from lowering.execution.cuda import CudaDevice

        return CudaDevice()
    try:
        from lowering.execution.vgpu import VirtualGpu
    except ImportError as error:
        raise LoweringError(f"the virtual GPU needs this package's dependencies: {error}") from None

    if settings.profile and journal:
        from lowering.execution.profile.gpu import ProfiledGpu

        return ProfiledGpu(settings, journal)
    return VirtualGpu(check=settings.check, schedule_seed=settings.schedule_seed, ignored=settings.ignored)


class _Attachment(NamedTuple):
    """What one linked file brings. `build.starter` lays it out."""

    entries: list[Entry]
    parts: list[DevicePart]
    libomp_function: int
    flush_function: int
    prepare_hook: int
    hooks: dict[str, int]
    watch_root: int

    @classmethod
    def at(cls, address: int) -> Self:
        first, last, start, stop, libomp, flush, prepare, listed = records.read_words(address, 8)
        names = records.read_text(listed).split()
        hooks = dict(zip(names, records.read_words(address + 64, len(names)), strict=True))
        parts = parts_in(ctypes.string_at(start, stop - start), _file_of(address))
        root = hooks.pop(watch.ROOT, 0)
        return cls(records.read_entries(first, last), parts, libomp, flush, prepare, hooks, root)

    @property
    def libomp(self) -> ctypes.CDLL:
        """A library that is loaded privately keeps its libomp out of the process's names."""
        is_global = hasattr(ctypes.CDLL(None), GLOBAL_THREAD_NUM.name)
        return ctypes.CDLL(None if is_global else _file_of(self.libomp_function))


def _file_of(address: int) -> str:
    described = (ctypes.c_char_p * 4)()
    ctypes.CDLL(None).dladdr(ctypes.c_void_p(address), described)
    return os.fsdecode(described[0] or b"")


class Host:
    def __init__(self, settings: RunSettings, journal: str | None) -> None:
        self.settings, self.journal = settings, journal
        self._journal: Journal | None = None
        self._device: Device | None = None
        self._runtime: Runtime | None = None
        self._symbols: Symbols | None = None
        self.watch: HostWatch | None = None
        self._waiting: list[_Attachment] = []
        self._parts: list[DevicePart] = []
        self._registered: set[Entry] = set()
        self._flush_functions: set[int] = set()
        self._reported = 0
        self._reporting, self._preparing = threading.RLock(), threading.RLock()
        self._prepare_callback = _Callback(self._prepare_or_fail)
        self._libc = ctypes.CDLL(None)

    def attach(self, attachment: _Attachment) -> None:
        """The files that are loaded before the first call share one image, as if they were linked as one."""
        with self._preparing:
            self._waiting.append(attachment)
            address = ctypes.cast(self._prepare_callback, ctypes.c_void_p).value
            records.write_word(attachment.prepare_hook, address or 0)
            if self.settings.watches_host:
                self.start(attachment.libomp)
                self.watch_host(attachment.watch_root, attachment.entries)

    def start(self, libomp: ctypes.CDLL) -> Symbols:
        if not self._symbols:
            self._journal = Journal(self.journal)
            if Code.needed_by(self.settings) and not is_offloading_disabled():
                self._device = open_device(self.settings, self.journal)
            self._runtime = Runtime([self._device] if self._device else [], libomp, self._launched)
            self._symbols = Symbols(self._runtime, self.fail, self._report_findings)
            if self._device and self.settings.watches_host:
                self._start_watch(self._runtime, self._symbols)
        return self._symbols

    def _start_watch(self, runtime: Runtime, symbols: Symbols) -> None:
        from lowering.execution.checker.session import start_checks
        from lowering.execution.checker.watch import HostWatch

        self.watch = HostWatch(symbols.address_for)
        if self.settings.check:
            start_checks(self.watch, runtime, self._prepare_or_fail)
        if self.settings.profile:
            from lowering.execution.profile.gpu import start_profile

            start_profile(self.watch, runtime)

    def watch_host(self, root: int, entries: Sequence[Entry]) -> None:
        """Switches a file's host code to its hooks. It may write `declare target` variables at once."""
        if self.watch and root:
            for entry in entries:
                self.watch.start_watching(entry.address, entry.size)
            self.watch.connect(root)

    @property
    def form(self) -> Code | None:
        """That of the code which the device loads; None without a device."""
        return Code.needed_by(self.settings) if self._device else None

    def register(self, code: bytes | None, entries: Sequence[Entry] = (), flush_function: int = 0) -> None:
        """Gives the device the code for `entries` and the waiting files; by default, their own."""
        assert self._runtime and self._symbols, "the layer has not started"
        runtime, waiting = self._runtime, self._waiting
        listed = dict.fromkeys((*entries, *(entry for each in waiting for entry in each.entries)))
        if self.form and (new := [entry for entry in listed if entry not in self._registered]):
            parts = [part for each in waiting for part in each.parts]
            runtime.register(
                code := code or image_of(parts, self.form, self._parts, self.settings.profile), new
            )
            self._parts += parts
            self._registered.update(new)
            if VPRINTF.name.encode() in code:
                self._flush_functions |= {flush_function, *(each.flush_function for each in waiting)} - {0}
                runtime.before_launch = lambda: flush_fortran_output(self._flush_functions, runtime.libomp)
        while waiting:
            attachment = waiting.pop()
            for name, hook in attachment.hooks.items():
                if name not in self._symbols.addresses:
                    raise LoweringError(f"this program needs a later omp-lowering, which has '{name}'")
                records.write_word(hook, self._symbols.addresses[name])
            records.write_word(attachment.prepare_hook, 0)

    def _prepare_or_fail(self) -> None:
        try:
            with self._preparing, _default_floating_point():
                if self._waiting:
                    self.start(self._waiting[0].libomp)
                    self.register(None)
        except Exception as error:
            self.fail(error)

    def fail(self, error: Exception) -> NoReturn:
        with self._reporting:  # Never released: of several threads that fail, the first ends the process.
            self._report_findings()
            if isinstance(error, LoweringError):
                told = self._device.findings if self._device else ()
                text = "\n".join(_rendered(problem) for problem in error.diagnostics if problem not in told)
            else:
                text = "".join(traceback.format_exception(error)).rstrip()
            (self._journal or Journal(self.journal)).failed(text)
            _tell(text)
            # Exit handlers flush the program's files, but libomp's can wait for the thread that runs them.
            signal.alarm(_SECONDS_TO_EXIT)
            self.exit(FOUND_A_FAULT if self._reported else FAILED)

    def exit(self, status: int) -> NoReturn:
        """Ends as a C program does. Python is not shut down, as other threads may still call into it."""
        if sys.stdout:
            sys.stdout.flush()
        self._libc.exit(status)
        raise AssertionError

    def _launched(self, launch: Launch) -> None:
        if self.settings.record_launches and self._journal:
            self._journal.launched(launch)

    def _report_findings(self) -> None:
        if not self._device or not self._journal or len(self._device.findings) == self._reported:
            return
        with self._reporting:
            for finding in self._device.findings[self._reported :]:
                self._reported += 1
                self._journal.found(text := _rendered(finding))
                _tell(text)


@contextmanager
def _default_floating_point() -> Iterator[None]:
    """The program's traps and rounding must not reach Python, nor Python's flags the program."""
    libm, saved = ctypes.CDLL("libm.so.6"), (ctypes.c_uint64 * 8)()
    libm.fegetenv(saved)
    libm.fesetenv(ctypes.c_void_p(-1))
    yield
    libm.fesetenv(saved)


def _rendered(problem: Diagnostic) -> str:
    rank = own_rank()
    return (problem if rank is None else replace(problem, message=f"rank {rank}: {problem.message}")).render()


def _tell(text: str) -> None:
    """In one write, so that ranks do not mix their lines."""
    if text and sys.stderr:
        sys.stderr.write(f"{text}\n")
        sys.stderr.flush()
