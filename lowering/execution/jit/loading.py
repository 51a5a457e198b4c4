"""Host code in this process, joined to libomp, to the offloading layer and to its device."""

import ctypes
import weakref
from collections.abc import Mapping
from contextlib import ExitStack, closing

from lowering.abi import offload, watch
from lowering.execution.build.elf import read_names
from lowering.execution.build.loader import Loader, addresses_in
from lowering.execution.jit.compiled import ENTRIES, Compiled
from lowering.execution.jit.failures import VARIABLES, Failures, posix_key
from lowering.execution.jit.host_runtime import open_libomp
from lowering.execution.jit.native.entering import ENTRY
from lowering.execution.jit.record import RECORD_KEY, SHARED_RECORD
from lowering.execution.jit.sessions import Session
from lowering.execution.offload import records
from lowering.execution.offload.memory import DeviceMemory
from lowering.execution.offload.runtime import Runtime
from lowering.execution.offload.symbols import Symbols, signatures
from lowering.support.diagnostics import LoweringError

_ENTRY_SIZE = records.layout(offload.ENTRY_FIELDS).size
_THREADPRIVATE = "__kmpc_threadprivate"


class Loaded:
    """The code is unloaded when nothing refers to this any more. Host code has no `session`."""

    def __init__(self, compiled: Compiled, given: Mapping[str, int], session: Session | None) -> None:
        host, failures = compiled.host, Failures()
        self.failures, self.session = failures, session
        runtime = session.runtime if session else Runtime([], open_libomp())
        self._symbols = None
        if any(each.name in host.symbols for each in signatures()):
            self._symbols = Symbols(runtime, failures.stop if session else failures.errors.append)
        names, layer = read_names(host.object, "the code"), self._symbols.addresses if self._symbols else {}
        imports = _resolve(set(host.symbols), names.weak, {**layer, **given}, runtime.libomp)
        with ExitStack() as resources:
            loader = resources.enter_context(closing(Loader()))
            exports = [ENTRIES, *(VARIABLES & names.defined), *(each.caller for each in compiled.callable)]
            exports += names.defined & {watch.MODULE}
            found = loader.load(host.object, imports, exports)
            failures.connect(found)
            if session and watch.MODULE in found:
                session.check_module(self, found[watch.MODULE])
            if session:
                self._register(compiled, session, found[ENTRIES])
            release = resources.pop_all().close
        self.entries = {
            each.name: ENTRY.ctype(
                caller=found[each.caller],
                alarm=failures.alarm,
                shared=ctypes.addressof(failures.shared) if session else 0,
                key=posix_key(RECORD_KEY),
                is_interruptible=each.symbol in host.interruptible,
            )
            for each in compiled.callable
        }
        if any(name.startswith(_THREADPRIVATE) for name in host.symbols):
            # libomp writes to the module's caches until the process ends, so the code is never unloaded.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(release))
        else:
            weakref.finalize(self, release).atexit = False

    @property
    def uses_layer(self) -> bool:
        return self._symbols is not None

    def _register(self, compiled: Compiled, session: Session, table: int) -> None:
        addresses = (ctypes.c_uint64 * compiled.host.entry_count).from_address(table)
        entries = [entry for at in addresses for entry in records.read_entries(at, at + _ENTRY_SIZE)]
        may_fail = SHARED_RECORD.encode() in compiled.device_code
        entries += [self.failures.entry] * may_fail
        session.register(self, compiled.device_code, entries, compiled.has_variables)
        if session.runtime.accelerators and may_fail:
            address = DeviceMemory(session.runtime).mapped_pointer(self.failures.entry.address, 0)
            self.failures.on_device = session.device, address


def _resolve(
    wanted: set[str], weak: frozenset[str], known: Mapping[str, int], libomp: ctypes.CDLL
) -> dict[str, int]:
    """libomp comes before the process, which may hold another OpenMP runtime."""
    found = {name: known[name] for name in wanted if name in known}
    for library in (libomp, ctypes.CDLL(None), ctypes.CDLL("libm.so.6")):
        found |= addresses_in(library, wanted - found.keys())
    if missing := [f"'{name}'" for name in sorted(wanted - found.keys() - weak)]:
        raise LoweringError(f"nothing defines {', '.join(missing)}: pass addresses to `jit` in `symbols`")
    return found
