"""OpenMP's queries and setters, and the entry points that have nothing to do on a GPU.

Flang's `omp_lib` binds to the C names, so Fortran needs no others.
"""

from functools import partial

from lowering.abi import common, device_runtime
from lowering.abi.signature import signature
from lowering.abi.targets import AddressSpace
from lowering.runtime import hardware, settings, state
from lowering.runtime.code import Code, Global, Operand, Record, Routine, Value, View, implements, routine
from lowering.runtime.code.function import Body

DEVICE_ENVIRONMENT = Record(**device_runtime.DEVICE_ENVIRONMENT_FIELDS)
ONLY_DEVICE = bytes(DEVICE_ENVIRONMENT.ctype(devices=1, clock_frequency=10**9))
"""The device environment until a host says otherwise."""

_SCHEDULE_STATIC = 1
_SCHEDULE_MONOTONIC = -(2**31)
_DEFAULT_ALLOCATOR = 1


def _environment(f: Code) -> View:
    name, size = device_runtime.DEVICE_ENVIRONMENT, DEVICE_ENVIRONMENT.size
    return DEVICE_ENVIRONMENT.at(
        f.address(Global(name, size, AddressSpace.CONSTANT, "weak protected", ONLY_DEVICE))
    )


def _thread_limit(f: Code) -> Value:
    return state.thread_limit(f, state.is_spmd(state.position(f).get()))


def _max_threads(f: Code) -> Value:
    chosen = settings.THREADS.get(f)
    return (chosen > 0).select(chosen, _thread_limit(f))


def _active_level(f: Code) -> Value:
    return (state.outer_team_size(state.position(f).get()) > 1).to("i32")


_QUERIES: dict[str, Body] = {
    common.GET_THREAD_NUM.name: state.thread_number,
    common.GET_NUM_THREADS.name: state.team_size,
    common.GET_TEAM_NUM.name: hardware.block,
    common.GET_NUM_TEAMS.name: hardware.grid_size,
    "omp_get_max_teams": hardware.grid_size,
    "omp_get_max_threads": _max_threads,
    "omp_get_thread_limit": _thread_limit,
    "omp_get_teams_thread_limit": _thread_limit,
    "omp_get_num_procs": hardware.block_size,
    "omp_get_level": lambda f: state.level(state.position(f).get()),
    "omp_get_active_level": _active_level,
    "omp_in_parallel": _active_level,
    "omp_get_dynamic": settings.IS_DYNAMIC.get,
    "omp_get_max_active_levels": lambda f: 1 - settings.FORBIDS_ACTIVE_LEVELS.get(f),
    "omp_get_default_device": settings.DEFAULT_DEVICE.get,
    "omp_get_num_devices": lambda f: _environment(f).devices,
    "omp_get_initial_device": lambda f: _environment(f).devices,
    "omp_get_device_num": lambda f: _environment(f).device,
    "__kmpc_get_hardware_thread_id_in_block": hardware.thread,
    "__kmpc_get_hardware_num_threads_in_block": hardware.block_size,
    "__kmpc_get_hardware_num_blocks": hardware.grid_size,
}
QUERIES = tuple(Routine(signature(name, "i32"), body) for name, body in _QUERIES.items())


def _fixed(name: str, result: str, parameters: str = "", answer: Operand = None) -> Routine:
    return Routine(signature(name, result, parameters), lambda *_: answer)


# A GPU has one active level, no places and no cancellation, and its tasks are never deferred.
FIXED = (
    _fixed("__kmpc_get_warp_size", "i32", answer=device_runtime.WARP_SIZE),
    _fixed("omp_get_supported_active_levels", "i32", answer=1),
    _fixed("omp_get_place_num", "i32", answer=-1),
    _fixed("omp_get_place_num_procs", "i32", "i32", 0),
    _fixed("omp_get_place_proc_ids", "void", "i32 ptr"),
    _fixed("omp_get_partition_place_nums", "void", "ptr"),
    _fixed("omp_get_wtick", "double", answer=1e-9),
    _fixed("omp_set_nested", "void", "i32"),
    *(_fixed(f"omp_{name}", "i32", answer=0) for name in ("is_initial_device", "in_final")),
    *(
        _fixed(f"omp_get_{name}", "i32", answer=0)
        for name in (
            "nested",
            "cancellation",
            "proc_bind",
            "num_places",
            "partition_num_places",
            "max_task_priority",
        )
    ),
    *(_fixed(f"omp_destroy_{name}", "void", "ptr") for name in ("lock", "nest_lock")),
    *(
        _fixed(f"__kmpc_{name}", "i32", "ptr i32 i32", 0)
        for name in ("cancel", "cancellationpoint", "omp_taskyield")
    ),
    *(
        _fixed(f"__kmpc_end_{name}", "void", "ptr i32")
        for name in ("master", "masked", "single", "ordered", "taskgroup")
    ),
    *(
        _fixed(f"__kmpc_{name}", "void", "ptr i32")
        for name in ("ordered", "taskgroup", "for_static_fini", "distribute_static_fini", "dispatch_deinit")
    ),
    _fixed("__kmpc_push_proc_bind", "void", "ptr i32 i32"),
    _fixed("__kmpc_push_num_teams", "void", "ptr i32 i32 i32"),
    _fixed("__kmpc_omp_taskwait", "i32", "ptr i32", 0),
    _fixed("__kmpc_omp_task_begin_if0", "void", "ptr i32 ptr"),
    _fixed("__kmpc_omp_wait_deps", "void", "ptr i32 i32 ptr i32 ptr"),
    _fixed("__kmpc_omp_taskwait_deps_51", "void", "ptr i32 i32 ptr i32 ptr i32"),
)


