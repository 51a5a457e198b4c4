"""The host runtime, libomp. A leading `ptr i32` is the ident and the thread id."""

from enum import IntEnum, IntFlag

from lowering.abi.signature import signature

MAX_FORK_ARGUMENTS = 15
"""What libomp's portable way of calling an outlined region can pass on."""


class Schedule(IntEnum):
    STATIC_CHUNKED = 33
    DYNAMIC = 35
    GUIDED = 36
    AUTO = 38
    STATIC = 41
    """Blocks that differ by one iteration at most, the larger first, like those that we compute in line."""


ORDERED_SCHEDULE_OFFSET = 32
MONOTONIC = 1 << 29
NONMONOTONIC = 1 << 30


class RunSchedule(IntEnum):
    """`omp_sched_t`."""

    STATIC = 1
    GUIDED = 3
    AUTO = 4


RUN_SCHEDULE_MONOTONIC = 1 << 31


class Cancellation(IntEnum):
    PARALLEL = 1
    LOOP = 2
    SECTIONS = 3
    TASKGROUP = 4


FORK_CALL = signature("__kmpc_fork_call", "void", "ptr i32 ptr ...")
FORK_TEAMS = signature("__kmpc_fork_teams", "void", "ptr i32 ptr ...")
PUSH_NUM_THREADS = signature("__kmpc_push_num_threads", "void", "ptr i32 i32")
PUSH_PROC_BIND = signature("__kmpc_push_proc_bind", "void", "ptr i32 i32")
PUSH_NUM_TEAMS = signature("__kmpc_push_num_teams_51", "void", "ptr i32 i32 i32 i32")
SERIALIZED_PARALLEL = signature("__kmpc_serialized_parallel", "void", "ptr i32")
END_SERIALIZED_PARALLEL = signature("__kmpc_end_serialized_parallel", "void", "ptr i32")

GET_MAX_THREADS = signature("omp_get_max_threads", "i32")
GET_LEVEL = signature("omp_get_level", "i32")
GET_ACTIVE_LEVEL = signature("omp_get_active_level", "i32")
GET_TEAM_SIZE = signature("omp_get_team_size", "i32", "i32")
IN_PARALLEL = signature("omp_in_parallel", "i32")
GET_SCHEDULE = signature("omp_get_schedule", "void", "ptr ptr")
SET_SCHEDULE = signature("omp_set_schedule", "void", "i32 i32")

TASK_SETTINGS = tuple(
    (signature(f"omp_get_{read}", type), signature(f"omp_set_{written}", "void", type))
    for read, written, type in (
        ("max_threads", "num_threads", "i32"),
        ("dynamic", "dynamic", "i32"),
        ("max_active_levels", "max_active_levels", "i32"),
        ("default_device", "default_device", "i32"),
        ("default_allocator", "default_allocator", "i64"),
    )
)
"""The routines that read and write each setting of a task, apart from its schedule."""

BARRIER_MASTER = signature("__kmpc_barrier_master", "i32", "ptr i32")
"""A barrier that lets only the first thread through, until that thread ends it. It meets ordinary ones."""
END_BARRIER_MASTER = signature("__kmpc_end_barrier_master", "void", "ptr i32")

DISPATCH_INIT = signature("__kmpc_dispatch_init_8u", "void", "ptr i32 i32 i64 i64 i64 i64")
DISPATCH_NEXT = signature("__kmpc_dispatch_next_8u", "i32", "ptr i32 ptr ptr ptr ptr")
DISPATCH_FINI = signature("__kmpc_dispatch_fini_8u", "void", "ptr i32")

CANCEL = signature("__kmpc_cancel", "i32", "ptr i32 i32")
CANCEL_BARRIER = signature("__kmpc_cancel_barrier", "i32", "ptr i32")
GET_CANCELLATION = signature("omp_get_cancellation", "i32")
CANCELLATION_STATUS = signature("kmp_get_cancellation_status", "i32", "i32")
"""Whether a request of this kind is active. `__kmpc_cancellationpoint` aborts if another kind is."""

