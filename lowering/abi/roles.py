"""What the functions of the device runtime, the C and Fortran libraries and LLVM do, by name."""

import re
from enum import Enum, auto
from types import MappingProxyType

from lowering.abi.fortran import LIBRARY_PREFIX


class Role(Enum):
    """What a call means to the kernel optimizer."""

    DEFINED = auto()
    """The module has the one definition that can run."""
    UNKNOWN = auto()
    AMENABLE = auto()
    """The user says that all threads may make this call in place of one."""
    INIT = auto()
    DEINIT = auto()
    FORK = auto()
    LOOP = auto()
    """Calls its second argument with an index and its third argument, any number of times."""
    DISPATCH = auto()
    """Part of a state machine, whose calls only repeat what the forks say."""
    TEAM_BARRIER = auto()
    BLOCK_BARRIER = auto()
    TEAMS_REDUCTION = auto()
    PARALLEL_REDUCTION = auto()
    UNIFORM = auto()
    """Touches no memory, and outside parallel regions gives every thread the same result."""
    ARGUMENT_MEMORY = auto()
    """Like `UNIFORM`, but may read and write numbers through its arguments."""
    THREAD_LIMIT = auto()
    """Like `UNIFORM`, but the result depends on how many threads were launched."""
    SETTER = auto()
    """Changes a setting of which each thread may have its own copy."""
    THREAD_ID = auto()
    HARDWARE = auto()
    """Depends on which hardware threads run it."""
    RUNTIME = auto()
    """Starts no parallel region; nothing else is known."""
    EFFECT = auto()
    """Has an effect, and any one thread can run it alone."""
    ALLOC_SHARED = auto()
    FREE_SHARED = auto()
    MALLOC = auto()
    FREE = auto()
    COPY = auto()
    FILL = auto()
    LIFETIME = auto()
    STACK = auto()


IS_SPMD = "__kmpc_is_spmd_exec_mode"
PARALLEL_LEVEL = "__kmpc_parallel_level"
BLOCK_THREADS = "__kmpc_get_hardware_num_threads_in_block"
BLOCK_COUNT = "__kmpc_get_hardware_num_blocks"
SERIALIZED_PARALLEL = "__kmpc_serialized_parallel"

FORK_IF, FORK_THREADS, FORK_REGION, FORK_WRAPPER, FORK_ARGUMENTS = 2, 3, 5, 6, 7
LOOP_BODY, LOOP_ARGUMENT = 1, 2

AMENABLE_ASSUMPTION = "ompx_spmd_amenable"
ALIGNED_BARRIER_ASSUMPTION = "ompx_aligned_barrier"
NO_PARALLELISM_ASSUMPTION = "omp_no_parallelism"
NO_OPENMP_ASSUMPTION = "omp_no_openmp"
NO_REGION_ASSUMPTIONS = frozenset(
    {NO_PARALLELISM_ASSUMPTION, NO_OPENMP_ASSUMPTION, "omp_no_openmp_constructs"}
)

INVARIANT_QUERIES = frozenset(
    """__kmpc_global_thread_num __kmpc_get_hardware_thread_id_in_block __kmpc_get_warp_size
    omp_get_thread_num omp_get_num_threads omp_get_team_num omp_get_num_teams omp_in_parallel omp_in_final
    omp_get_level omp_get_active_level omp_get_ancestor_thread_num omp_get_team_size omp_get_thread_limit
    omp_get_cancellation omp_get_supported_active_levels omp_get_proc_bind omp_get_num_places
    omp_get_partition_num_places omp_is_initial_device omp_get_device_num omp_get_num_procs
    omp_get_place_num""".split()  # noqa: SIM905
)
"""Equal arguments give equal results throughout one call of a function, unless it calls one of these:"""
CONTEXT_SWITCHES = frozenset(
    """__kmpc_serialized_parallel __kmpc_end_serialized_parallel __kmpc_omp_task_begin_if0
    __kmpc_omp_task_complete_if0 omp_pause_resource omp_pause_resource_all GOMP_parallel_start
    GOMP_parallel_end llvm.coro.suspend""".split()  # noqa: SIM905
)

