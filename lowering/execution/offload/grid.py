"""How many teams and threads a launch gets."""

from collections.abc import Callable, Mapping
from functools import partial

from lowering.abi.device import DEFAULT_THREAD_LIMIT, Configuration, ExecutionMode
from lowering.execution.device import Grid, Limits
from lowering.execution.offload.items import OffloadError
from lowering.execution.offload.records import Request


def defaults_from(environment: Mapping[str, str]) -> Request:
    """What the environment asks for where a construct has no clause."""

    def number(name: str) -> int:
        text = environment.get(name, "").strip()
        return int(text) if text.isdecimal() else 0

    return Request(number("OMP_NUM_TEAMS"), number("OMP_TEAMS_THREAD_LIMIT"))


def choose_grid(
    kernel: Configuration,
    request: Request,
    defaults: Request,
    limits: Limits,
    teams_for_loops: Callable[[int, int], int],
) -> Grid:
    """`teams_for_loops` is that of the kernel's `Image`."""
    if kernel.mode == ExecutionMode.BARE:
        grid = Grid(max(request.teams, 1), max(request.threads, 1), request.dynamic_shared_bytes)
        if grid.threads > limits.max_threads or grid.teams > limits.max_teams:
            raise OffloadError(f"the device cannot run {grid.teams} teams of {grid.threads} threads")
        return grid
    limit = max(request.threads, 0) or defaults.threads or _for_short_loop(kernel, request, defaults, limits)
    threads = _threads(kernel, limit, limits)
    most = partial(teams_for_loops, threads, request.dynamic_shared_bytes)
    teams = _teams(kernel, request, defaults, threads, limits, most)
    if kernel.min_teams == kernel.max_teams > 0:  # The optimizer may have folded the count.
        teams = kernel.min_teams
    return Grid(_at_most(teams, kernel.max_teams, limits.max_teams), threads, request.dynamic_shared_bytes)


def _for_short_loop(kernel: Configuration, request: Request, defaults: Request, limits: Limits) -> int:
    """Fewer warps in a team, if full teams would leave multiprocessors idle. Otherwise 0."""
    is_free = kernel.mode == ExecutionMode.SPMD and request.teams <= 0 and not defaults.teams
    if not is_free or not 0 < request.trip_count < limits.multiprocessors * DEFAULT_THREAD_LIMIT:
        return 0
    return -(-request.trip_count // (limits.multiprocessors * limits.warp_size)) * limits.warp_size


def _threads(kernel: Configuration, limit: int, limits: Limits) -> int:
    if limit and kernel.mode == ExecutionMode.GENERIC:
        limit += limits.warp_size  # The main thread has a warp to itself.
    wanted = max(limit or DEFAULT_THREAD_LIMIT, kernel.min_threads)
    return _at_most(wanted, kernel.max_threads, limits.max_threads)


def _teams(
    kernel: Configuration,
    request: Request,
    defaults: Request,
    threads: int,
    limits: Limits,
    most: Callable[[], int],
) -> int:
    if request.teams > 0:
        return request.teams
    if request.trip_count <= 0:
        return defaults.teams or max(limits.default_teams, kernel.min_teams)
    covering = -(-request.trip_count // threads)
    if kernel.mode == ExecutionMode.SPMD_NO_LOOP:
        return covering
    # Only a combined loop spreads its iterations over threads; `distribute` alone gives one to a team.
    wanted = covering if kernel.mode == ExecutionMode.SPMD else request.trip_count
    return max(min(wanted, defaults.teams or most()), kernel.min_teams)


def _at_most(value: int, *maxima: int) -> int:
    return min(value, *(maximum for maximum in maxima if maximum > 0))
