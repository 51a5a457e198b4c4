"""What Clang's code does under a lock: atomics that no instruction fits, and initializing local statics."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.runtime import hardware, synchronization
from lowering.runtime.code import Code, Global, Value, routine
from lowering.runtime.library.strings import compare_bytes

_ATOMICS_LOCK = Global("__omp_atomics_lock", 4)

# A guard's first byte tells compiled code that the variable is ready. Its second word is our lock.
_GUARD_LOCK_OFFSET = 4


@contextmanager
def _atomically(f: Code) -> Iterator[None]:
    synchronization.take(f, f.address(_ATOMICS_LOCK), 1)
    yield
    synchronization.release(f, f.address(_ATOMICS_LOCK))


@routine("void", "i64 ptr ptr i32", name="__atomic_load")
def atomic_load(f: Code, size: Value, variable: Value, result: Value, order: Value) -> None:
    with _atomically(f):
        f.copy(result, variable, size)


@routine("void", "i64 ptr ptr i32", name="__atomic_store")
def atomic_store(f: Code, size: Value, variable: Value, value: Value, order: Value) -> None:
    with _atomically(f):
        f.copy(variable, value, size)


@routine("void", "i64 ptr ptr ptr i32", name="__atomic_exchange")
def atomic_exchange(f: Code, size: Value, variable: Value, value: Value, old: Value, order: Value) -> None:
    with _atomically(f), f.for_range(0, size) as index:  # `value` and `old` may be the same memory.
        before = variable.at("i8", index).get()
        variable.at("i8", index).set(value.at("i8", index).get())
        old.at("i8", index).set(before)


@routine("i1", "i64 ptr ptr ptr i32 i32", name="__atomic_compare_exchange")
def atomic_compare_exchange(f: Code, size: Value, variable: Value, expected: Value, *rest: Value) -> Value:
    with _atomically(f):
        is_equal = compare_bytes(f, variable, expected, size) == 0
        f.copy(is_equal.select(variable, expected), is_equal.select(rest[0], variable), size)
    return is_equal


@routine("i32", "ptr", name="__cxa_guard_acquire")
def guard_acquire(f: Code, guard: Value) -> int:
    synchronization.take(f, guard + _GUARD_LOCK_OFFSET, 1)
    f.return_if(guard.at("i8").get("monotonic") == 0, True)
    guard_abort(f, guard)
    return False


@routine("void", "ptr", name="__cxa_guard_release")
def guard_release(f: Code, guard: Value) -> None:
    hardware.device_fence(f)
    guard.at("i8").set(1, "monotonic")
    guard_abort(f, guard)


@routine("void", "ptr", name="__cxa_guard_abort")
def guard_abort(f: Code, guard: Value) -> None:
    synchronization.release(f, guard + _GUARD_LOCK_OFFSET)
