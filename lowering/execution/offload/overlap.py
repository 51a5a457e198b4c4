"""Kernels that run beside each other, and beside copies, on a device that can do several things at once."""

import os
import threading
from collections.abc import Sequence

from lowering.execution.device import Grid, Image, Launch, OverlappingImage


def can_overlap(image: Image) -> bool:
    """`nowait` regions run on other threads than the program's first, whose launches thus stay cheaper."""
    return threading.get_native_id() != os.getpid() and isinstance(image, OverlappingImage)


class RunningKernels:
    """Those whose host threads have let go of the device's lock. Hold that lock around any use."""

    def __init__(self, lock: "threading.RLock") -> None:
        self._lock = lock
        self._endings: set[threading.Event] = set()

    def run(self, image: Image, kernel: str, grid: Grid, arguments: Sequence[int]) -> Launch:
        """Other threads use the device meanwhile, so the kernel's maps must all have been counted."""
        assert isinstance(image, OverlappingImage)
        wait = image.start(kernel, grid, arguments)
        self._endings.add(ending := threading.Event())
        self._lock.release()
        try:
            return wait()
        finally:
            ending.set()
            self._lock.acquire()
            self._endings.remove(ending)

    def wait(self) -> None:
        for ending in self._endings:
            ending.wait()
