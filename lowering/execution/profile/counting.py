"""The native code that probes call. It puts together what the lanes of a warp do one after another.

A visit is one warp's run of one block, in one trip of each loop around it. The first lane that comes opens
it, with a request for each access of the block, and the other lanes find it by its key. Each lane adds what
is new to a tally at once, so nothing is left to do when a team ends.
"""

from enum import IntEnum

from lowering.abi.device_runtime import MAX_BLOCK_THREADS, WARP_SIZE
from lowering.execution.profile.card import CYCLES_FOR_A_REQUEST, CYCLES_FOR_AN_INSTRUCTION, SECTOR_BYTES
from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import BLOCK, PAGE_SHIFT, STATE, Kind
from lowering.runtime.code import Code, Global, Record, Value, View, routine

SYMBOL = "vgpu.profile.counters"
MIXER = 0x9E3779B97F4A7C15
WIDEST_ACCESS = 16
"""A longer copy is a loop over words."""
WORD = 8

_WARPS = MAX_BLOCK_THREADS // WARP_SIZE
_BYTES_IN_A_LEVEL = 1 << 22
"""Whenever a team has opened this much, it keeps half as many of its new visits, at twice the weight."""
_LEVELS = 24
VISIT_BYTES = (_LEVELS + 1) * _BYTES_IN_A_LEVEL
VISIT_SLOTS = 1 << 23
MOST_TALLIES = 1 << 20
TALLY_SLOTS = 2 * MOST_TALLIES
HEAP, HOST = -1, -2
"""In place of a block's number."""


class Use(IntEnum):
    READ = 0
    WRITE = 1
    ATOMIC = 2


TALLY = Record(
    site="i32",
    block="i32",
    requests="i64",
    lanes="i64",
    sectors="i64",
    collisions="i64",
    threads="i64",
    stride="i64",
    votes="i64",
    address="i64",
)
"""Of one site and one block of memory, in one launch. For a block of code, `requests` counts visits.
`stride` is the commonest distance between neighbouring lanes, and `votes` its lead over all others."""
SEEN = Record(team="i64", lanes=("i32", _WARPS))
"""Which threads of the running team a tally has counted."""
TOUCH = Record(launch="i64", marks="i64", has_written="i64")
"""What a launch did to a block. `marks` has a bit for the mark of each byte that it read."""

_VISIT = Record(key="i64", weight="i64", tally="ptr")
_REQUEST = Record(
    tally="ptr",
    last="i64",
    lowest="i64",
    highest="i64",
    last_lane="i32",
    count="i32",
    held=("i32", WARP_SIZE),
)
"""`held` has the distinct sectors so far. An atomic access has a second request, which holds addresses."""

COUNTERS = Record(
    engine="ptr",
    marks="ptr",
    visits="ptr",
    visit_slots="ptr",
    tallies="ptr",
    tally_slots="ptr",
    seen="ptr",
    touches="ptr",
    touched="ptr",
    launch="i64",
    teams_begun="i64",
    team="i64",
    visit_bytes="i64",
    tally_count="i64",
    touched_count="i64",
    longest_warp="i64",
    warp_cycles=("i64", _WARPS),
    contexts=("i64", MAX_BLOCK_THREADS),
)
"""`marks` has a byte for each byte of device memory: that of the copy which brought it, until it is written.
A slot holds the number of its team or launch above a position, so no table is ever cleared."""
_COUNTERS = Global(SYMBOL, COUNTERS.size, linkage="dso_local")


def _counters(f: Code) -> View:
    return COUNTERS.at(f.address(_COUNTERS))


def _engine(f: Code) -> View:
    return STATE.at(_counters(f).engine)


def _scrambled(key: Value) -> Value:
    key = (key ^ key.lshr(31)) * MIXER
    return (key ^ key.lshr(29)) * MIXER


@routine("void", "i64", name="vgpu.profile.before_call")
def before_call(f: Code, context: Value) -> None:
    _counters(f).place("contexts", _engine(f).thread_id).set(context)


@routine("i64", name="vgpu.profile.context_of_call")
def context_of_call(f: Code) -> Value:
    return _counters(f).place("contexts", _engine(f).thread_id).get()


