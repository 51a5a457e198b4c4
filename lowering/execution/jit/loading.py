"""Host code in this process, joined to libomp, to the offloading layer and to its device."""

import ctypes
import weakref
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing

from lowering.abi import offload
from lowering.execution.build.loader import Loader, addresses_in
from lowering.execution.device import Launch
from lowering.execution.hosting import open_device
from lowering.execution.jit.callers import ENTRIES, HostCode, caller_of
from lowering.execution.jit.failures import Failures
from lowering.execution.jit.raising import state
from lowering.execution.libomp import find_libomp
from lowering.execution.offload import records
from lowering.execution.offload.memory import DeviceMemory
from lowering.execution.offload.runtime import Runtime
from lowering.execution.offload.symbols import Symbols
from lowering.execution.settings import RunSettings
from lowering.support.diagnostics import Diagnostic, LoweringError

# Unlike `PYFUNCTYPE`, this releases the GIL for the call.
Caller = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_char_p, ctypes.c_void_p)

_ENTRY_SIZE = records.layout(offload.ENTRY_FIELDS).size
_THREADPRIVATE = "__kmpc_threadprivate"


class Loaded:
    """The code is unloaded, and the device closed, when nothing refers to this any more."""

    def __init__(
        self,
        host: HostCode,
        device_code: bytes | None,
        functions: Sequence[str],
        settings: RunSettings,
        given: Mapping[str, int],
    ) -> None:
        failures = self.failures = Failures(host.sites)
        launches: list[Launch] = []
        self.launches = launches

        def launched(launch: Launch) -> None:
            launches.append(launch)
            failures.collect_from_device()

        try:
            libomp = ctypes.CDLL(find_libomp())
        except OSError as error:
            raise LoweringError(f"libomp cannot be loaded: {error}") from None
        with ExitStack() as resources:
            self._devices = [] if settings.device == "host" else [open_device(settings)]
            for device in self._devices:
                resources.callback(device.close)
            runtime = Runtime(self._devices, libomp, launched)
            self._symbols = Symbols(runtime, failures.stop if self._devices else failures.errors.append)
            imports = _resolve(host, {**self._symbols.addresses, **given}, libomp)
            words = [state.SHARED_WORD, *[state.KEY] * (not self._devices)] if host.may_fail else []
            loader = resources.enter_context(closing(Loader()))
            found = loader.load(host.object.code, imports, [ENTRIES, *words, *map(caller_of, functions)])
            failures.connect(found)
            self.callers = {name: Caller(found[caller_of(name)]) for name in functions}
            if device_code:
                addresses = (ctypes.c_uint64 * host.entry_count).from_address(found[ENTRIES])
                entries = [entry for at in addresses for entry in records.read_entries(at, at + _ENTRY_SIZE)]
                runtime.register(device_code, [*entries, failures.entry])
                if runtime.accelerators and state.SHARED_WORD.encode() in device_code:
                    word = DeviceMemory(runtime).mapped_pointer(failures.entry.address, 0)
                    failures.device_word = self._devices[0], word
            release = resources.pop_all().close
        if any(name.startswith(_THREADPRIVATE) for name in host.symbols):
            # libomp writes to the module's caches until the process ends, so the code is never unloaded.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(release))
        else:
            weakref.finalize(self, release).atexit = False

    @property
    def findings(self) -> list[Diagnostic]:
        return [finding for device in self._devices for finding in device.findings]


def _resolve(host: HostCode, known: Mapping[str, int], libomp: ctypes.CDLL) -> dict[str, int]:
    """libomp comes before the process, which may hold another OpenMP runtime."""
    found = {name: known[name] for name in host.symbols if name in known}
    for library in (libomp, ctypes.CDLL(None), ctypes.CDLL("libm.so.6")):
        found |= addresses_in(library, host.symbols - found.keys())
    if missing := [f"'{name}'" for name in sorted(host.symbols - found.keys() - host.object.names.weak)]:
        raise LoweringError(f"nothing defines {', '.join(missing)}: pass addresses to `jit` in `symbols`")
    return found
