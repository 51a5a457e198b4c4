"""A device that all libraries of a process share, so that data on it lasts from one's call to another's."""

import os
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from numpy import ndarray
from numpy.typing import NDArray

from lowering.execution.device import Launch, Origin
from lowering.execution.hosting import open_device
from lowering.execution.jit.arrays import CudaArray, span_of
from lowering.execution.jit.host_runtime import open_libomp
from lowering.execution.offload.blocks import Block
from lowering.execution.offload.records import Entry
from lowering.execution.offload.runtime import Runtime
from lowering.execution.offload.symbols import Symbols
from lowering.execution.offload.table import Lifetime, Mapping
from lowering.execution.settings import RunSettings
from lowering.support.diagnostics import Diagnostic

if TYPE_CHECKING:
    from lowering.execution.checker.watch import HostWatch

_MOST_DEAD_IMAGES = 16


class Session:
    """The device is closed when no library has code on it, and no array has a copy there."""

    def __init__(self, settings: RunSettings) -> None:
        self.is_over = False
        self.on_launch: Callable[[Launch], None] = lambda _: None
        """The running call sets it."""
        own = weakref.proxy(self)
        libomp, self.device = open_libomp(), open_device(settings)
        weakref.finalize(self, self.device.close).atexit = False
        self.runtime = Runtime([self.device], libomp, lambda launch: own.on_launch(launch))
        self._gone = deque[Block]()
        """Host memory that has been freed. Finalizers add to it at any time, on any thread."""
        self._watched: dict[int, tuple[Block, Any]] = {}
        self._dead_images = 0
        self._with_variables = weakref.WeakSet[object]()
        self.errors: list[Exception] = []
        """Those of the checker itself."""
        self._host_watch = self._start_checks() if settings.check else None

    def _start_checks(self) -> "HostWatch":
        from lowering.execution.checker.session import start_checks
        from lowering.execution.checker.watch import HostWatch

        self._callbacks = Symbols(self.runtime, self.errors.append)
        watch = HostWatch(self._callbacks.address_for)
        weakref.finalize(self, watch.close).atexit = False
        start_checks(watch, self.runtime)
        return watch

    def check_module(self, owner: object, record: int) -> None:
        """Switches on the hooks in a library's host code."""
        if watch := self._host_watch:
            weakref.finalize(owner, watch.remove_objects, watch.add_module(record)).atexit = False

    @contextmanager
    def checking(self, arrays: Sequence[NDArray[Any]]) -> Iterator[None]:
        """Tells the checker the extents of a call's arrays."""
        with ExitStack() as known:
            if watch := self._host_watch:
                spans = [span_of(whole) for whole in map(_whole, arrays) if whole.flags.owndata]
                watch.forget_losses(map(span_of, arrays))
                watch.add_objects(spans)
                known.callback(watch.remove_objects, spans)
            yield

    @property
    def findings(self) -> Sequence[Diagnostic]:
        return self.device.findings

    @property
    def has_data(self) -> bool:
        return any(mapping.lifetime is Lifetime.COUNTED for mapping in self._mappings())

    @property
    def is_cluttered(self) -> bool:
        """Images stay until the device closes. Whether it is time for that, and nothing would be lost."""
        return self._dead_images > _MOST_DEAD_IMAGES and not self._with_variables and not self.has_data

    def register(self, owner: object, code: bytes, entries: Sequence[Entry], has_variables: bool) -> None:
        self.forget_freed()
        if has_variables:
            self._with_variables.add(owner)
        if code:
            self.runtime.register(code, entries)
            blocks = [Block(entry.address, entry.size) for entry in entries if entry.size]
            weakref.finalize(owner, self._bury, blocks).atexit = False

    def _bury(self, variables: list[Block]) -> None:
        self._dead_images += 1
        self._gone.extend(variables)

    def forget_freed(self) -> None:
        """Or whatever comes to lie at the same address would be taken for present."""
        while self._gone:
            block = self._gone.popleft()
            for accelerator in self.runtime.accelerators:
                for mapping in accelerator.data.table.overlapping(block):
                    accelerator.observer.unmapping(mapping)
                    accelerator.data.table.remove(mapping)
                    if mapping.lifetime is Lifetime.COUNTED:
                        self.device.free(mapping.address - mapping.padding)

    def watch(self, arrays: Sequence[NDArray[Any]]) -> None:
        """After a call, which may have left any of these on the device, or taken earlier ones off."""
        for key, (block, keeper) in list(self._watched.items()):
            if not self._is_present(block):
                del self._watched[key]
                if isinstance(keeper, weakref.finalize):
                    keeper.detach()
        for array in map(_whole, arrays) if self.has_data else ():
            span = span_of(array)
            if span.start not in self._watched and self._is_present(block := Block(span.start, len(span))):
                # Nothing tells when another library frees its memory, so that is kept alive instead.
                keeper = weakref.finalize(array, self._free_later, block) if array.flags.owndata else array
                self._watched[span.start] = block, keeper

    def mappings(self) -> set[Mapping]:
        return {each for each in self._mappings() if each.lifetime is Lifetime.COUNTED}

    def drop_strays(self, before: set[Mapping]) -> None:
        """After an exception: the call's own memory is gone, but it has not come to take that off."""
        for mapping in self.mappings() - before:
            block = Block(mapping.begin, mapping.end - mapping.begin)
            if not any(block.meets(watched) for watched, _ in list(self._watched.values())):
                self._gone.append(block)
        self.forget_freed()

    def _free_later(self, block: Block) -> None:
        self._gone.append(block)
        self._watched.pop(block.begin, None)

    @contextmanager
    def lending(self, arrays: Sequence[NDArray[Any]]) -> Iterator[None]:
        """Arrays that are in the device's memory count as present, at their own addresses."""
        theirs = [array for array in arrays if isinstance(array, CudaArray) and array.size]
        if theirs and not (self.runtime.accelerators and self.runtime.libomp.omp_get_default_device() == 0):
            raise TypeError("an array is in a GPU's memory, but target regions would run on the host")
        device: Any = self.device
        for stream in {array.stream for array in theirs} - {None}:
            device.call("cuStreamSynchronize", stream)
        with ExitStack() as loans:
            for start, stop in _joined(sorted((span.start, span.stop) for span in map(span_of, theirs))):
                table = self.runtime.accelerators[0].data.table
                table.add(mapping := Mapping(start, stop, start, Origin(host=start), Lifetime.ASSOCIATED))
                loans.callback(table.remove, mapping)
            yield

    def _mappings(self) -> Iterator[Mapping]:
        return (mapping for accelerator in self.runtime.accelerators for mapping in accelerator.data.table)

    def _is_present(self, block: Block) -> bool:
        return any(each.data.table.overlapping(block) for each in self.runtime.accelerators)


class Turns:
    """Whoever holds the `lock` has the device."""

    def __init__(self, settings: RunSettings) -> None:
        self.lock = threading.RLock()
        self._settings = settings
        self._latest: Callable[[], Session | None] = lambda: None
        self.kept: Session | None = None
        """One that has data, though it may have no library."""

    def session(self) -> Session:
        latest = self._latest()
        if latest and not latest.is_over:
            latest.forget_freed()
            latest.is_over = latest.is_cluttered
        if not latest or latest.is_over:
            latest, self.kept = Session(self._settings), None
            self._latest = weakref.ref(latest)
        return latest


_creating = threading.Lock()


def turns_at(settings: RunSettings) -> Turns:
    with _creating:
        return _turns(os.getpid(), settings)


@cache
def _turns(process: int, settings: RunSettings) -> Turns:
    return Turns(settings)


def _whole(array: NDArray[Any]) -> NDArray[Any]:
    """That which it is a view of."""
    while isinstance(array.base, ndarray):
        array = array.base
    return array


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    joined = spans[:1]
    for start, stop in spans[1:]:
        if start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(stop, joined[-1][1])
        else:
            joined.append((start, stop))
    return joined
