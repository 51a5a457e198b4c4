"""What a profile holds. The fields are the keys of its JSON."""

from dataclasses import dataclass, field

from lowering.support.diagnostics import SourceLocation

FORMAT_VERSION = 1
LEADING_ADVICE = 3


@dataclass
class Transfer:
    """The copies of one variable in one direction at one directive."""

    variable: str
    direction: str
    location: SourceLocation | None
    count: int = 0
    bytes: int = 0
    needless: int = 0
    needless_bytes: int = 0
    nothing_new: int = 0
    unused: int = 0
    """Among the needless copies, those that did bring something new."""
    seconds: float = 0
    needless_seconds: float = 0
    remedy: str | None = None


@dataclass
class Access:
    """The reads, writes or atomic updates of one variable on one line."""

    location: SourceLocation | None
    variable: str
    kind: str
    requests: int
    sectors_per_request: float
    ideal_sectors_per_request: float
    stride_bytes: int | None
    collisions: int


@dataclass
class Machine:
    """What `ptxas` makes of a kernel."""

    architecture: str
    registers: int
    stack_bytes: int
    spilled_bytes: int
    shared_bytes: int
    occupancy: float = 0
    occupancy_limited_by: str = ""


@dataclass
class KernelProfile:
    kernel: str
    location: SourceLocation | None
    mode: str
    why: list[str]
    launches: int
    teams: int
    threads: int
    idle_lanes: float
    requests: int
    sectors_per_request: float
    ideal_sectors_per_request: float
    atomics: int
    colliding_atomics: int
    seconds: float
    busy_seconds: float
    """Without the time to start it."""
    machine: Machine | None
    accesses: list[Access]


@dataclass
class Advice:
    kind: str
    location: SourceLocation | None
    problem: str
    remedy: str
    seconds_saved: float
    directives: list[str] = field(default_factory=list)
    """To write, each with where it goes."""


@dataclass
class Seconds:
    needed_transfers: float = 0
    needless_transfers: float = 0
    launches: float = 0
    kernels: float = 0

    @property
    def total(self) -> float:
        return self.needed_transfers + self.needless_transfers + self.launches + self.kernels


@dataclass
class Span:
    """A copy or a launch, for the timeline."""

    lane: str
    name: str
    location: SourceLocation | None
    seconds: float
    is_needless: bool = False


@dataclass
class Profile:
    program: str
    is_checked: bool
    advice: list[Advice]
    seconds: Seconds
    transfers: list[Transfer]
    kernels: list[KernelProfile]
    timeline: list[Span]
    """The start of the run."""
