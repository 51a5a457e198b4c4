"""The state of the virtual GPU, which its native code and Python both read."""

from enum import IntEnum, IntFlag, auto

from lowering.abi.device_runtime import MAX_BLOCK_THREADS, WARP_SIZE
from lowering.runtime.code import Record

STACK_BYTES = 4 << 20
PAGE_SHIFT = 8
"""Blocks start on 256-byte pages, and a table gives the block of each page."""
MAX_BLOCKS = 1 << 24
BARRIERS = 16
BARRIER_SITE_SHIFT = 8
MAX_HELD_LOCKS = 8
SCRATCH_BYTES = 1 << 20
"""The memory that a bad access gets instead."""
POISON = 0xA5
NO_VALUE = 0x9D3C7B15_9D3C7B15
"""What a private variable starts with: an unlikely integer, and a tiny real number."""
UNDEFINED_BYTES = 4096
"""Of each private variable. The rest of a larger one is not watched."""
MOST_SUBSCRIPTS = 15
NULL_PAGES = 1 << 16
READS_BETWEEN_YIELDS = 1 << 16


class Event(IntEnum):
    FINISHED = 0
    TEAM_FINISHED = auto()
    PAUSED = auto()
    """Lets Python handle its signals."""
    PRINT = auto()
    ASSERTION = auto()
    TRAP = auto()
    SIGNAL = auto()
    DEADLOCK = auto()
    SPINNING = auto()
    FINDING = auto()
    EXHAUSTED = auto()


class Fault(IntEnum):
    RACE = 1
    BAD_ADDRESS = auto()
    OUTSIDE_LOCAL = auto()
    WRITE_TO_CONSTANT = auto()
    UNWRITTEN = auto()
    NO_VALUE = auto()
    SUBSCRIPTS = auto()
    """Not a fault unless one of them is out of bounds."""
    TEAM_RACE = auto()
    BAD_FREE = auto()
    LEAK = auto()
    OUT_OF_ORDER = auto()
    BARRIER_SITES = auto()
    BARRIER_AFTER_EXIT = auto()
    ALIGNED_BARRIER_IN_GENERIC = auto()
    REGION_WITHOUT_WORKERS = auto()
    MAIN_THREAD_LEFT = auto()
    UNGUARDED_WRITE = auto()
    HOST_CALL = auto()
    ATOMIC_ON_STACK = auto()
    STALE_READ = auto()


class Status(IntEnum):
    READY = 0
    AT_BARRIER = auto()
    AT_WARP_OPERATION = auto()
    CONVERGING = auto()
    EXITED = auto()


class Kind(IntEnum):
    """What a block of memory is. Those from `SHARED` on belong to one team."""

    MAPPED = 1
    VARIABLE = auto()
    CONSTANT = auto()
    HEAP = auto()
    GLOBALIZED = auto()
    SHARED = auto()


class Access(IntFlag):
    READ = 0
    WRITE = 1
    ATOMIC = 2
    BLIND = 4
    """A write after a read whose value goes nowhere else, as in `n = n + 1`. It stands for both."""
    COPY = 8
    """Of bytes that need not all be defined. This flag is not part of a stamp."""


# A context says how a thread came to an instruction: a hash of the calls, in the upper half, and these.
SITE_MASK = 0xFFFF
IN_PARALLEL = 0x10000

# A stamp records an access in 64 bits: the time, the thread, the site, a tag for its locks, and `Access`.
TIME_SHIFT, THREAD_SHIFT, SITE_SHIFT, LOCK_SHIFT = 32, 22, 6, 3
SEVERAL_LOCKS = 7

THREAD = Record(
    stack_pointer="ptr",
    stack="ptr",
    id="i32",
    status="i32",
    barrier="i32",
    lanes="i32",
    offered="i32",
    source_lane="i32",
    received="i32",
    votes="i32",
    position="i64",
    polled="ptr",
    variadic="ptr",
    context="i64",
    signature="i64",
    globalized="ptr",
    is_in_lock_call="i32",
    held_count="i32",
    held=("ptr", MAX_HELD_LOCKS),
)
"""`stack` is its lowest address. `signature` is its part of a stamp. `held` points to its locks' clocks."""

