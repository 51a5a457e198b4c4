"""The process that a bundle's program runs in: it is a shared object here, beside the offloading layer."""

import ctypes
import json
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from lowering.abi import watch
from lowering.execution.bundle import LIBOMP, PROGRAM, Bundle
from lowering.execution.host_output import FLUSH_STANDARD_UNITS
from lowering.execution.hosting import Host, leave_interrupts_alone, this_process
from lowering.execution.offload import stubs
from lowering.execution.settings import RunSettings
from lowering.support.diagnostics import LoweringError
from lowering.support.installation import python_command


def command(bundle: Bundle, settings: RunSettings, journal: str | None = None) -> list[str]:
    """The command line that runs a bundle. The program's own arguments go after it."""
    return [*python_command(__name__), json.dumps([bundle.folder, vars(settings), journal])]


def main() -> NoReturn:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and a C program does not.
        signal.signal(number, signal.SIG_DFL)
    leave_interrupts_alone()
    host = this_process()
    folder, settings, host.journal = json.loads(sys.argv[1])
    host.settings = RunSettings(**settings)
    try:
        _run(host, Bundle.open(folder), sys.argv[2:])
    except Exception as error:
        host.fail(error)


def _run(host: Host, bundle: Bundle, arguments: Sequence[str]) -> NoReturn:
    symbols = host.start(_load(bundle.verified_path(LIBOMP)))
    program = _load(bundle.verified_path(PROGRAM))
    entries, flush = stubs.connect(program, symbols), getattr(program, FLUSH_STANDARD_UNITS, None)
    code = bundle.read(host.form) if host.form and (entries or host.form in bundle.checksums) else None
    host.watch_host(ctypes.cast(getattr(program, watch.ROOT, 0), ctypes.c_void_p).value or 0, entries)
    host.register(code, entries, ctypes.cast(flush or 0, ctypes.c_void_p).value or 0)
    words = [os.fsencode(word) for word in (bundle.name, *arguments)]
    vector = (ctypes.c_char_p * (len(words) + 1))(*words)
    main, environment = program.main, ctypes.c_void_p.in_dll(ctypes.CDLL(None), "environ")
    symbols.reset_floating_point()
    host.exit(main(len(words), vector, environment))


def _load(path: str) -> ctypes.CDLL:
    try:
        # Global, so that the program finds libomp, and libomp finds the program's count of devices.
        return ctypes.CDLL(path, ctypes.RTLD_GLOBAL)
    except OSError as error:
        raise LoweringError(f"cannot load the program: {error}") from None