_NAMES = {
    Role.INIT: "__kmpc_target_init",
    Role.DEINIT: "__kmpc_target_deinit",
    Role.FORK: "__kmpc_parallel_51 __kmpc_parallel_60",
    Role.DISPATCH: "__kmpc_kernel_parallel __kmpc_kernel_end_parallel",
    Role.TEAM_BARRIER: "__kmpc_barrier",
    Role.BLOCK_BARRIER: """__kmpc_barrier_simple_spmd __kmpc_aligned_barrier llvm.nvvm.barrier0
        llvm.nvvm.barrier.cta.sync.aligned.all llvm.amdgcn.s.barrier""",
    Role.TEAMS_REDUCTION: "__kmpc_nvptx_teams_reduce_nowait_v2",
    Role.PARALLEL_REDUCTION: "__kmpc_nvptx_parallel_reduce_nowait_v2",
    Role.UNIFORM: f"""{IS_SPMD} {PARALLEL_LEVEL} {BLOCK_COUNT} __kmpc_global_thread_num __kmpc_get_warp_size
        __kmpc_for_static_fini __kmpc_distribute_static_fini __kmpc_reduction_get_fixed_buffer
        omp_get_thread_num omp_get_num_threads omp_get_team_num omp_get_num_teams omp_in_parallel omp_in_final
        omp_get_level omp_get_active_level omp_get_ancestor_thread_num omp_get_team_size omp_get_cancellation
        omp_get_supported_active_levels omp_get_proc_bind omp_get_num_places omp_get_place_num
        omp_get_partition_num_places omp_is_initial_device omp_get_device_num omp_get_num_devices
        omp_get_initial_device omp_get_default_device omp_get_dynamic omp_get_nested omp_get_wtick
        omp_get_max_active_levels omp_get_max_task_priority omp_get_max_teams omp_get_default_allocator
        omp_in_explicit_task __ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc
        llvm.assume llvm.donothing llvm.experimental.noalias.scope.decl
        llvm.nvvm.read.ptx.sreg.warpsize""",
    Role.ARGUMENT_MEMORY: "omp_get_schedule",
    Role.THREAD_LIMIT: f"""{BLOCK_THREADS} omp_get_thread_limit omp_get_max_threads omp_get_num_procs
        omp_get_teams_thread_limit llvm.nvvm.read.ptx.sreg.ntid.x""",
    Role.SETTER: """omp_set_num_threads omp_set_dynamic omp_set_nested omp_set_max_active_levels
        omp_set_schedule omp_set_default_device omp_set_default_allocator""",
    Role.THREAD_ID: """__kmpc_get_hardware_thread_id_in_block llvm.nvvm.read.ptx.sreg.tid.x
        llvm.amdgcn.workitem.id.x""",
    Role.HARDWARE: """__kmpc_barrier_simple_generic __kmpc_warp_active_thread_mask
        __kmpc_is_generic_main_thread_id""",
    Role.EFFECT: """__kmpc_critical __kmpc_critical_with_hint __kmpc_end_critical __kmpc_flush __kmpc_single
        __kmpc_end_single __kmpc_master __kmpc_end_master __kmpc_masked __kmpc_end_masked __kmpc_ordered
        __kmpc_end_ordered __kmpc_omp_taskwait __kmpc_omp_taskyield __kmpc_taskgroup __kmpc_end_taskgroup
        __kmpc_alloc __kmpc_free omp_alloc omp_free omp_get_wtime omp_init_lock omp_destroy_lock omp_set_lock
        omp_unset_lock omp_test_lock omp_init_nest_lock omp_destroy_nest_lock omp_set_nest_lock
        omp_unset_nest_lock omp_test_nest_lock omp_aligned_alloc omp_calloc omp_aligned_calloc
        printf vprintf puts putchar __llvm_omp_vprintf abort exit __assert_fail
        __assertfail calloc realloc memcpy memmove memset memcmp strlen strcmp
        aligned_alloc posix_memalign omp_realloc __kmpc_aligned_alloc __kmpc_error fprintf fputs
        fputc putc fflush
        bcmp memchr strnlen strncmp strcpy strncpy strcat strncat strdup strchr strrchr strstr strspn strcspn
        strpbrk atoi atol atoll strtol strtoll strtoul strtoull __atomic_load __atomic_store __atomic_exchange
        __atomic_compare_exchange __cxa_guard_acquire __cxa_guard_release __cxa_guard_abort __cxa_atexit
        __cxa_throw_bad_array_new_length _ZSt9terminatev""",
    Role.ALLOC_SHARED: "__kmpc_alloc_shared",
    Role.FREE_SHARED: "__kmpc_free_shared",
    Role.MALLOC: "malloc",
    Role.FREE: "free",
}
_ROLES = MappingProxyType({name: role for role, names in _NAMES.items() for name in names.split()})

