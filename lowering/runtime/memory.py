"""Globalized variables, and the launch's dynamic shared memory."""

from lowering.abi import common, device
from lowering.abi.device_runtime import HEAP_VARIABLE
from lowering.abi.signature import signature
from lowering.abi.targets import AddressSpace
from lowering.runtime import state
from lowering.runtime.code import Code, Global, Routine, Value, implements
from lowering.runtime.library.failure import print_formatted

_STACK_BYTES = 1024
_ALIGNMENT = 16


def _stack(f: Code) -> Value:
    return state.shared(f, "stack", _STACK_BYTES)


def allocate_or_stop(f: Code, size: Value) -> Value:
    stop_without(f, memory := f.call(common.MALLOC, size.max(1)), size)
    return memory


def stop_without(f: Code, memory: Value, size: Value) -> None:
    with f.if_(memory == 0, unlikely=True):
        print_formatted(
            f, f"the device's heap has no room for %lld bytes: {HEAP_VARIABLE} sets its size\n", size
        )
        f.trap()


@implements(device.ALLOC_SHARED)
def alloc_shared(f: Code, size: Value) -> Value:
    """The main thread has a small stack in shared memory. All else comes from the heap."""
    with f.if_(state.is_main_thread(f)):
        team = state.team(f)
        used = team.stack_used
        end = used.to("i64") + (size + (_ALIGNMENT - 1) & -_ALIGNMENT)
        with f.if_(end.ult(_STACK_BYTES)):
            team.stack_used = end.to("i32")
            f.return_(_stack(f) + used)
    return allocate_or_stop(f, size)


@implements(device.FREE_SHARED)
def free_shared(f: Code, memory: Value, size: Value) -> None:
    offset = memory - _stack(f)
    with f.if_(offset.ult(_STACK_BYTES)):
        state.team(f).stack_used = offset.to("i32")
        f.return_()
    f.call(common.FREE, memory)


def _dynamic_shared(f: Code) -> Value:
    return f.address(Global("__omp_dynamic_shared", 0, AddressSpace.SHARED, "external"))


DYNAMIC_SHARED = tuple(
    Routine(signature(name, "ptr"), _dynamic_shared)
    for name in (
        "__kmpc_get_dynamic_shared",
        "llvm_omp_target_dynamic_shared_alloc",
        "llvm_omp_get_dynamic_shared",
    )
)
