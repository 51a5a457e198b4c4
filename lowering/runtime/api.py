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
from lowering.runtime.library.failure import print_formatted

DEVICE_ENVIRONMENT = Record(**device_runtime.DEVICE_ENVIRONMENT_FIELDS)
ONLY_DEVICE = bytes(DEVICE_ENVIRONMENT.ctype(devices=1, clock_frequency=10**9))
"""The device environment until a host says otherwise."""

_TEAM_SETTINGS = Record(**device_runtime.TEAM_SETTINGS_FIELDS)
_INDIRECT_CALL = Record(**device_runtime.INDIRECT_CALL_FIELDS)
_IDENT = Record(
    **dict(zip(("reserved", "flags", "unused", "length", "source"), common.IDENT_FIELDS, strict=True))
)

_NO_TOOL, _REFUSED = -2, 1
_FATAL = 2
_LONGEST_PLACE = 256
_SCHEDULE_STATIC = 1
_SCHEDULE_MONOTONIC = -(2**31)


def _environment(f: Code) -> View:
    name, size = device_runtime.DEVICE_ENVIRONMENT, DEVICE_ENVIRONMENT.size
    return DEVICE_ENVIRONMENT.at(
        f.address(Global(name, size, AddressSpace.CONSTANT, "weak protected", ONLY_DEVICE))
    )


def _thread_limit(f: Code) -> Value:
    return state.thread_limit(f, state.is_spmd(state.position(f).get()))


def _team_settings(f: Code) -> View:
    name, size = device_runtime.TEAM_SETTINGS, _TEAM_SETTINGS.size
    return _TEAM_SETTINGS.at(f.address(Global(name, size, AddressSpace.GLOBAL, "weak protected")))


def _teams_thread_limit(f: Code) -> Value:
    chosen = _team_settings(f).threads
    return (chosen > 0).select(chosen, _thread_limit(f))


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
    "omp_get_max_teams": lambda f: _team_settings(f).teams,
    "omp_get_max_threads": _max_threads,
    "omp_get_thread_limit": _thread_limit,
    "omp_get_teams_thread_limit": _teams_thread_limit,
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


# A GPU has one active level, and no places, cancellation or tool.
FIXED = (
    _fixed("__kmpc_get_warp_size", "i32", answer=device_runtime.WARP_SIZE),
    _fixed("omp_get_supported_active_levels", "i32", answer=1),
    _fixed("omp_get_place_num", "i32", answer=-1),
    _fixed("omp_get_place_num_procs", "i32", "i32", 0),
    _fixed("omp_get_place_proc_ids", "void", "i32 ptr"),
    _fixed("omp_get_partition_place_nums", "void", "ptr"),
    _fixed("omp_get_wtick", "double", answer=1e-9),
    _fixed("omp_set_nested", "void", "i32"),
    _fixed("omp_is_initial_device", "i32", answer=0),
    _fixed("omp_control_tool", "i32", "i32 i32 ptr", _NO_TOOL),
    _fixed("omp_pause_resource", "i32", "i32 i32", _REFUSED),
    _fixed("omp_pause_resource_all", "i32", "i32", _REFUSED),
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
    *(_fixed(f"__kmpc_{name}", "i32", "ptr i32 i32", 0) for name in ("cancel", "cancellationpoint")),
    *(_fixed(f"__kmpc_end_{name}", "void", "ptr i32") for name in ("master", "masked", "single", "ordered")),
    *(
        _fixed(f"__kmpc_{name}", "void", "ptr i32")
        for name in ("ordered", "for_static_fini", "distribute_static_fini", "dispatch_deinit")
    ),
    _fixed("__kmpc_push_proc_bind", "void", "ptr i32 i32"),
    _fixed("__kmpc_push_num_teams", "void", "ptr i32 i32 i32"),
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
    Routine(signature("omp_set_num_teams", "void", "i32"), lambda f, n: _team_settings(f).assign(teams=n)),
    Routine(
        signature("omp_set_teams_thread_limit", "void", "i32"),
        lambda f, n: _team_settings(f).assign(threads=n),
    ),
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


@routine("void", "ptr i32 ptr", name="__kmpc_error")
def error_directive(f: Code, ident: Value, severity: Value, message: Value) -> None:
    """The ident holds `;file;function;line;column;;`, of which the function is left out."""
    place, length, field = f.buffer(_LONGEST_PLACE), f.variable(0, "i32"), f.variable(0, "i32")
    with f.for_range(1, _IDENT.at(ident).length.min(_LONGEST_PLACE)) as index:
        letter = _IDENT.at(ident).source.at("i8", index).get()
        with f.if_((field.get() != 1) & (field.get() < 4)):
            place.at("i8", length.add(1) - 1).set((letter == ord(";")).select(ord(":"), letter))
        field.add((letter == ord(";")).to("i32"))
    place.at("i8", length.get()).set(0)
    kind = (severity == _FATAL).select(f.string("error"), f.string("warning"))
    print_formatted(
        f, "%s %s: %s\n", place, kind, (message == 0).select(f.string("error directive"), message)
    )
    with f.if_(severity == _FATAL):
        f.trap()


@implements(device_runtime.INDIRECT_CALL_LOOKUP)
def indirect_call_lookup(f: Code, address: Value) -> Value:
    """A binary search in the host's table. What is not in it stays as it is."""
    table, count = _environment(f).indirect_calls.to("ptr"), _environment(f).indirect_call_count
    low, high = f.variable(0, "i64"), f.variable(count)
    with f.while_(lambda: low.get() < high.get()):
        middle = low.get() + high.get() >> 1
        pair = _INDIRECT_CALL.at(table, middle)
        f.return_if(pair.host == address, pair.device)
        is_later = pair.host < address
        low.set(is_later.select(middle + 1, low.get()))
        high.set(is_later.select(high.get(), middle))
    return address