@routine("ptr", "i32 i32")
def tally_of(f: Code, site: Value, block: Value) -> None:
    c = _counters(f)
    block = (c.tally_count < MOST_TALLIES // 2).select(block, block.min(0))
    position = f.variable(_scrambled(site.to("i64") << 32 ^ block.zext("i64")).lshr(32))
    with f.loop():
        slot = c.tally_slots.at("i64", position.add(1) & TALLY_SLOTS - 1)
        with f.if_(slot.get().lshr(32) != c.launch):
            index = c.tally_count.min(MOST_TALLIES - 1)
            c.tally_count = index + 1
            slot.set(c.launch << 32 | index)
            f.fill((fresh := TALLY.at(c.tallies, index)).pointer, 0, TALLY.size)
            fresh.assign(site=site, block=block)
            SEEN.at(c.seen, index).assign(team=0)
            f.return_(fresh.pointer)
        known = TALLY.at(c.tallies, slot.get() & 0xFFFFFFFF)
        f.return_if((known.site == site) & (known.block == block), known.pointer)


@routine("ptr", "i32 i64 i32 i32", name="vgpu.profile.visit")
def visit(f: Code, site: Value, context: Value, requests: Value, instructions: Value) -> None:
    """Gives the warp's visit, or null if it is not in the sample."""
    c, engine = _counters(f), _engine(f)
    with f.if_(c.teams_begun != engine.teams_begun, unlikely=True):
        c.assign(teams_begun=engine.teams_begun, team=c.team + 1 & 0x7FFFFFFF, visit_bytes=0)
        f.fill(c.place("warp_cycles").address, 0, 8 * _WARPS)
    warp = engine.thread_id.udiv(WARP_SIZE).to("i64")
    key = (context * MIXER + site.to("i64")) * MIXER + warp
    scrambled = _scrambled(key)
    position = f.variable(scrambled.lshr(40))
    with f.loop() as search:
        slot = c.visit_slots.at("i64", position.add(1) & VISIT_SLOTS - 1)
        search.break_if(slot.get().lshr(32) != c.team)
        known = _VISIT.at(c.visits + (slot.get() & 0xFFFFFFFF))
        with f.if_(known.key == key):
            TALLY.at(known.tally).place("lanes").add(known.weight)
            f.return_(known.pointer)
    level, size = c.visit_bytes.udiv(_BYTES_IN_A_LEVEL), _VISIT.size + requests.to("i64") * _REQUEST.size
    weight = 1 << level
    # The level only rises, so a visit that one lane has left out is left out by the later ones too.
    is_left_out = (level >= _LEVELS) | (scrambled.lshr(16) & weight - 1 != 0)
    f.return_if(is_left_out | (c.visit_bytes + size > VISIT_BYTES), None)
    slot.set(c.team << 32 | c.visit_bytes)
    fresh, tally = _VISIT.at(c.visits + c.visit_bytes), TALLY.at(tally_of(f, site, 0))
    fresh.assign(key=key, weight=weight, tally=tally.pointer)
    c.place("visit_bytes").add(size)
    with f.for_range(0, requests) as index:
        _REQUEST.at(fresh.pointer + _VISIT.size, index).assign(tally=None, count=0)
    tally.assign(requests=tally.requests + weight, lanes=tally.lanes + weight)
    _spend(f, weight * instructions.to("i64") * CYCLES_FOR_AN_INSTRUCTION)
    f.return_(fresh.pointer)


def _spend(f: Code, cycles: Value) -> None:
    c = _counters(f)
    total = c.place("warp_cycles", _engine(f).thread_id.udiv(WARP_SIZE)).add(cycles)
    c.longest_warp = c.longest_warp.max(total)


@routine("i32", "ptr i64", attributes=["alwaysinline"])
def is_new(f: Code, pointer: Value, unit: Value) -> bool:
    """Adds a sector or an address to a request."""
    request = _REQUEST.at(pointer)
    count = request.count
    with f.if_else(count == 0) as (first, later):
        with first:
            request.assign(lowest=unit, highest=unit)
        with later:
            f.return_if((unit == request.highest) | (unit == request.lowest), False)
            with f.if_((unit > request.lowest) & (unit < request.highest)), f.for_range(0, count) as index:
                f.return_if(request.place("held", index).get() == unit.to("i32"), False)
            request.assign(lowest=request.lowest.min(unit), highest=request.highest.max(unit))
    request.place("held", count.min(WARP_SIZE - 1)).set(unit.to("i32"))
    request.count = (count + 1).min(WARP_SIZE)
    return True


def _note_use(f: Code, block: Value, offset: Value, size: Value, use: Value) -> None:
    c = _counters(f)
    touch, marks = TOUCH.at(c.touches, block), c.marks + offset
    with f.if_(touch.launch != c.launch, unlikely=True):
        touch.assign(launch=c.launch, marks=0, has_written=0)
        c.touched.at("i32", c.place("touched_count").add(1) - 1).set(block)
    with f.if_(use != Use.READ):
        touch.assign(has_written=1)
    ends = marks.at("i8").get() | marks.at("i8", size - 1).get()
    with f.if_((ends != 0) | (size > WORD)):
        with f.if_(use != Use.WRITE), f.for_range(0, size) as index:
            touch.marks |= 1 << marks.at("i8", index).get().to("i64")
        with f.if_(use != Use.READ):
            f.fill(marks, 0, size)


def _block_of(f: Code, address: Value, size: Value, use: Value) -> Value:
    """Returns from the caller unless the address is in global memory."""
    engine, number = _engine(f), f.variable(HOST, "i32")
    f.return_if((address - engine.stacks).ult(MAX_BLOCK_THREADS * layout.STACK_BYTES) | (size <= 0))
    offset = address - engine.arena
    with f.if_(offset.ult(engine.arena_size)):
        index = engine.pages.at("i32", offset.lshr(PAGE_SHIFT)).get()
        block = BLOCK.at(engine.blocks, index)
        is_inside = (address - block.start).ult(block.usable) & size.ule(block.start + block.usable - address)
        f.return_if(~is_inside | (block.kind == Kind.GLOBALIZED) | (block.kind == Kind.SHARED))
        number.set((block.kind == Kind.HEAP).select(HEAP, index))
        with f.if_(block.kind != Kind.HEAP):
            _note_use(f, index, offset, size, use)
    return number.get()


@routine("void", "ptr i32 i32 ptr i64 i32", name="vgpu.profile.access")
def access(
    f: Code, visited: Value, index: Value, site: Value, pointer: Value, size: Value, use: Value
) -> None:
    """One lane's part in request number `index` of a visit."""
    block = _block_of(f, pointer, size, use)
    f.return_if(visited == 0)
    request, address = _REQUEST.at(visited + _VISIT.size, index), pointer.to("i64")
    lane, is_long = _engine(f).thread_id & WARP_SIZE - 1, size > WIDEST_ACCESS
    weight = _VISIT.at(visited).weight * is_long.select((size + WORD - 1).udiv(WORD), 1)
    with f.if_else(request.tally == 0) as (first, later):
        with first:
            request.tally = tally_of(f, site, block)
            TALLY.at(request.tally).place("requests").add(weight)
            TALLY.at(request.tally).address = address
            _spend(f, weight * CYCLES_FOR_A_REQUEST)
        with later, f.if_(((step := lane - request.last_lane) == 1) | (step == -1)):
            _vote(f, TALLY.at(request.tally), (address - request.last) * step.to("i64"), weight)
    request.assign(last=address, last_lane=lane)
    tally = TALLY.at(request.tally)
    tally.place("lanes").add(weight)
    _count_thread(f, tally, lane)
    sector, last = (each.udiv(SECTOR_BYTES) for each in (address, address + is_long.select(0, size - 1)))
    tally.place("sectors").add(weight * is_new(f, request.pointer, sector).to("i64"))
    with f.if_(last != sector, unlikely=True):
        tally.place("sectors").add(weight * is_new(f, request.pointer, last).to("i64"))
    with f.if_(use == Use.ATOMIC, unlikely=True):
        tally.place("collisions").add(
            weight * (1 - is_new(f, request.pointer + _REQUEST.size, address)).to("i64")
        )


def _vote(f: Code, tally: View, stride: Value, weight: Value) -> None:
    """Boyer and Moore's majority vote."""
    with f.if_(tally.votes <= 0):
        tally.assign(stride=stride, votes=0)
    tally.place("votes").add((tally.stride == stride).select(weight, -weight))


def _count_thread(f: Code, tally: View, lane: Value) -> None:
    c = _counters(f)
    seen = SEEN.at(c.seen, (tally.pointer - c.tallies).udiv(TALLY.size))
    with f.if_(seen.team != c.team, unlikely=True):
        f.fill(seen.pointer, 0, SEEN.size)
        seen.team = c.team
    lanes = seen.place("lanes", _engine(f).thread_id.udiv(WARP_SIZE))
    tally.place("threads").add((~lanes.get().lshr(lane) & 1).to("i64"))
    lanes.set(lanes.get() | 1 << lane)
