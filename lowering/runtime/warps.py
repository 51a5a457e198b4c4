"""Warp operations, and the reductions that Clang and Flang build from them."""

from lowering.abi.device_runtime import WARP_SIZE
from lowering.abi.offload_library import LAUNCH_ENVIRONMENT_FIELDS
from lowering.runtime import hardware, state, synchronization
from lowering.runtime.code import Code, Record, Value, routine

_LAUNCH = Record(**dict(zip(("lock", "finished", "buffer"), LAUNCH_ENVIRONMENT_FIELDS, strict=True)))

_BUFFER, _REDUCE_TEAMS = "__kmpc_reduction_get_fixed_buffer", "__kmpc_nvptx_teams_reduce_nowait_v2"
TEAMS_REDUCTION = frozenset((_BUFFER, _REDUCE_TEAMS))

_CONTIGUOUS_LANES = 1
"""Tells the compiler's shuffle function that the lanes with values are the first of their warp."""


def _members_in_warp(f: Code, members: Value) -> Value:
    return (members - (hardware.thread(f) & -WARP_SIZE)).min(WARP_SIZE)


def _team_lanes(f: Code) -> Value:
    """The lanes of this warp that run the same OpenMP code. A shuffle must name no others."""
    word = state.position(f).get()
    is_sequential_spmd = (state.level(word) == 0) & state.is_spmd(word)
    members = is_sequential_spmd.select(hardware.block_size(f), state.team_size(f))
    # In a team known to be whole warps this is a constant, so ptxas adds no code for divergent lanes.
    missing = (hardware.thread(f) | WARP_SIZE - 1 < members).select(0, -members & WARP_SIZE - 1)
    return (members == 1).select(
        1 << (hardware.thread(f) & WARP_SIZE - 1), f.constant(-1, "i32").lshr(missing)
    )


@routine("i32", "i32 i16 i16", name="__kmpc_shuffle_int32")
def shuffle_int32(f: Code, value: Value, distance: Value, width: Value) -> Value:
    return hardware.shuffle_down(f, _team_lanes(f), value, distance.to("i32"), width.to("i32"))


@routine("i64", "i64 i16 i16", name="__kmpc_shuffle_int64")
def shuffle_int64(f: Code, value: Value, distance: Value, width: Value) -> Value:
    low, high = (shuffle_int32(f, half.to("i32"), distance, width) for half in (value, value >> 32))
    return high.to("i64") << 32 | low.zext("i64")


@routine("i64", name="__kmpc_warp_active_thread_mask")
def active_thread_mask(f: Code) -> Value:
    return hardware.active_lanes(f).zext("i64")


@routine("void", "i64", name="__kmpc_syncwarp")
def syncwarp(f: Code, lanes: Value) -> None:
    hardware.warp_barrier(f, lanes.to("i32"))


@routine("i64", "i64 i32", name="ompx_ballot_sync")
def ballot(f: Code, lanes: Value, vote: Value) -> Value:
    return hardware.ballot(f, lanes.to("i32"), vote != 0).zext("i64")


@routine("i32", "i64 i32 i32 i32", name="ompx_shfl_down_sync_i")
def shuffle_down(f: Code, lanes: Value, value: Value, distance: Value, width: Value) -> Value:
    return hardware.shuffle_down(f, lanes.to("i32"), value, distance, width)


def _reduce_lanes(f: Code, values: Value, shuffle: Value, lanes: Value) -> None:
    lane = (hardware.thread(f) & WARP_SIZE - 1).to("i16")
    remaining = f.variable(lanes)
    with f.while_(lambda: remaining.get() > 1):
        distance = remaining.get() >> 1
        f.call_pointer(shuffle, "void", values, lane, distance.to("i16"), lane.like(_CONTIGUOUS_LANES))
        remaining.add(-distance)


@routine(
    "i32", "ptr i64 ptr ptr ptr", name="__kmpc_nvptx_parallel_reduce_nowait_v2", attributes=["alwaysinline"]
)
def reduce_threads(f: Code, ident: Value, size: Value, values: Value, shuffle: Value, gather: Value) -> Value:
    """Gives 1 to the thread that ends up with the team's result."""
    members, thread = state.team_size(f), hardware.thread(f)
    f.return_if(members == 1, 1)
    _reduce_lanes(f, values, shuffle, _members_in_warp(f, members))
    with f.if_(members > WARP_SIZE):
        warps = (members + (WARP_SIZE - 1)) // WARP_SIZE
        f.call_pointer(gather, "void", values, warps)
        with f.if_(thread < WARP_SIZE):
            _reduce_lanes(f, values, shuffle, warps)
    return (thread == 0).to("i32")


@routine("ptr", name=_BUFFER)
def reduction_buffer(f: Code) -> Value:
    f.return_if(~state.is_main_thread(f), None)
    return _LAUNCH.at(state.team(f).launch).buffer


@routine(
    "i32",
    "ptr ptr i32 i64 ptr ptr ptr ptr ptr ptr ptr",
    name=_REDUCE_TEAMS,
    attributes=["alwaysinline"],
)
def reduce_teams(f: Code, *parameters: Value) -> Value:
    """Teams combine into the buffer's first record in turn. The last of them is given 1, and the result."""
    _, buffer, _, _, values, _, _, copy_in, reduce_in, copy_out, _ = parameters
    f.return_if(~state.is_main_thread(f), 0)
    launch, record = _LAUNCH.at(state.team(f).launch), f.constant(0, "i32")
    lock = launch.place("lock").address
    synchronization.take(f, lock, 1)
    finished = launch.finished + 1
    with f.if_else(finished == 1) as (first, later):
        with first:
            f.call_pointer(copy_in, "void", buffer, record, values)
        with later:
            f.call_pointer(reduce_in, "void", buffer, record, values)
    is_last = finished == hardware.grid_size(f)
    with f.if_(is_last):
        f.call_pointer(copy_out, "void", buffer, record, values)
    launch.finished = is_last.select(0, finished)
    synchronization.release(f, lock)
    return is_last.to("i32")
