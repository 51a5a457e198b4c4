"""LLVM 22's device ABI: kernel environments and the device runtime's entry points."""

from enum import IntEnum
from typing import NamedTuple

from lowering.abi.signature import signature

KERNEL_PREFIX = "__omp_offloading_"
KERNEL_ENVIRONMENT_SUFFIX = "_kernel_environment"
DYNAMIC_ENVIRONMENT_SUFFIX = "_dynamic_environment"

RUNS_USER_CODE = -1
"""What `__kmpc_target_init` returns to the threads that run the kernel's body."""

DEFAULT_THREAD_LIMIT = 128

RUNTIME_FLAG_PREFIX = "__omp_rtl_"
"""Followed by the name of one of `omp.flags`, this is a constant that LLVM's device runtime reads."""


MAX_PARALLEL_ARGUMENTS = 16
"""The lowering passes a parallel region no more; further values travel in one record."""


class ExecutionMode(IntEnum):
    """The runtime tests only the `SPMD` bit."""

    BARE = 0
    GENERIC = 1
    SPMD = 2
    GENERIC_SPMD = 3
    SPMD_NO_LOOP = 6


class Configuration(NamedTuple):
    """The first field of a kernel environment. A maximum of 0 or less is no limit."""

    use_generic_state_machine: int
    may_nest: int
    mode: int
    min_threads: int = 1
    max_threads: int = -1
    min_teams: int = 1
    max_teams: int = -1
    reduction_data_size: int = 0
    reduction_buffer_length: int = 0


CONFIGURATION_FIELDS = ("i8", "i8", "i8", "i32", "i32", "i32", "i32", "i32", "i32")
KERNEL_ENVIRONMENT_FIELDS = (CONFIGURATION_FIELDS, "ptr", "ptr")
"""The configuration, an ident and the dynamic environment."""
DYNAMIC_ENVIRONMENT_FIELDS = ("i16",)

TARGET_INIT = signature("__kmpc_target_init", "i32", "ptr ptr", convergent=True)
TARGET_DEINIT = signature("__kmpc_target_deinit", "void", convergent=True)
PARALLEL = signature("__kmpc_parallel_60", "void", "ptr i32 i32 i32 i32 ptr ptr ptr i64 i32", convergent=True)
"""Ident, thread id, if, threads or -1, proc_bind or -1, region, wrapper, arguments, their count, strict."""
GET_SHARED_VARIABLES = signature("__kmpc_get_shared_variables", "void", "ptr")
ALLOC_SHARED = signature("__kmpc_alloc_shared", "ptr", "i64")
FREE_SHARED = signature("__kmpc_free_shared", "void", "ptr i64")
GET_WARP_SIZE = signature("__kmpc_get_warp_size", "i32")
SHUFFLE_32 = signature("__kmpc_shuffle_int32", "i32", "i32 i16 i16", convergent=True)
SHUFFLE_64 = signature("__kmpc_shuffle_int64", "i64", "i64 i16 i16", convergent=True)
"""The value, how many lanes further up to read it from, and the warp's width."""