_PREFIXES = (
    (
        Role.LOOP,
        ("__kmpc_for_static_loop", "__kmpc_distribute_static_loop", "__kmpc_distribute_for_static_loop"),
    ),
    (Role.ARGUMENT_MEMORY, ("__kmpc_for_static_init", "__kmpc_distribute_static_init")),
    (Role.COPY, ("llvm.memcpy.", "llvm.memmove.")),
    (Role.FILL, ("llvm.memset.",)),
    (Role.LIFETIME, ("llvm.lifetime.",)),
    (Role.STACK, ("llvm.stacksave", "llvm.stackrestore")),
    (Role.UNIFORM, ("llvm.dbg.", "llvm.nvvm.read.ptx.sreg.ctaid", "llvm.nvvm.read.ptx.sreg.nctaid")),
    (Role.UNIFORM, ("llvm.amdgcn.workgroup.id",)),
    (
        Role.EFFECT,
        ("llvm.nvvm.membar", "llvm.nvvm.read.ptx.sreg.clock", "llvm.nvvm.read.ptx.sreg.globaltimer"),
    ),
    (Role.HARDWARE, ("llvm.nvvm.read.ptx.sreg.", "llvm.amdgcn.workitem.", "llvm.amdgcn.mbcnt")),
    (Role.HARDWARE, ("ompx_thread_id", "ompx_block_dim", "ompx_sync_block", "ompx_ballot", "ompx_shfl")),
    (
        Role.UNKNOWN,
        ("__kmpc_fork", "__kmpc_omp_task", "__kmpc_taskloop", "__kmpc_parallel", SERIALIZED_PARALLEL),
    ),
)

COMPLEX_ARITHMETIC = ("__divdc3", "__divsc3", "__muldc3", "__mulsc3")
_MATH = frozenset(
    """acos acosh asin asinh atan atan2 atanh cabs cacos cacosh casin casinh catan catanh cbrt ccos ccosh ceil
    cexp clog copysign cos cosh cpow csin csinh csqrt ctan ctanh erf erfc exp exp10 exp2 expm1 fabs fdim floor
    fma fmax fmin fmod frexp hypot ilogb j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb lrint
    lround modf nearbyint nextafter pow remainder remquo rint round scalbn sin sincos sinh sqrt tan tanh
    tgamma trunc y0 y1 yn abs labs llabs carg cproj isalnum isalpha isblank iscntrl isdigit isgraph islower
    isprint ispunct isspace isupper isxdigit tolower toupper""".split()  # noqa: SIM905
).union(COMPLEX_ARITHMETIC)
_MATH_PREFIXES = ("__nv_", "__ocml_")
_CXX_LIBRARY = re.compile(r"_Zn[wa]m|_Zd[la]Pv|_ZSt\d+__(throw_|glibcxx_assert_fail)")
"""`new`, `delete`, and what stands for throwing."""
_RUNTIME_PREFIXES = ("__kmpc_", "omp_")


def runtime_role(name: str) -> Role | None:
    """The role that a name has whether or not the module defines it."""
    if role := _ROLES.get(name):
        return role
    return next((role for role, prefixes in _PREFIXES if name.startswith(prefixes)), None)


def library_role(name: str, *, has_parallel_bindings: bool = False) -> Role | None:
    """The role of a function that the module only declares.

    Fortran's library calls finalizers and defined assignments; `has_parallel_bindings` says that one of
    those may need the whole team.
    """
    if name in _MATH or name.removesuffix("f") in _MATH or name.startswith(_MATH_PREFIXES):
        return Role.ARGUMENT_MEMORY
    if _CXX_LIBRARY.match(name):
        return Role.EFFECT
    if name.startswith(LIBRARY_PREFIX):
        return Role.UNKNOWN if has_parallel_bindings else Role.EFFECT
    return Role.RUNTIME if name.startswith(_RUNTIME_PREFIXES) else None
