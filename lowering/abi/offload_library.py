"""The rest of libomptarget's interface: what only user code and other compilers call."""

from lowering.abi.offload import DATA_BEGIN, TARGET_KERNEL
from lowering.abi.signature import signature

INITIAL_DEVICE = -1
"""As a device number in a routine of the specification: the host."""
INVALID_DEVICE = -2

LAUNCH_ENVIRONMENT_FIELDS = ("i32", "i32", "ptr")
"""Two counters and the buffer of a teams reduction."""
NO_LAUNCH_ENVIRONMENT = 2**64 - 1

DIMENSION_FIELDS = ("i64", "i64", "i64")
"""Offset, count and stride. A non-contiguous entry begins at `size` of these."""

DEPENDENCE_FIELDS = ("ptr", "i64", "i8")
"""What an `omp_depend_t` points at: an address, a length and the kind of dependence."""

_NOWAIT_PARAMETERS = " ".join(DATA_BEGIN.parameters) + " i32 ptr i32 ptr"
"""The compiler has already put these calls into a task, so the two lists of dependences are empty."""
DATA_BEGIN_NOWAIT = signature("__tgt_target_data_begin_nowait_mapper", "void", _NOWAIT_PARAMETERS)
DATA_END_NOWAIT = signature("__tgt_target_data_end_nowait_mapper", "void", _NOWAIT_PARAMETERS)
DATA_UPDATE_NOWAIT = signature("__tgt_target_data_update_nowait_mapper", "void", _NOWAIT_PARAMETERS)
TARGET_KERNEL_NOWAIT = signature(
    "__tgt_target_kernel_nowait", "i32", " ".join(TARGET_KERNEL.parameters) + " i32 ptr i32 ptr"
)

DEVICE_COUNT_HOOK = signature("__tgt_get_num_devices", "i32")
"""libomp looks this up to answer its own device queries."""
GET_NUM_DEVICES = signature("omp_get_num_devices", "i32")
GET_INITIAL_DEVICE = signature("omp_get_initial_device", "i32")
GET_DEVICE_NUM = signature("omp_get_device_num", "i32")

IS_PRESENT = signature("omp_target_is_present", "i32", "ptr i32")
IS_ACCESSIBLE = signature("omp_target_is_accessible", "i32", "ptr i64 i32")
GET_MAPPED_POINTER = signature("omp_get_mapped_ptr", "ptr", "ptr i32")
ASSOCIATE = signature("omp_target_associate_ptr", "i32", "ptr ptr i64 i64 i32")
DISASSOCIATE = signature("omp_target_disassociate_ptr", "i32", "ptr i32")

_MEMCPY = "ptr ptr i64 i64 i64 i32 i32"
_MEMCPY_RECT = "ptr ptr i64 i32 ptr ptr ptr ptr ptr i32 i32"
_MEMSET = "ptr i32 i64 i32"
_DEPENDENCES = " i32 ptr"
MEMCPY = signature("omp_target_memcpy", "i32", _MEMCPY)
MEMCPY_ASYNC = signature("omp_target_memcpy_async", "i32", _MEMCPY + _DEPENDENCES)
MEMCPY_RECT = signature("omp_target_memcpy_rect", "i32", _MEMCPY_RECT)
MEMCPY_RECT_ASYNC = signature("omp_target_memcpy_rect_async", "i32", _MEMCPY_RECT + _DEPENDENCES)
MEMSET = signature("omp_target_memset", "ptr", _MEMSET)
MEMSET_ASYNC = signature("omp_target_memset_async", "ptr", _MEMSET + _DEPENDENCES)

ALLOC_DEVICE = signature("llvm_omp_target_alloc_device", "ptr", "i64 i32")
FREE_DEVICE = signature("llvm_omp_target_free_device", "void", "ptr i32")
ALLOCS_FOR_BOTH = tuple(
    signature(f"llvm_omp_target_alloc_{kind}", "ptr", "i64 i32") for kind in ("host", "shared")
)
FREES_FOR_BOTH = tuple(
    signature(f"llvm_omp_target_free_{kind}", "void", "ptr i32") for kind in ("host", "shared")
)
"""libomp looks these up for its `llvm_omp_target_*_mem_alloc` allocators."""
LOCK_MEMORY = signature("llvm_omp_target_lock_mem", "ptr", "ptr i64 i32")
UNLOCK_MEMORY = signature("llvm_omp_target_unlock_mem", "void", "ptr i32")
DYNAMIC_SHARED = signature("llvm_omp_target_dynamic_shared_alloc", "ptr")
UID_OF_DEVICE = signature("omp_get_uid_from_device", "ptr", "i32")
DEVICE_OF_UID = signature("omp_get_device_from_uid", "i32", "ptr")
DUMP_MAPPINGS = signature("ompx_dump_mapping_tables", "void")

NO_INTEROP = "'interop' is not supported: these devices share no queue or context with other libraries"
INTEROP = (
    signature("__tgt_interop_init", "void", "ptr i32 ptr i32 i32 i32 ptr i32"),
    signature("__tgt_interop_use", "void", "ptr i32 ptr i32 i32 ptr i32"),
    signature("__tgt_interop_destroy", "void", "ptr i32 ptr i32 i32 ptr i32"),
)
"""Each starts with an ident."""