@implements(common.GLOBAL_THREAD_NUM)
def global_thread_num(f: Code, ident: Value) -> Value:
    return hardware.thread(f)


def _at_level(f: Code, level: Value, outermost: Value, elsewhere: int) -> Value:
    return level.ule(state.level(state.position(f).get())).select(
        (level == 1).select(outermost, elsewhere), -1
    )


@routine("i32", "i32", name="omp_get_ancestor_thread_num")
def get_ancestor_thread_num(f: Code, level: Value) -> Value:
    return _at_level(f, level, state.outer_thread_number(f, state.position(f).get()), 0)


@routine("i32", "i32", name="omp_get_team_size")
def get_team_size(f: Code, level: Value) -> Value:
    return _at_level(f, level, state.outer_team_size(state.position(f).get()), 1)


@routine("double", name="omp_get_wtime")
def get_wtime(f: Code) -> Value:
    return hardware.register(f, "globaltimer", "i64").to("double") * 1e-9


SETTERS = (
    Routine(signature("omp_set_num_threads", "void", "i32"), settings.THREADS.set),
    Routine(signature("omp_set_default_device", "void", "i32"), settings.DEFAULT_DEVICE.set),
)


@routine("void", "i32", name="omp_set_dynamic")
def set_dynamic(f: Code, is_dynamic: Value) -> None:
    settings.IS_DYNAMIC.set(f, is_dynamic != 0)


@routine("void", "i32", name="omp_set_max_active_levels")
def set_max_active_levels(f: Code, levels: Value) -> None:
    settings.FORBIDS_ACTIVE_LEVELS.set(f, levels == 0)


@routine("void", "i32 i32", name="omp_set_schedule")
def set_schedule(f: Code, kind: Value, chunk: Value) -> None:
    settings.SCHEDULE_AFTER_STATIC.set(f, (kind & ~_SCHEDULE_MONOTONIC) - _SCHEDULE_STATIC)
    settings.IS_MONOTONIC.set(f, kind & _SCHEDULE_MONOTONIC != 0)
    settings.CHUNK.set(f, chunk)


@routine("void", "ptr ptr", name="omp_get_schedule")
def get_schedule(f: Code, kind: Value, chunk: Value) -> None:
    modifier = settings.IS_MONOTONIC.get(f) * _SCHEDULE_MONOTONIC
    kind.at("i32").set(settings.SCHEDULE_AFTER_STATIC.get(f) + _SCHEDULE_STATIC | modifier)
    chunk.at("i32").set(settings.CHUNK.get(f))


@routine("void", "i64", name="omp_set_default_allocator")
def set_default_allocator(f: Code, allocator: Value) -> None:
    settings.ALLOCATOR_AFTER_DEFAULT.set(f, allocator - _DEFAULT_ALLOCATOR)


@routine("i64", name="omp_get_default_allocator")
def get_default_allocator(f: Code) -> Value:
    return settings.ALLOCATOR_AFTER_DEFAULT.get(f).to("i64") + _DEFAULT_ALLOCATOR


def _along(register: str, f: Code, dimension: Value) -> Value:
    x, y, z = (hardware.register(f, f"{register}.{axis}") for axis in "xyz")
    return (dimension == 0).select(x, (dimension == 1).select(y, z))


GRID_QUERIES = tuple(
    Routine(signature(f"ompx_{name}", "i32", "i32"), partial(_along, register))
    for name, register in (
        ("thread_id", "tid"),
        ("block_dim", "ntid"),
        ("block_id", "ctaid"),
        ("grid_dim", "nctaid"),
    )
)

BLOCK_BARRIERS = (
    Routine(signature("ompx_sync_block", "void", "i32"), lambda f, _: hardware.aligned_barrier(f)),
    Routine(signature("ompx_sync_block_acq_rel", "void"), hardware.aligned_barrier),
    Routine(
        signature("ompx_sync_block_divergent", "void", "i32"), lambda f, _: hardware.state_machine_barrier(f)
    ),
)


@implements(device_runtime.PRINTF)
def printf(f: Code, format: Value) -> Value:
    arguments = f.variable(None)
    f.call_named("llvm.va_start.p0", "void", arguments.address)
    return f.call(device_runtime.VPRINTF, format, arguments.get())


@routine("void", "ptr ptr i32 ptr", name="__assert_fail")
def assert_fail(f: Code, message: Value, file: Value, line: Value, function: Value) -> None:
    f.call(device_runtime.ASSERT_FAILED, message, file, line, function, 1)
    f.trap()
