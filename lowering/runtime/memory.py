"""Globalized variables, OpenMP's allocators, and the tasks of Clang's kernels, which run at once."""

from lowering.abi import common, device
from lowering.abi.device_runtime import HEAP_VARIABLE
from lowering.abi.signature import signature
from lowering.abi.targets import AddressSpace
from lowering.runtime import state
from lowering.runtime.code import Code, Global, Record, Routine, Value, implements, routine
from lowering.runtime.library.failure import print_formatted

_STACK_BYTES = 1024
_ALIGNMENT = 16

_HEADER = Record(start="ptr", size="i64")
"""Lies just below what an allocator gives out."""
_TASK = Record(shared="ptr", entry="ptr")


def _stack(f: Code) -> Value:
    return state.shared(f, "stack", _STACK_BYTES)


def allocate_or_stop(f: Code, size: Value) -> Value:
    memory = f.call(common.MALLOC, size.max(1))
    with f.if_(memory == 0, unlikely=True):
        print_formatted(
            f, f"the device's heap has no room for %lld bytes: {HEAP_VARIABLE} sets its size\n", size
        )
        f.trap()
    return memory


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


@routine("ptr", "i64 i64 i64", name="omp_aligned_alloc")
def aligned_alloc(f: Code, alignment: Value, size: Value, allocator: Value) -> Value:
    """Every allocator draws on the device's heap."""
    f.return_if(size <= 0, None)
    alignment = alignment.max(_ALIGNMENT)
    start = f.call(common.MALLOC, size + alignment)
    f.return_if(start == 0, None)
    memory = start + (alignment - (start.to("i64") & alignment - 1))
    _HEADER.at(memory, -1).assign(start=start, size=size)
    return memory


@routine("ptr", "i64 i64", name="omp_alloc")
def alloc(f: Code, size: Value, allocator: Value) -> Value:
    return aligned_alloc(f, 1, size, allocator)


@routine("ptr", "i64 i64 i64 i64", name="omp_aligned_calloc")
def aligned_calloc(f: Code, alignment: Value, count: Value, size: Value, allocator: Value) -> Value:
    memory = aligned_alloc(f, alignment, count * size, allocator)
    with f.if_(memory != 0):
        f.fill(memory, 0, count * size)
    return memory


@routine("ptr", "i64 i64 i64", name="omp_calloc")
def calloc(f: Code, count: Value, size: Value, allocator: Value) -> Value:
    return aligned_calloc(f, 1, count, size, allocator)


@routine("void", "ptr i64", name="omp_free")
def free(f: Code, memory: Value, allocator: Value) -> None:
    with f.if_(memory != 0):
        f.call(common.FREE, _HEADER.at(memory, -1).start)


@routine("ptr", "ptr i64 i64 i64", name="omp_realloc")
def realloc(f: Code, old: Value, size: Value, allocator: Value, old_allocator: Value) -> Value:
    memory = alloc(f, size, allocator)
    with f.if_((memory != 0) & (old != 0)):
        f.copy(memory, old, size.min(_HEADER.at(old, -1).size))
    with f.if_((memory != 0) | (size == 0)):
        free(f, old, old_allocator)
    return memory


@routine("ptr", "i32 i64 ptr", name="__kmpc_alloc")
def directive_alloc(f: Code, thread: Value, size: Value, allocator: Value) -> Value:
    return alloc(f, size, 0)


@routine("ptr", "i32 i64 i64 ptr", name="__kmpc_aligned_alloc")
def directive_aligned_alloc(f: Code, thread: Value, alignment: Value, size: Value, allocator: Value) -> Value:
    return aligned_alloc(f, alignment, size, 0)


@routine("void", "i32 ptr ptr", name="__kmpc_free")
def directive_free(f: Code, thread: Value, memory: Value, allocator: Value) -> None:
    free(f, memory, 0)


@routine("ptr", "ptr i32 i32 i64 i64 ptr", name="__kmpc_omp_task_alloc")
def task_alloc(f: Code, *parameters: Value) -> Value:
    _, _, _, size, shared_size, entry = parameters
    size = size + 7 & -8
    task = allocate_or_stop(f, size + shared_size)
    _TASK.at(task).assign(shared=task + size, entry=entry)
    return task


def _run_task(f: Code, ident: Value, thread: Value, task: Value, *_: Value) -> int:
    f.call_pointer(_TASK.at(task).entry, "i32", thread, task)
    f.call(common.FREE, task)
    return 0


TASK_STARTERS = (
    Routine(signature("__kmpc_omp_task", "i32", "ptr i32 ptr"), _run_task),
    Routine(signature("__kmpc_omp_task_with_deps", "i32", "ptr i32 ptr i32 ptr i32 ptr"), _run_task),
)


@routine("void", "ptr i32 ptr", name="__kmpc_omp_task_complete_if0")
def complete_undeferred_task(f: Code, ident: Value, thread: Value, task: Value) -> None:
    f.call(common.FREE, task)
