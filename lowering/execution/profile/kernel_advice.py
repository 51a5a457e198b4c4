"""What to change in kernels."""

from collections.abc import Iterator, Sequence

from lowering.abi.device_runtime import WARP_SIZE
from lowering.execution.profile import card
from lowering.execution.profile.launches import Shortage, Totals, Traffic, seconds_of_lanes
from lowering.execution.profile.spelling import ON_HEAP, is_fortran, is_same_line
from lowering.report.profile import words
from lowering.report.profile.model import Advice
from lowering.support.results import Mode

WORTH_TELLING = 0.05
"""The least share of the time that a change must save."""
_SCATTERED = 2.5
"""Times the ideal number of sectors. Complex numbers and every other element give 2."""
_LARGEST_STRUCTURE = 64
_LOW_OCCUPANCY = 0.25
_GUESSED_SHARE = 0.25
"""Of a kernel's time, for costs that are not counted."""


def kernel_advice(kernels: Sequence[Totals]) -> Iterator[Advice]:
    """Waste is weighed against the time of sound kernels, so that a large fault hides no other.

    What grows with the problem is weighed against the time that does, so that small tests show it too.
    """
    busy = WORTH_TELLING * sum(kernel.sound_seconds for kernel in kernels)
    throughput = WORTH_TELLING * sum(kernel.sound_throughput_seconds for kernel in kernels)
    for kernel in kernels:
        shortage = max(kernel.shortages, key=kernel.shortages.__getitem__, default=None)
        scattered = _scattered(kernel)
        if shortage and kernel.shortages[shortage] >= (
            throughput if shortage is Shortage.NO_PARALLEL else busy
        ):
            advice = _too_few_threads(kernel, shortage)
            if scattered and shortage is Shortage.INNER_LOOP and _is_one_cause(kernel):
                advice.problem += f"; also, {scattered.problem}"
                advice.seconds_saved += scattered.seconds_saved
                scattered = None
            yield advice
            found = [scattered, _colliding(kernel)]
        else:
            found = [scattered, _colliding(kernel), _divergent(kernel)]
        yield from (advice for advice in found if advice and advice.seconds_saved >= throughput)
        if kernel.busy_seconds >= busy:
            yield from filter(None, (_generic(kernel), _crowded(kernel)))


def _too_few_threads(kernel: Totals, shortage: Shortage) -> Advice:
    loop = "do" if is_fortran(kernel.location) else "for"
    teams, threads = kernel.grid
    each = f"about {kernel.accesses_of_a_thread:,} accesses"
    room = f"where a card runs some {round(card.THREADS, -4):,} threads at once"
    problem, remedy = {
        Shortage.ONE_THREAD: (
            f"one thread runs this whole kernel, and makes {each} in turn",
            f"Share out its loop with `teams distribute parallel {loop}`.",
        ),
        Shortage.NO_PARALLEL: (
            f"each team here has one thread, so {WARP_SIZE - 1} of a warp's {WARP_SIZE} lanes are idle",
            f"Write `distribute parallel {loop}`, or put `parallel {loop}` on an inner loop.",
        ),
        Shortage.ONE_TEAM: (
            f"this kernel runs as one team of {threads} threads, {room}",
            f"Write `teams distribute parallel {loop}`, without `num_teams(1)`.",
        ),
        Shortage.SMALL_GRID: (
            f"this kernel gets only {words.counted(teams, 'team')} of {threads} threads, {room}",
            "Let a `distribute` loop set the grid, without `num_teams`, `thread_limit` or OMP_NUM_TEAMS.",
        ),
        Shortage.INNER_LOOP: (
            f"only {kernel.working_threads:,} threads have work, and each makes {each} in an inner loop",
            "Share out the inner loop too: with `collapse`, or with `teams distribute` on the outer loop "
            f"and `parallel {loop}` on the inner.",
        ),
    }[shortage]
    return Advice("too-few-threads", kernel.location, problem, remedy, kernel.shortages[shortage])


def _is_one_cause(kernel: Totals) -> bool:
    """Whether each thread walks a column of its own, so that sharing the inner loop mends the strides too."""
    worst = max(kernel.traffic.values(), key=lambda each: each.sectors - each.ideal_sectors)
    return abs(worst.stride or 0) > _LARGEST_STRUCTURE and 2 * _contiguous_requests(kernel) < worst.requests


def _contiguous_requests(kernel: Totals) -> int:
    return sum(each.requests for each in kernel.traffic.values() if each.stride == each.width)


