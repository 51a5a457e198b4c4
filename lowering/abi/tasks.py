"""libomp's tasks, dependences and task reductions. A leading `ptr i32` is the ident and the thread id."""

from enum import IntEnum, IntFlag

from lowering.abi.signature import signature

TASK_FIELDS = ("ptr", "ptr", "i32", "ptr", "ptr")
"""How every task begins: shared variables, routine, part, destructor, and a word for the priority."""
DESTRUCTOR_FIELD = 3
PRIORITY_FIELD = 4

TARGET_ROUTINE = "omp-target-task"
"""An attribute of the routine of a task that a `nowait` directive for a device makes, for the checker."""

ALLOCATION_ALIGNMENT = 64
"""Tasks and the copies of task reductions start on a cache line."""

TASKS_FOR_EACH_THREAD = 10
"""What libomp makes of a taskloop with neither `grainsize` nor `num_tasks`."""


class TaskFlag(IntFlag):
    TIED = 0x01
    FINAL = 0x02
    RUNS_AT_ONCE = 0x04
    HAS_DESTRUCTOR = 0x08
    HAS_PRIORITY = 0x20
    DETACHABLE = 0x40


class DependenceKind(IntEnum):
    IN = 0x1
    OUT = 0x3
    INOUT = 0x3
    MUTEXINOUTSET = 0x4
    INOUTSET = 0x8
    ALL_MEMORY = 0x80


class TaskloopSchedule(IntEnum):
    NONE = 0
    GRAINSIZE = 1
    NUM_TASKS = 2


DEPENDENCE_FIELDS = ("ptr", "i64", "i8")
"""Address, length and kind. Dependences match by address alone."""

REDUCTION_FIELDS = ("ptr", "ptr", "i64", "ptr", "ptr", "ptr", "i32")
"""Key, context, size of a copy, `init(copy, context)`, `fini(copy)`, `combine(key, copy)` and flags."""
LAZY_COPIES = 0x1

TASK_ALLOC = signature("__kmpc_omp_task_alloc", "ptr", "ptr i32 i32 i64 i64 ptr")
"""Flags, size of the task, size of a separate block for shared variables, and the routine."""
TARGET_TASK_ALLOC = signature("__kmpc_omp_target_task_alloc", "ptr", "ptr i32 i32 i64 i64 ptr i64")
"""The same and a device, which is unused. One of libomp's hidden helper threads will run the task."""
TASK = signature("__kmpc_omp_task", "i32", "ptr i32 ptr")
TASK_WITH_DEPENDENCES = signature("__kmpc_omp_task_with_deps", "i32", "ptr i32 ptr i32 ptr i32 ptr")
BEGIN_UNDEFERRED = signature("__kmpc_omp_task_begin_if0", "void", "ptr i32 ptr")
END_UNDEFERRED = signature("__kmpc_omp_task_complete_if0", "void", "ptr i32 ptr")
COMPLETION_EVENT = signature("__kmpc_task_allow_completion_event", "ptr", "ptr i32 ptr")
IN_EXPLICIT_TASK = signature("omp_in_explicit_task", "i32")
QUERIES = frozenset(("omp_in_final", IN_EXPLICIT_TASK.name))
HAS_QUEUES = signature("__kmpc_omp_has_task_team", "i8", "i32")
"""Whether the thread had task queues when the running explicit task was created."""

TASKLOOP = signature("__kmpc_taskloop", "void", "ptr i32 ptr i32 ptr ptr i64 i32 i32 i64 ptr")
"""Pattern, `if`, where its bounds lie, step, `nogroup`, kind and value of the schedule, copier."""
TASKWAIT = signature("__kmpc_omp_taskwait", "i32", "ptr i32")
WAIT_FOR_DEPENDENCES = signature("__kmpc_omp_taskwait_deps_51", "void", "ptr i32 i32 ptr i32 ptr i32")
TASKYIELD = signature("__kmpc_omp_taskyield", "i32", "ptr i32 i32")
TASKGROUP = signature("__kmpc_taskgroup", "void", "ptr i32")
END_TASKGROUP = signature("__kmpc_end_taskgroup", "void", "ptr i32")

REDUCTION_INIT = signature("__kmpc_taskred_init", "ptr", "i32 i32 ptr")
REDUCTION_COPY = signature("__kmpc_task_reduction_get_th_data", "ptr", "i32 ptr ptr")
"""The running thread's copy for a key or for an address in any copy. In a team of one, the key itself."""

ALIGNED_ALLOC = signature("aligned_alloc", "ptr", "i64 i64")
