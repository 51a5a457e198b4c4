"""Running one call from its words, and raising what it has left."""

import ctypes
import signal
import threading
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

from lowering.execution.device import Launch
from lowering.execution.jit.compiled import Compiled
from lowering.execution.jit.loading import Loaded
from lowering.execution.jit.native import routines
from lowering.execution.jit.record import ExceptionClasses, Failure
from lowering.execution.jit.sessions import Session, turns_at
from lowering.execution.settings import RunSettings
from lowering.support.diagnostics import LoweringError
from lowering.support.isolation.signals import postponed

Words: TypeAlias = bytes | int
"""The arguments, or their address."""


class CheckError(LoweringError):
    """With `check=True`, the virtual GPU found faults during a call. Each is one of the `diagnostics`."""


class Runner:
    launches: tuple[Launch, ...] = ()

    def __init__(self, compiled: Compiled, symbols: Mapping[str, Any], classes: ExceptionClasses) -> None:
        self.compiled, self.symbols, self.classes = compiled, dict(symbols), classes

    def run(self, name: str, words: Words, results: int, arrays: Sequence[NDArray[Any]] = ()) -> None:
        raise NotImplementedError

    def direct_entry(self, name: str) -> Any:
        """The `ENTRY` of a function that native code can run without `run`, or None."""
        return None

    def error(self, failure: Failure) -> BaseException:
        if failure.site < 0:
            return KeyboardInterrupt()
        return self.compiled.sites[int(failure.site) - 1].error(failure.values, self.classes)

    def _load(self, session: Session | None) -> Loaded:
        addresses = {name: _address_of(name, each) for name, each in self.symbols.items()}
        return Loaded(self.compiled, addresses, session)


class HostRunner(Runner):
    """Calls may overlap."""

    def __init__(self, compiled: Compiled, symbols: Mapping[str, Any], classes: ExceptionClasses) -> None:
        super().__init__(compiled, symbols, classes)
        self._loaded = self._load(None)
        self._running, self._counting = 0, threading.Lock()

    def direct_entry(self, name: str) -> Any:
        is_direct = not (self._loaded.uses_layer or self.compiled.host.leaves_tasks)
        return self._loaded.entries[name] if is_direct else None

    def run(self, name: str, words: Words, results: int, arrays: Sequence[NDArray[Any]] = ()) -> None:
        failures, failure, may_stop = self._loaded.failures, Failure(), _stops_at_ctrl_c()
        with self._counting:
            self._running += 1
        try:
            routines().run(ctypes.byref(self._loaded.entries[name]), words, results, failure, may_stop)
        finally:
            with self._counting:
                self._running -= 1
                shared = failures.shared if self._running else failures.take_shared()
        if failures.errors:
            error, failures.errors[:] = failures.errors[0], []
            raise error
        if failure.site or shared.site:
            raise self.error(failure if failure.site else shared)


class DeviceRunner(Runner):
    """One call at a time has the device, so that launches and faults are its own."""

    def __init__(self, compiled: Compiled, symbols: Mapping[str, Any], classes: ExceptionClasses) -> None:
        super().__init__(compiled, symbols, classes)
        self._settings = RunSettings(compiled.device, compiled.check, ignored=compiled.ignored)
        turns = turns_at(self._settings)
        with turns.lock:
            self._loaded = self._load(turns.session())

    def run(self, name: str, words: Words, results: int, arrays: Sequence[NDArray[Any]] = ()) -> None:
        turns = turns_at(self._settings)
        with turns.lock:
            if (session := turns.session()) is not self._loaded.session:
                self._loaded = self._load(session)
            failures, had_data = self._loaded.failures, turns.kept is session
            before = session.mappings()
            failure = self._run_on(session, self._loaded, name, words, results, arrays)
            errors, failures.errors[:] = [*failures.errors, *session.errors], []
            # The device may still map this call's arrays, and the next call would take them for its own.
            session.is_over = bool(errors or session.findings)
            if not session.is_over:
                session.watch(arrays)
                if failure.site:
                    session.drop_strays(before)
            turns.kept = session if session.has_data and not session.is_over else None
            if error := self._first_error(failure, errors, session):
                if had_data and session.is_over:
                    error.add_note(
                        "The device starts afresh, without the data that earlier calls left on it."
                    )
                raise error

    def _run_on(
        self, session: Session, loaded: Loaded, name: str, words: Words, results: int, arrays: Sequence[Any]
    ) -> Failure:
        failures, launches, may_stop = loaded.failures, list[Launch](), _stops_at_ctrl_c()

        def launched(launch: Launch) -> None:
            launches.append(launch)
            failures.collect_from_device()

        outer, session.on_launch = session.on_launch, launched
        try:
            with postponed(failures.stop), session.lending(arrays), session.checking(arrays):
                routines().run(ctypes.byref(loaded.entries[name]), words, results, Failure(), may_stop)
        finally:
            session.on_launch, self.launches, failure = outer, tuple(launches), failures.take_shared()
        return failure

    def _first_error(
        self, failure: Failure, errors: list[BaseException], session: Session
    ) -> BaseException | None:
        if failure.site > 0:  # It came first, and the checker may object to how the threads left.
            return self.error(failure)
        first = errors[0] if errors else LoweringError()
        if session.findings and isinstance(first, LoweringError):
            return CheckError(*dict.fromkeys([*session.findings, *first.diagnostics]))
        return first if errors else self.error(failure) if failure.site else None


def _stops_at_ctrl_c() -> bool:
    """Another handler may not raise, and the call would then return with its work half done."""
    is_main = threading.current_thread() is threading.main_thread()
    return is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler


def _address_of(name: str, given: Any) -> int:
    """Of a number, a `ctypes` function, or a compiled function of ours or of Numba's."""
    try:
        if isinstance(given, str | bytes):
            raise ctypes.ArgumentError
        return ctypes.cast(getattr(given, "address", given), ctypes.c_void_p).value or 0
    except ctypes.ArgumentError:
        raise TypeError(
            f"the symbol '{name}' needs an address or a ctypes function, not {type(given).__name__}"
        ) from None