def _scattered(kernel: Totals) -> Advice | None:
    bad = {
        key: each for key, each in kernel.traffic.items() if each.sectors >= _SCATTERED * each.ideal_sectors
    }
    if not bad:
        return None
    order = sorted(bad, key=lambda key: bad[key].ideal_sectors - bad[key].sectors)
    worst = bad[order[0]]
    names = [key[1] for key in order if bad[key].stride == worst.stride]
    touched, ideal = worst.sectors / worst.requests, worst.ideal_sectors / worst.requests
    apart = f"are {abs(worst.stride):,} bytes apart" if worst.stride else "follow no pattern"
    problem = (
        f"neighbouring threads' addresses in {words.quoted(names)} {apart}, so a warp's access touches "
        f"{touched:.0f} sectors where {ideal:.0f} would do"
    )
    seconds = card.seconds_for_sectors(sum(each.sectors - each.ideal_sectors for each in bad.values()))
    remedy = _remedy_for_strides(kernel, worst, list(bad.values()), names)
    return Advice("uncoalesced", order[0][0], problem, remedy, seconds)


def _remedy_for_strides(kernel: Totals, worst: Traffic, bad: Sequence[Traffic], names: list[str]) -> str:
    near, far = ("first", "last") if is_fortran(kernel.location) else ("last", "first")
    if names[0] == ON_HEAP:
        return "Each thread allocates these arrays at run time: give them a fixed size, or use scalars."
    if not worst.stride:
        return "Order the data or its indices so that neighbouring iterations use neighbouring elements."
    if abs(worst.stride) <= _LARGEST_STRUCTURE:
        return (
            f"Keep each component in an array of its own, or make a short {near} dimension the {far}, "
            "so that neighbouring iterations use neighbouring elements."
        )
    if 2 * _contiguous_requests(kernel) > sum(each.requests for each in bad):
        return (
            f"Other accesses here are contiguous, so swapping the loops would only move the problem: "
            f"store {words.quoted(names)} transposed, or work in tiles."
        )
    return (
        f"Make the loop over the {near} subscript the innermost of those that threads share, at "
        f"{words.line(kernel.location)}: swap the loops, or include it with `collapse`."
    )


def _colliding(kernel: Totals) -> Advice | None:
    bad = {
        key: each.collisions for key, each in kernel.traffic.items() if each.collisions >= 4 * each.requests
    }
    if not bad:
        return None
    order = sorted(bad, key=bad.__getitem__, reverse=True)
    problem = (
        f"{sum(bad.values()):,} atomic updates of {words.quoted([variable for _, variable, _ in order])} "
        "wait for another lane's update of the same address"
    )
    remedy = f"Use a `reduction` clause at {words.line(kernel.location)} instead; it takes arrays too."
    return Advice(
        "colliding-atomics", order[0][0], problem, remedy, sum(bad.values()) * card.SECONDS_FOR_A_COLLISION
    )


def _divergent(kernel: Totals) -> Advice | None:
    """What has the directive's own line is the runtime's, as the steps of a reduction are."""
    own = {
        line: idle for line, idle in kernel.idle_by_line.items() if not is_same_line(line, kernel.location)
    }
    share = sum(own.values()) / max(WARP_SIZE * kernel.warp_instructions, 1)
    if share < 0.5 or kernel.grid[0] == 1 or kernel.grid[1] == 1:
        return None
    problem = f"{kernel.idle_lanes:.0%} of the lanes of the kernel at {words.line(kernel.location)} are idle"
    remedy = (
        "Let neighbouring iterations take the same branches and make as many trips. "
        f"If a parallel loop has fewer than {WARP_SIZE} iterations, `collapse` it with the one around it."
    )
    return Advice(
        "idle-lanes", max(own, key=own.__getitem__), problem, remedy, seconds_of_lanes(sum(own.values()))
    )


def _generic(kernel: Totals) -> Advice | None:
    if kernel.mode is not Mode.GENERIC:
        return None
    problem = (
        "this kernel runs in generic mode, where a main thread wakes the others for each parallel region"
    )
    problem += "".join(f": {reason}" for reason in kernel.reasons[:1])
    remedy = "Remove that obstacle or move it into the parallel region, or use one combined construct."
    return Advice("generic-mode", kernel.location, problem, remedy, _GUESSED_SHARE * kernel.busy_seconds)


def _crowded(kernel: Totals) -> Advice | None:
    machine = kernel.machine
    if not machine or machine.occupancy >= _LOW_OCCUPANCY:
        return None
    if machine.occupancy_limited_by == "registers":
        cause, remedy = (
            f"{machine.registers} registers for each thread",
            "Split the kernel, or keep fewer values at once.",
        )
    else:
        cause, remedy = (
            f"{words.size(machine.shared_bytes)} of shared memory for each team",
            "Make a team's own arrays smaller.",
        )
    problem = f"with {cause}, this kernel fills only {machine.occupancy:.0%} of a multiprocessor"
    return Advice("low-occupancy", kernel.location, problem, remedy, _GUESSED_SHARE * kernel.busy_seconds)
