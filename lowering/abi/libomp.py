"""The host runtime, libomp. A leading `ptr i32` is the ident and the thread id."""

from enum import IntEnum

from lowering.abi.signature import signature

MAX_FORK_ARGUMENTS = 15
"""What libomp's portable way of calling an outlined region can pass on."""


class Schedule(IntEnum):
    STATIC_CHUNKED = 33
    STATIC = 34
    DYNAMIC = 35
    GUIDED = 36
    RUNTIME = 37
    AUTO = 38


ORDERED_SCHEDULE_OFFSET = 32
MONOTONIC = 1 << 29
NONMONOTONIC = 1 << 30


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

DISPATCH_INIT = signature("__kmpc_dispatch_init_8u", "void", "ptr i32 i32 i64 i64 i64 i64")
DISPATCH_NEXT = signature("__kmpc_dispatch_next_8u", "i32", "ptr i32 ptr ptr ptr ptr")
DISPATCH_FINI = signature("__kmpc_dispatch_fini_8u", "void", "ptr i32")

CANCEL = signature("__kmpc_cancel", "i32", "ptr i32 i32")
CANCELLATION_POINT = signature("__kmpc_cancellationpoint", "i32", "ptr i32 i32")
CANCEL_BARRIER = signature("__kmpc_cancel_barrier", "i32", "ptr i32")