SINGLE = signature("__kmpc_single", "i32", "ptr i32")
END_SINGLE = signature("__kmpc_end_single", "void", "ptr i32")
COPYPRIVATE = signature("__kmpc_copyprivate", "void", "ptr i32 i64 ptr ptr i32")
CRITICAL_WITH_HINT = signature("__kmpc_critical_with_hint", "void", "ptr i32 ptr i32")
THREADPRIVATE = signature("__kmpc_threadprivate_cached", "ptr", "ptr i32 ptr i64 ptr")
UNCACHED_THREADPRIVATE = signature("__kmpc_threadprivate", "ptr", "ptr i32 ptr i64")


class SyncHint(IntFlag):
    UNCONTENDED = 1
    CONTENDED = 2
    SPECULATIVE = 8


INIT_LOCK = signature("omp_init_lock", "void", "ptr")
INIT_LOCK_WITH_HINT = signature("omp_init_lock_with_hint", "void", "ptr i64")
SET_LOCK = signature("omp_set_lock", "void", "ptr")
UNSET_LOCK = signature("omp_unset_lock", "void", "ptr")
TEST_LOCK = signature("omp_test_lock", "i32", "ptr")
SPIN_LOCK_FREE = 3
"""The first `i32` of a lock or a critical name. Its low byte is the kind, and the rest the owner plus one."""
SPIN_LOCK_HELD_BY_US = -1 << 8 | SPIN_LOCK_FREE
"""No thread has this number, and libomp lets any thread release the lock."""

CONTROL_TOOL = signature("omp_control_tool", "i32", "i32 i32 ptr")
NO_TOOL = -2
"""Its result in a program without an OMPT tool, and before libomp has counted the processors."""
TOOL_STATE = ".omp.tool"
"""Our variable that keeps the answer: 0 until the program has asked, then `NO_TOOL` or 1."""

# For tools alone, since we share these loops, choose this thread and combine in line.
STATIC_INIT = signature("__kmpc_for_static_init_8u", "void", "ptr i32 i32 ptr ptr ptr ptr i64 i64")
"""Schedule; where the last flag, the bounds and the stride lie; step and chunk."""
LOOP_SCHEDULES, DISTRIBUTE_SCHEDULES = (34, 33), (92, 91)
"""Those that it takes, without a chunk size and with one."""
STATIC_FINI = signature("__kmpc_for_static_fini", "void", "ptr i32")
MASKED = signature("__kmpc_masked", "i32", "ptr i32 i32")
END_MASKED = signature("__kmpc_end_masked", "void", "ptr i32")
REDUCE = signature("__kmpc_reduce_nowait", "i32", "ptr i32 i32 i64 ptr ptr ptr")
"""Combines the data of five threads or more in pairs. Without data, it only takes the lock at the end."""
END_REDUCE = signature("__kmpc_end_reduce_nowait", "void", "ptr i32 ptr")

ORDERED = signature("__kmpc_ordered", "void", "ptr i32")
END_ORDERED = signature("__kmpc_end_ordered", "void", "ptr i32")
DOACROSS_INIT = signature("__kmpc_doacross_init", "void", "ptr i32 i32 ptr")
"""The last argument holds the first value, the last value and the step of each loop, as `i64`."""
DOACROSS_WAIT = signature("__kmpc_doacross_wait", "void", "ptr i32 ptr")
DOACROSS_POST = signature("__kmpc_doacross_post", "void", "ptr i32 ptr")
DOACROSS_FINI = signature("__kmpc_doacross_fini", "void", "ptr i32")

ALIGNED_ALLOC = signature("__kmpc_aligned_alloc", "ptr", "i32 i64 i64 ptr")
"""Thread id, alignment, size, allocator."""
FREE = signature("__kmpc_free", "void", "i32 ptr ptr")
"""Thread id, address, allocator."""
FORTRAN_INIT_ALLOCATOR = signature("omp_init_allocator_", "i64", "ptr ptr ptr")
DEFAULT_MEMORY_SPACE = 99
"""`omp_default_mem_space` in LLVM 22."""
DEFAULT_MEMORY_SPACE_VARIABLE = "omp_default_mem_space"
