"""The process that a bundle's program runs in: it is a shared object here, beside the offloading layer."""

import ctypes
import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Sequence
from typing import NoReturn

from lowering.abi.device_runtime import VPRINTF
from lowering.execution.bundle import LIBOMP, PROGRAM, Bundle, Code
from lowering.execution.device import Device, Launch
from lowering.execution.host_output import flush_fortran_output
from lowering.execution.journal import Journal
from lowering.execution.offload import stubs
from lowering.execution.offload.runtime import Runtime, is_offloading_disabled
from lowering.execution.offload.symbols import Symbols
from lowering.execution.settings import FAILED, FOUND_A_FAULT, RunSettings
from lowering.support.diagnostics import LoweringError
from lowering.support.installation import python_command

_SECONDS_TO_EXIT = 5


def command(bundle: Bundle, settings: RunSettings, journal: str | None = None) -> list[str]:
    """The command line that runs a bundle. The program's own arguments go after it."""
    return [*python_command(__name__), json.dumps([bundle.folder, vars(settings), journal])]


def main() -> NoReturn:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and a C program does not.
        signal.signal(number, signal.SIG_DFL)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder, settings, journal = json.loads(sys.argv[1])
    worker = _Worker(RunSettings(**settings), Journal(journal))
    try:
        worker.run(Bundle.open(folder), sys.argv[2:])
    except Exception as error:
        worker.fail(error)


def open_device(settings: RunSettings) -> Device:
    if settings.device == "cuda":
        from lowering.execution.cuda import CudaDevice

        return CudaDevice()
    try:
        from lowering.execution.vgpu import VirtualGpu
    except ImportError as error:
        raise LoweringError(f"the virtual GPU needs this package's dependencies: {error}") from None

    return VirtualGpu(check=settings.check, schedule_seed=settings.schedule_seed)


class _Worker:
    def __init__(self, settings: RunSettings, journal: Journal) -> None:
        self._settings = settings
        self._journal = journal
        self._device: Device | None = None
        self._reported = 0
        self._reporting = threading.RLock()
        self._libc = ctypes.CDLL(None)

    def run(self, bundle: Bundle, arguments: Sequence[str]) -> NoReturn:
        form = Code.needed_by(self._settings)
        if form and not is_offloading_disabled():
            self._device = open_device(self._settings)
        libomp = _load(bundle.verified_path(LIBOMP))
        program = _load(bundle.verified_path(PROGRAM))
        runtime = Runtime([self._device] if self._device else [], libomp, self._launched)
        symbols = Symbols(runtime, self.fail, self._report_findings)
        entries = stubs.connect(program, symbols)
        if form and self._device and entries:
            runtime.register(code := bundle.read(form), entries)
            if VPRINTF.name.encode() in code:
                runtime.before_launch = lambda: flush_fortran_output(program, libomp)
        words = [os.fsencode(word) for word in (bundle.name, *arguments)]
        vector = (ctypes.c_char_p * (len(words) + 1))(*words)
        main, environment = program.main, ctypes.c_void_p.in_dll(self._libc, "environ")
        symbols.reset_floating_point()
        self._exit(main(len(words), vector, environment))

    def fail(self, error: Exception) -> NoReturn:
        with self._reporting:  # Never released: of several threads that fail, the first ends the process.
            self._report_findings()
            if isinstance(error, LoweringError):
                told = self._device.findings if self._device else ()
                text = "\n".join(problem.render() for problem in error.diagnostics if problem not in told)
            else:
                text = "".join(traceback.format_exception(error)).rstrip()
            self._journal.failed(text)
            if text:
                print(text, file=sys.stderr, flush=True)
            # Exit handlers flush the program's files, but libomp's can wait for the thread that runs them.
            signal.alarm(_SECONDS_TO_EXIT)
            self._exit(FOUND_A_FAULT if self._reported else FAILED)

    def _launched(self, launch: Launch) -> None:
        if self._settings.record_launches:
            self._journal.launched(launch)

    def _report_findings(self) -> None:
        if not self._device or len(self._device.findings) == self._reported:
            return
        with self._reporting:
            for finding in self._device.findings[self._reported :]:
                self._reported += 1
                self._journal.found(text := finding.render())
                print(text, file=sys.stderr, flush=True)

    def _exit(self, status: int) -> NoReturn:
        """Ends as a C program does. Python is not shut down, as other threads may still call into it."""
        sys.stdout.flush()
        self._libc.exit(status)
        raise AssertionError


def _load(path: str) -> ctypes.CDLL:
    try:
        # Global, so that the program finds libomp, and libomp finds the program's count of devices.
        return ctypes.CDLL(path, ctypes.RTLD_GLOBAL)
    except OSError as error:
        raise LoweringError(f"cannot load the program: {error}") from None
