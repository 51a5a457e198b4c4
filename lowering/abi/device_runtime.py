"""The part of LLVM 22's device ABI that other compilers' kernels use, and that our lowering does not emit."""

from enum import IntEnum

from lowering.abi.signature import signature
from lowering.abi.targets import NVPTX

WARP_SIZE = NVPTX.warp_size
MAX_BLOCK_THREADS = 1024

STACK_BYTES, HEAP_BYTES = 8 << 10, 256 << 20
"""For each thread beyond its fixed frames, and for all. The driver's own defaults are 1 KB and 8 MB."""
STACK_VARIABLE, HEAP_VARIABLE = "LIBOMPTARGET_STACK_SIZE", "LIBOMPTARGET_HEAP_SIZE"
STACK_LIMIT = "__omp_stack_bytes"
"""An i64 in our PTX. It starts as the stack that the kernels want, and the host writes what they have."""

DEVICE_ENVIRONMENT = "__omp_rtl_device_environment"
"""A variable of the runtime that the host may fill in."""
DEVICE_ENVIRONMENT_FIELDS = {
    "debug_kind": "i32",
    "devices": "i32",
    "device": "i32",
    "dynamic_shared_bytes": "i32",
    "clock_frequency": "i64",
    "indirect_calls": "i64",
    "indirect_call_count": "i64",
    "parallelism": "i64",
}
INDIRECT_CALL_FIELDS = {"host": "ptr", "device": "ptr"}
"""`indirect_calls` points to these, in the order of the host's addresses."""
INDIRECT_CALL_LOOKUP = signature("__llvm_omp_indirect_call_lookup", "ptr", "ptr")

TEAM_SETTINGS = "__omp_team_settings"
"""Ours. If kernels ask for or set the device's default grid, this variable holds it. 0 is no default."""
TEAM_SETTINGS_FIELDS = {"teams": "i32", "threads": "i32"}

CONSTRUCTORS_KERNEL = "nvptx$device$init"
"""Has no parameters. The host runs it on one thread, once the module is loaded."""
CONSTRUCTOR_LIST_VARIABLES = ("__init_array_object_all_0", "__init_array_start", "__init_array_end")
"""Pointers that libomptarget reads and writes before it runs that kernel."""

SIZED_HEAP_PREFIX = "__omp_sized_"
ALIGNMENT_TRAIT = 2
COPYPRIVATE = "__kmpc_copyprivate"


class HardwareBarrier(IntEnum):
    ALIGNED = 0
    REGION = 7
    """Counted to the size of a parallel region's team."""
    STATE_MACHINE = 8
    """Between a generic kernel's main thread and its workers."""


STATIC_CHUNKED_SCHEDULES = (33, 91, 93)
"""Of threads, of teams, and of both. Any other static schedule gives one chunk to each."""
ORDERED_SCHEDULES = range(65, 73)
SCHEDULE_KIND_MASK = (1 << 29) - 1
"""Removes the monotonic and nonmonotonic modifiers."""

KERNEL_PARALLEL = signature("__kmpc_kernel_parallel", "i1", "ptr")
KERNEL_END_PARALLEL = signature("__kmpc_kernel_end_parallel", "void")
VPRINTF = signature("vprintf", "i32", "ptr ptr")
"""CUDA's: the second argument holds the values, each aligned to its size."""
PRINTF = signature("printf", "i32", "ptr ...")
ASSERT_FAILED = signature("__assertfail", "void", "ptr ptr i32 ptr i64")
"""CUDA's: the message, file, line, function and the size of a character."""

# What the kernel optimizer's guards and state machines call.
HARDWARE_THREAD_ID = signature("__kmpc_get_hardware_thread_id_in_block", "i32")
HARDWARE_BLOCK_SIZE = signature("__kmpc_get_hardware_num_threads_in_block", "i32")
BARRIER_SPMD = signature("__kmpc_barrier_simple_spmd", "void", "ptr i32", convergent=True)
BARRIER_GENERIC = signature("__kmpc_barrier_simple_generic", "void", "ptr i32", convergent=True)
WRAPPER = signature("", "void", "i16 i32")
"""What workers call to enter a parallel region: with 0 and their thread id."""
