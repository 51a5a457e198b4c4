"""Python's side of the hooks in host code, for the checker and the profile."""

import ctypes
import json
import threading
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from lowering.abi import watch
from lowering.abi.signature import Signature, signature
from lowering.execution.build.elf import read_names
from lowering.execution.build.loader import Loader
from lowering.execution.checker.native import guards, objects, state, transfers
from lowering.execution.checker.native.state import GUARD, STATE, Question, Touch
from lowering.execution.device import DeviceError
from lowering.execution.offload import records
from lowering.execution.vgpu import image_key
from lowering.execution.vgpu.core import Reservation
from lowering.execution.vgpu.engine import marks
from lowering.runtime.code import Record, Routine
from lowering.support.cache import cached, digest_of_sources
from lowering.support.diagnostics import SourceLocation

Callbacks = Callable[[Signature, Callable[..., int | None]], int]
"""Gives the address of a C function that calls a Python one."""
OnTouch = Callable[[int, int, Touch, SourceLocation | None], None]
"""Takes the start and size of the access, its kind, and its statement."""

_MODULE = Record(**watch.MODULE_FIELDS)
_TAKE_MODULE = signature("take_module", "void", "ptr")
_C_TYPES: dict[str, Any] = {
    "void": None,
    "i1": ctypes.c_bool,
    "i32": ctypes.c_int32,
    "i64": ctypes.c_int64,
    "ptr": ctypes.c_void_p,
}


@cache
def _machine_code() -> bytes:
    def build() -> bytes:
        from lowering.execution.checker.native.build import machine_code  # It loads LLVM.

        return machine_code()

    return cached(
        "watch", image_key()[:16] + digest_of_sources(["execution/checker/native/*.py"])[:16], build
    )


class Guard:
    """Calls back for the host's accesses to a range, until it is cancelled."""

    def __init__(self, owner: "HostWatch", start: int, size: int, touches: Touch, on_touch: OnTouch) -> None:
        self._owner, self.start, self.size, self.touches, self.on_touch = (
            owner,
            start,
            size,
            touches,
            on_touch,
        )
        self.index: int | None = None

    def cancel(self) -> None:
        self._owner.remove_guard(self)


