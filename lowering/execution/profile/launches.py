"""Adds up the launches of each kernel, and estimates their time on a card."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from lowering.abi.device_runtime import WARP_SIZE
from lowering.execution.profile import card
from lowering.execution.profile.spelling import as_in_source, is_same_line
from lowering.execution.profile.trace import Counted, Row, Site, location_of
from lowering.report.profile.model import Access, KernelProfile, Machine
from lowering.support.diagnostics import SourceLocation
from lowering.support.results import Mode

_WHY = {
    Mode.SPMD: "it is one parallel region, so every thread runs it from its start",
    Mode.GENERIC_SPMD: "the optimizer made all threads run its sequential code, with guards on side effects",
    Mode.SINGLETON_SPMD: "it has no parallel region, so each team has one thread",
    Mode.GENERIC: "its code does not say why it is generic: build it again",
}
_FEW_THREADS = card.THREADS // 8
_SHORT_WORK, _LONG_WORK = 4, 32
"""Accesses by one thread."""


class Shortage(Enum):
    """Why a launch leaves most of a card idle, though it has work for more."""

    ONE_THREAD = auto()
    NO_PARALLEL = auto()
    ONE_TEAM = auto()
    SMALL_GRID = auto()
    INNER_LOOP = auto()


@dataclass
class Traffic:
    """Of one variable on one line."""

    requests: int = 0
    sectors: int = 0
    ideal_sectors: float = 0
    collisions: int = 0
    width: int = 0
    strides: Counter[int | None] = field(default_factory=Counter)
    """Weighted by sectors."""

    @property
    def stride(self) -> int | None:
        return self.strides.most_common(1)[0][0]


@dataclass
class Totals:
    kernel: str
    location: SourceLocation | None
    mode: Mode
    reasons: Sequence[str]
    launches: int = 0
    grid: tuple[int, int] = (0, 0)
    """The largest."""
    warp_instructions: int = 0
    lane_instructions: int = 0
    atomics: int = 0
    latency_seconds: float = 0
    traffic: dict[tuple[SourceLocation | None, str, str], Traffic] = field(
        default_factory=lambda: defaultdict(Traffic)
    )
    idle_by_line: Counter[SourceLocation | None] = field(default_factory=Counter)
    """In instructions of lanes."""
    shortages: dict[Shortage, float] = field(default_factory=lambda: defaultdict(float))
    """The seconds that each costs."""
    working_threads: int = 0
    accesses_of_a_thread: int = 0
    machine: Machine | None = None

    def add(self, counted: Counted, sites: Sequence[Site], times: int) -> None:
        self.launches += times
        self.grid = max(self.grid, (counted.teams, counted.threads), key=lambda grid: grid[0] * grid[1])
        self.latency_seconds += (latency := times * counted.longest_warp / card.CYCLES_PER_SECOND)
        data, idle = [], 0
        for row in map(Row._make, counted.rows):
            place, kind, size = sites[row.site]
            location = location_of(place) or self.location
            line = location and SourceLocation(location.file, location.line)
            if kind == "code":
                self.warp_instructions += times * row.requests * size
                self.lane_instructions += times * row.lanes * size
                idle += (own := times * (WARP_SIZE * row.requests - row.lanes) * size)
                self.idle_by_line[line] += own
                continue
            data.append(row)
            traffic = self.traffic[line, as_in_source(row.variable, self.location), kind]
            traffic.requests += times * row.requests
            traffic.sectors += times * row.sectors
            traffic.ideal_sectors += times * min(
                max(row.lanes * size / card.SECTOR_BYTES, row.requests), row.sectors
            )
            traffic.collisions += times * row.collisions
            traffic.width = max(traffic.width, size)
            traffic.strides[row.stride] += times * row.sectors
            self.atomics += times * row.lanes * (kind == "atomic")
        threads = max((row.threads for row in data), default=0)
        each = sum(row.lanes for row in data) // max(threads, 1)
        if threads * each > self.working_threads * self.accesses_of_a_thread:
            self.working_threads, self.accesses_of_a_thread = threads, each
        if data and (shortage := _shortage(counted, threads, each, data)):
            self.shortages[shortage] += latency * max(1 - _SHORT_WORK / each, 0.5) + seconds_of_lanes(idle)

    @property
    def idle_lanes(self) -> float:
        return (
            1 - self.lane_instructions / (WARP_SIZE * self.warp_instructions) if self.warp_instructions else 0
        )

    @property
    def throughput_seconds(self) -> float:
        """The part of its time that grows with the problem."""
        memory = card.seconds_for_sectors(sum(each.sectors for each in self.traffic.values()))
        atomics = sum(each.collisions for each in self.traffic.values()) * card.SECONDS_FOR_A_COLLISION
        return memory + atomics + self.warp_instructions / card.WARP_INSTRUCTIONS_PER_SECOND

    @property
    def sound_throughput_seconds(self) -> float:
        """That part, if no sector and no lane were wasted."""
        memory = card.seconds_for_sectors(sum(each.ideal_sectors for each in self.traffic.values()))
        return memory + seconds_of_lanes(self.lane_instructions)

    @property
    def sound_seconds(self) -> float:
        return self.sound_throughput_seconds + max(self.latency_seconds - sum(self.shortages.values()), 0)

    @property
    def busy_seconds(self) -> float:
        return self.throughput_seconds + self.latency_seconds

    @property
    def seconds(self) -> float:
        return self.busy_seconds + self.launches * card.SECONDS_FOR_A_LAUNCH

    def profile(self) -> KernelProfile:
        # The directive's own line has what the compiler adds, such as the last step of a reduction.
        in_body = [each for key, each in self.traffic.items() if not is_same_line(key[0], self.location)]
        traffic = in_body or list(self.traffic.values())
        accesses = [
            Access(*key, each.requests, *_per_request([each]), each.stride, each.collisions)
            for key, each in self.traffic.items()
        ]
        return KernelProfile(
            self.kernel,
            self.location,
            self.mode.value,
            list(self.reasons) or [_WHY[self.mode]],
            self.launches,
            *self.grid,
            round(self.idle_lanes, 4),
            sum(each.requests for each in traffic),
            *_per_request(traffic),
            self.atomics,
            sum(each.collisions for each in self.traffic.values()),
            self.seconds,
            self.busy_seconds,
            self.machine,
            sorted(accesses, key=lambda access: access.location or SourceLocation("")),
        )


def seconds_of_lanes(instructions: int) -> float:
    return instructions / WARP_SIZE / card.WARP_INSTRUCTIONS_PER_SECOND


def _per_request(traffic: Iterable[Traffic]) -> tuple[float, float]:
    """The sectors, and the fewest that would do."""
    requests = max(sum(each.requests for each in traffic), 1)
    sectors, ideal = sum(each.sectors for each in traffic), sum(each.ideal_sectors for each in traffic)
    return round(sectors / requests, 2), round(ideal / requests, 2)


def _shortage(counted: Counted, threads: int, accesses: int, data: Sequence[Row]) -> Shortage | None:
    """Tests use small problems, so few threads are no fault unless more could share the work."""
    trips = max(row.lanes / max(row.threads, 1) for row in data)
    if threads == 1:
        return Shortage.ONE_THREAD if accesses >= _LONG_WORK and trips >= 2 else None
    if counted.mode == Mode.SINGLETON_SPMD or counted.threads == 1:
        return Shortage.NO_PARALLEL if threads * accesses >= _LONG_WORK else None
    if threads >= _FEW_THREADS or trips < 2:
        return None
    if (
        counted.teams == 1
        and threads >= counted.threads - WARP_SIZE
        and not 0 < counted.trip_count <= threads
    ):
        return Shortage.ONE_TEAM
    grid = counted.teams * counted.threads
    if counted.trip_count >= 4 * grid or (counted.trip_count <= 0 and trips >= 4 and 2 * threads > grid):
        return Shortage.SMALL_GRID
    return Shortage.INNER_LOOP if trips >= 4 and accesses >= max(_LONG_WORK, threads / 4) else None
