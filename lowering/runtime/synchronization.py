"""Barriers, locks, and the constructs that choose one thread."""

from lowering.abi import common
from lowering.abi.device_runtime import COPYPRIVATE, WARP_SIZE
from lowering.abi.signature import signature
from lowering.runtime import hardware, state, task_queue
from lowering.runtime.code import Code, Record, Routine, Value, implements, routine

_LONGEST_PAUSE_NANOSECONDS = 1024

NEST_LOCK = Record(owner="i32", depth="i32")
"""It fits the 8 bytes that a program gives a lock. An owner of 0 is nobody."""


@implements(common.BARRIER)
def barrier(f: Code, ident: Value, thread: Value) -> None:
    task_queue.wait_for_children(f)
    size = state.team_size(f)
    f.return_if(size == 1)
    with f.if_(size == hardware.block_size(f)):
        hardware.aligned_barrier(f)
        f.return_()
    with f.if_(size & WARP_SIZE - 1 == 0):
        hardware.counted_barrier(f, size)
        f.return_()
    software_barrier(f, size)


@routine("void", "i32", attributes=["noinline"])
def software_barrier(f: Code, size: Value) -> None:
    """Hardware barriers count whole warps, and a team may have any size."""
    team = state.team(f)
    arrived, generation = team.place("arrived"), team.place("generation")
    current = generation.get("monotonic")
    hardware.block_fence(f)
    with f.if_(arrived.update("add", 1, "monotonic") == size - 1):
        arrived.set(0, "monotonic")
        hardware.block_fence(f)
        generation.set(current + 1, "monotonic")
    with f.while_(lambda: generation.get("monotonic") == current):
        hardware.pause(f, 20)
    hardware.block_fence(f)


@routine("void", "ptr i32", name="__kmpc_barrier_simple_spmd")
def barrier_simple_spmd(f: Code, ident: Value, thread: Value) -> None:
    hardware.aligned_barrier(f)


@routine("void", "ptr i32", name="__kmpc_barrier_simple_generic")
def barrier_simple_generic(f: Code, ident: Value, thread: Value) -> None:
    hardware.state_machine_barrier(f)


@routine("i32", "ptr i32", name="__kmpc_cancel_barrier")
def cancel_barrier(f: Code, ident: Value, thread: Value) -> int:
    barrier(f, ident, thread)
    return False


@routine("void", "ptr", name="__kmpc_flush")
def flush(f: Code, ident: Value) -> None:
    f.fence("seq_cst", "device")


@routine("i32", "ptr i32 i32", name="__kmpc_masked")
def masked(f: Code, ident: Value, thread: Value, chosen: Value) -> Value:
    return (state.thread_number(f) == chosen).to("i32")


def _is_first_thread(f: Code, ident: Value, thread: Value) -> Value:
    return masked(f, ident, thread, 0)


FIRST_THREAD = tuple(
    Routine(signature(f"__kmpc_{name}", "i32", "ptr i32"), _is_first_thread) for name in ("master", "single")
)


@routine("void", "ptr i32 i64 ptr ptr i32", name=COPYPRIVATE)
def copyprivate(f: Code, *parameters: Value) -> None:
    """The list and its variables must not be on a stack: see `adapting.shared_locals`."""
    ident, thread, _, variables, copy, is_source = parameters
    f.return_if(state.team_size(f) == 1)
    source = state.shared(f, "copyprivate", 8).at("ptr")
    with f.if_(is_source != 0):
        source.set(variables)
    barrier(f, ident, thread)
    with f.if_(is_source == 0):
        f.call_pointer(copy, "void", variables, source.get())
    barrier(f, ident, thread)


def _try_to_take(f: Code, word: Value, owner: Value | int) -> Value:
    return word.at("i32").compare_exchange(0, owner, "monotonic") == 0


@routine("void", "ptr i32")
def take(f: Code, word: Value, owner: Value) -> None:
    """Excludes across the whole device. Lanes of a warp may contend: they are scheduled independently."""
    delay = f.variable(32, "i32")
    with f.while_(lambda: ~_try_to_take(f, word, owner)):
        hardware.pause(f, delay.get())
        delay.set((delay.get() * 2).min(_LONGEST_PAUSE_NANOSECONDS))
    hardware.device_fence(f)


def release(f: Code, word: Value) -> None:
    hardware.device_fence(f)
    word.at("i32").set(0, "monotonic")


@implements(common.CRITICAL)
def critical(f: Code, ident: Value, thread: Value, name: Value) -> None:
    take(f, name, 1)


@routine("void", "ptr i32 ptr i32", name="__kmpc_critical_with_hint")
def critical_with_hint(f: Code, ident: Value, thread: Value, name: Value, hint: Value) -> None:
    critical(f, ident, thread, name)


@implements(common.END_CRITICAL)
def end_critical(f: Code, ident: Value, thread: Value, name: Value) -> None:
    release(f, name)


def _initialize_lock(f: Code, lock: Value, *_: Value) -> None:
    NEST_LOCK.at(lock).assign(owner=0, depth=0)


LOCK_INITIALIZERS = tuple(
    Routine(signature(f"omp_init_{kind}{suffix}", "void", parameters), _initialize_lock)
    for kind in ("lock", "nest_lock")
    for suffix, parameters in (("", "ptr"), ("_with_hint", "ptr i32"))
)


@routine("void", "ptr", name="omp_set_lock")
def set_lock(f: Code, lock: Value) -> None:
    take(f, lock, 1)


@routine("void", "ptr", name="omp_unset_lock")
def unset_lock(f: Code, lock: Value) -> None:
    release(f, lock)


@routine("i32", "ptr", name="omp_test_lock")
def test_lock(f: Code, lock: Value) -> int:
    f.return_if(~_try_to_take(f, lock, 1), False)
    hardware.device_fence(f)
    return True


def _owner(f: Code) -> Value:
    """OpenMP's locks belong to one team, so this need not be unique in a grid of millions of blocks."""
    return (hardware.block(f) * hardware.block_size(f) + hardware.thread(f)) << 1 | 1


def _holds(f: Code, lock: Value) -> Value:
    return NEST_LOCK.at(lock).place("owner").get("monotonic") == _owner(f)


@routine("void", "ptr", name="omp_set_nest_lock")
def set_nest_lock(f: Code, lock: Value) -> None:
    with f.if_(~_holds(f, lock)):
        take(f, lock, _owner(f))
    NEST_LOCK.at(lock).place("depth").add(1)


@routine("void", "ptr", name="omp_unset_nest_lock")
def unset_nest_lock(f: Code, lock: Value) -> None:
    with f.if_(NEST_LOCK.at(lock).place("depth").add(-1) == 0):
        release(f, lock)


@routine("i32", "ptr", name="omp_test_nest_lock")
def test_nest_lock(f: Code, lock: Value) -> Value:
    with f.if_(~_holds(f, lock)):
        f.return_if(~_try_to_take(f, lock, _owner(f)), 0)
        hardware.device_fence(f)
    return NEST_LOCK.at(lock).place("depth").add(1)