class HostWatch:
    def __init__(self, callbacks: Callbacks) -> None:
        self._loader, self._table = Loader(), Reservation(8 * marks.CHUNKS)
        code = _machine_code()
        exported = (name for name in read_names(code, "the hooks").defined if name.startswith(state.PREFIX))
        self._symbols = self._loader.load(code, {}, exported)
        self._functions: dict[Routine, Any] = {}
        self.state = STATE.ctype.from_address(self._symbols[state.STATE_SYMBOL])
        self.state.marks, self.state.ask = self._table.start, callbacks(state.ASK, self._answer)
        self._libc = ctypes.CDLL(None)
        self._libc.pthread_getspecific.restype = ctypes.c_uint64
        if self._libc.pthread_key_create(ctypes.byref(self.state, STATE.offsets["task_key"]), None):
            raise DeviceError("the checker cannot follow more programs in this process")
        self._hooks = (ctypes.c_uint64 * len(watch.HOOKS))(
            *(self._symbols[state.PREFIX + h.name] for h in watch.HOOKS)
        )
        self._take_module = callbacks(_TAKE_MODULE, lambda module: len(self.add_module(module)))
        self.answers: dict[Question, Callable[..., int | None]] = {Question.GUARD: self._touched}
        """Each takes the site and the question's details."""
        self._first_sites = [0]
        self._modules: list[tuple[list[str], list[Any]]] = [([], [None])]
        """The files and the sites of each. Site 0 is unknown."""
        self.is_closed = False
        self._guards: list[Guard | None] = []
        self._lock = threading.RLock()

    def connect(self, root: int) -> None:
        """Switches on the modules that have announced themselves there, and those that will."""
        records.write_word(root, self._take_module)
        while module := records.read_word(root + 8):
            records.write_word(root + 8, records.read_word(module))
            self.add_module(module)

    def add_module(self, address: int) -> list[range]:
        """Switches it on, and gives the addresses of its variables."""
        module = _MODULE.ctype.from_address(address)
        files, sites = json.loads(ctypes.string_at(module.description))
        with self._lock:
            module.first_site = self._first_sites[-1] + len(self._modules[-1][1])
            if module.first_site + len(sites) > marks.LAST_SITE:
                raise DeviceError(
                    f"the checker cannot follow more than {marks.LAST_SITE} places in host code"
                )
            self._modules.append((files, sites))
            self._first_sites.append(module.first_site)
        words = records.read_words(module.variables, 2 * module.variable_count)
        variables = [range(start, start + size) for start, size in zip(words[::2], words[1::2], strict=True)]
        self.add_objects(variables)
        self.forget_losses(variables)
        module.hooks = ctypes.addressof(self._hooks)
        return variables

    def add_objects(self, spans: Iterable[range]) -> None:
        for span in spans:
            self.call(objects.add_object, span.start, len(span), False, 0)

    def forget_losses(self, spans: Iterable[range]) -> None:
        """For memory whose past the hooks have not seen."""
        for span in spans:
            self.call(transfers.forget_losses, span.start, len(span))

    def remove_objects(self, spans: Iterable[range]) -> None:
        for span in () if self.is_closed else spans:
            self.call(objects.remove_objects, span.start, span.stop)

    def call(self, routine: Routine, *arguments: int) -> Any:
        if routine not in self._functions:
            types = (_C_TYPES[each] for each in (routine.signature.result, *routine.signature.parameters))
            self._functions[routine] = ctypes.CFUNCTYPE(*types)(self._symbols[routine.name])
        return self._functions[routine](*arguments)

    def start_watching(self, start: int, size: int) -> None:
        if not self.call(state.start_watching, start, size):
            raise DeviceError("the checker has run out of memory")

    def location(self, site: int) -> SourceLocation | None:
        module = bisect_right(self._first_sites, site) - 1
        files, sites = self._modules[module]
        place = sites[site - self._first_sites[module]]
        return SourceLocation(files[place[0]], *place[1:]) if place else None

    @property
    def loop(self) -> SourceLocation | None:
        """The loop around the running directive: the outermost one of the nearest procedure that has any."""
        return self.location(self.state.loop)

    @property
    def running_task(self) -> int:
        """A number that no other running task has."""
        return int(self._libc.pthread_getspecific(self.state.task_key)) or threading.get_ident()

    def object_at(self, address: int, *, is_mapping: bool = False) -> Any:
        """The `OBJECT` record of the variable or allocation around an address, or None."""
        found = objects.OBJECT.ctype()
        return found if self.call(objects.find_object, address, is_mapping, ctypes.addressof(found)) else None

    def guard(self, start: int, size: int, touches: Touch, on_touch: OnTouch) -> Guard:
        """Beyond `MOST_GUARDS` at once, the guard hears nothing and its `index` is None."""
        guard = Guard(self, start, size, touches, on_touch)
        self.start_watching(start, size)
        with self._lock:
            index = self._guards.index(None) if None in self._guards else len(self._guards)
            if index < state.MOST_GUARDS:
                self._guards[index : index + 1], guard.index = [guard], index
                record = self._guard_record(index)
                record.start, record.end, record.touches = start, start + size, touches
                self.state.guard_count = len(self._guards)
                self.call(guards.count_guard, start, size, touches, 1)
        return guard

    def remove_guard(self, guard: Guard) -> None:
        with self._lock:
            if guard.index is not None:
                self.call(guards.count_guard, guard.start, guard.size, guard.touches, -1)
                self._guard_record(guard.index).touches = 0
                self._guards[guard.index], guard.index = None, None
                while self._guards and self._guards[-1] is None:
                    self._guards.pop()
                self.state.guard_count = len(self._guards)

    def close(self) -> None:
        self.call(objects.remove_objects, 0, 2**63 - 1)
        self._libc.pthread_key_delete(self.state.task_key)
        while chunk := self.state.chunks:
            self.state.chunks = records.read_word(chunk + marks.LINK_OFFSET)
            self._libc.munmap(ctypes.c_void_p(chunk), ctypes.c_size_t(marks.CHUNK_SIZE))
        self._table.close()
        self._loader.close()
        self.is_closed = True

    def _guard_record(self, index: int) -> Any:
        return GUARD.ctype.from_buffer(self.state.guards, index * GUARD.size)

    def _answer(self, question: int, *details: int) -> int:
        answer = self.answers.get(Question(question))
        return (answer(*details) or 0) if answer else 0

    def _touched(self, site: int, index: int, start: int, size: int, how: int, *_: int) -> None:
        guard = next(iter(self._guards[index : index + 1]), None)
        if guard and guard.touches & how and guard.start < start + size and start < guard.start + guard.size:
            guard.on_touch(start, size, Touch(how), self.location(site))
