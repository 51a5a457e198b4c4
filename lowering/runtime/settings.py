"""The control variables that a kernel can change. One word for each thread holds them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.runtime import hardware, state
from lowering.runtime.code import Code, Place, Value


class Setting(NamedTuple):
    """Bits of the word. All start as 0."""

    shift: int
    width: int

    def get(self, f: Code) -> Value:
        return (current(f).lshr(self.shift) & (1 << self.width) - 1).to("i32")

    def set(self, f: Code, value: Value) -> None:
        """Clamps the value to what the bits hold."""
        largest = (1 << self.width) - 1
        bits = value.to("i64").max(0).min(largest) << self.shift
        adopt(f, current(f) & ~(largest << self.shift) | bits)


THREADS = Setting(0, 11)
IS_DYNAMIC = Setting(11, 1)
FORBIDS_ACTIVE_LEVELS = Setting(12, 1)
SCHEDULE_AFTER_STATIC = Setting(13, 2)
IS_MONOTONIC = Setting(15, 1)
CHUNK = Setting(16, 31)
DEFAULT_DEVICE = Setting(47, 8)
ALLOCATOR_AFTER_DEFAULT = Setting(55, 8)

SETTERS = frozenset(
    f"omp_set_{name}"
    for name in (
        "num_threads",
        "dynamic",
        "max_active_levels",
        "schedule",
        "default_device",
        "default_allocator",
    )
)


def _word(f: Code, thread: Value) -> Place:
    return state.shared(f, "settings", 8 * MAX_BLOCK_THREADS).at("i64", thread)


def of_thread(f: Code, thread: Value) -> Value:
    return _word(f, thread).get() if state.needs(f).changes_settings else f.constant(0, "i64")


def current(f: Code) -> Value:
    return of_thread(f, hardware.thread(f))


def adopt(f: Code, word: Value | int) -> None:
    if state.needs(f).changes_settings:
        _word(f, hardware.thread(f)).set(word)


@contextmanager
def restored(f: Code) -> Iterator[None]:
    """What a region sets ends with it."""
    word = current(f)
    yield
    adopt(f, word)