BARRIER = Record(arrived="i32", expected="i32", waiting=("ptr", MAX_BLOCK_THREADS))
"""An `expected` of 0 stands for every thread that has not exited."""

BLOCK = Record(
    start="ptr",
    usable="i64",
    cells="ptr",
    cell_count="i64",
    shift="i64",
    written="ptr",
    launch="i32",
    slots="i32",
    kind="i32",
    size_class="i32",
    size="i64",
    next="ptr",
    site="i32",
    freed_at="i32",
    is_lent="i32",
    is_exposed="i16",
    is_changed="i16",
    mirror="i64",
    touches="ptr",
)
"""`usable` is the size, or 0 once freed. `written` has a byte for each byte, unless all are written.
`site` and `freed_at` outlive a launch, so they carry the tag of their image. `mirror` is the host's
address that `start` stands for, and `is_exposed` says that the block may change unseen. `is_changed` says
that a kernel has written it since Python last asked."""

FREE_LIST = Record(first="ptr", last="ptr", count="i64")

CLOCK = Record(updated="i32", foreign="i32", floor="i32", orders="i32", times=("i32", MAX_BLOCK_THREADS))
"""What is known to have happened. `clocks` explains it."""
CLOCKS_OF_A_THREAD = 3
CLOCKS_OF_OBJECTS = 4093

RECENT = Record(address="ptr", key="i64")
RECENT_ACCESSES = 512
POPULAR_ADDRESSES = 256
KNOWN_FAULTS = 4096
TEAM_UPDATES = 1024
KNOWN_CALLEES = 256

STATE = Record(
    # Read by kernels
    instructions="i64",
    context="i64",
    thread_id="i32",
    team_id="i32",
    threads="i32",
    teams="i32",
    wants_subscripts="i32",
    reach_start="ptr",
    reach_size="i64",
    # The scheduler
    current="ptr",
    host_stack_pointer="ptr",
    host_thread="i64",
    entry="ptr",
    arguments="ptr",
    teams_begun="i64",
    team_stride="i64",
    team_offset="i64",
    random="i64",
    loops_over_threads="i32",
    live="i32",
    ready_first="i32",
    ready_count="i32",
    converging="i32",
    open_barriers="i32",
    polls="i32",
    idle="i64",
    watch_at="i64",
    ticks="i64",
    barriers="i64",
    arrivals="i64",
    event="i32",
    details=("i64", 6),
    # Memory
    stacks="ptr",
    scratch="ptr",
    arena="ptr",
    arena_size="i64",
    arena_used="i64",
    pages="ptr",
    blocks="ptr",
    block_count="i64",
    shared_blocks="ptr",
    heap_left="i64",
    # The checker
    image_tag="i32",
    shares_host_memory="i32",
    is_generic="i32",
    watches_guards="i32",
    awaits_deinit="i32",
    main_thread_is_done="i32",
    now="i32",
    launch_start="i32",
    team_start="i32",
    floor="i32",
    team_foreign="i32",
    learned="i32",
    reads_left="i32",
    epoch="i64",
    era="i64",
    clocks="ptr",
    team_starts="ptr",
    published="ptr",
    marks="ptr",
    touches="ptr",
    records_touches="i32",
    # Tables
    thread_order=("i32", MAX_BLOCK_THREADS),
    live_lanes=("i32", MAX_BLOCK_THREADS // WARP_SIZE),
    waiting_lanes=("i32", MAX_BLOCK_THREADS // WARP_SIZE),
    ready=("ptr", MAX_BLOCK_THREADS),
    free_lists=("i8", 64 * FREE_LIST.size),
    thread_table=("i8", MAX_BLOCK_THREADS * THREAD.size),
    barrier_table=("i8", BARRIERS * BARRIER.size),
    recent=("i8", RECENT_ACCESSES * RECENT.size),
    popular=("i8", POPULAR_ADDRESSES * RECENT.size),
    subscripts=("i64", 3 * MOST_SUBSCRIPTS),
    team_updates=("i8", TEAM_UPDATES * RECENT.size),
    device_code=("ptr", KNOWN_CALLEES),
    reported=("i64", KNOWN_FAULTS),
)

PREFIX = "vgpu."
"""Of the symbols that the engine exports."""
STATE_SYMBOL = "vgpu.state"
