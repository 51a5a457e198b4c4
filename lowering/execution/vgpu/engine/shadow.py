"""What the checker remembers of memory, and the test of each access against it.

A block is cut into cells as large as the accesses to it allow, so two threads never share a cell unless they
share a byte. A cell has seven stamps, each kind in an array of its own, whose pages exist only once touched:
the last plain write, and two each of plain reads, protected writes and protected reads. Of a pair, the first
is kept for as long as later accesses are unordered with it, and the second is the latest. So a thread that
conflicts with either finds one that is not its own, whichever thread ran first.
"""

from lowering.execution.vgpu.engine import clocks, layout, machine, memory
from lowering.execution.vgpu.engine.layout import BLOCK, CLOCK, Access, Fault, Kind
from lowering.execution.vgpu.engine.machine import current, state
from lowering.execution.vgpu.engine.memory import SLOTS
from lowering.runtime.code import Code, Place, Value, View, routine

PLAIN_WRITE, PLAIN_READS, _PROTECTED_WRITES, _PROTECTED_READS = 0, 1, 3, 5
_WRITE_SLOTS = 1 << PLAIN_WRITE | 3 << _PROTECTED_WRITES
_LARGEST_CELL = 8
_LOCK_TAG = layout.SEVERAL_LOCKS << layout.LOCK_SHIFT


def forget_shared_memory(f: Code) -> None:
    following = f.variable(state(f).shared_blocks)
    with f.while_(lambda: following.get() != 0):
        block = BLOCK.at(following.get())
        f.fill(block.written, 0, block.usable)
        following.set(block.next)


def stamp_in(block: View, slot: Value, cell: Value) -> Place:
    return block.cells.at("i64", slot.to("i64") * block.cell_count + cell)


def stamp_of(f: Code, site: Value, access: Value) -> Value:
    details = (site << layout.SITE_SHIFT | access & ~Access.COPY).to("i64")
    return state(f).now.to("i64") << layout.TIME_SHIFT | current(f).signature | details


def oldest_rival(f: Code, block: View) -> Value:
    """The time before which no access to the block can race with one now."""
    s = state(f)
    return (block.kind == Kind.SHARED).select(s.team_start, s.launch_start)


@routine("void", "ptr i64", attributes=["noinline"])
def prepare(f: Code, pointer: Value, boundaries: Value) -> None:
    """Gives a block cells for this launch, small enough for an access with these low bits."""
    s, block = state(f), BLOCK.at(pointer)
    with f.if_(block.launch != s.launch_start):
        block.assign(launch=s.launch_start, slots=0)
    shift = machine.count_trailing_zeros(f, boundaries | _LARGEST_CELL)
    old, old_count, old_shift = block.cells, block.cell_count, block.shift
    f.return_if((old != 0) & (old_shift <= shift))
    with f.if_((old == 0) & (block.kind <= Kind.VARIABLE) & (block.size > 2 * _LARGEST_CELL)):
        s.assign(wants_subscripts=1)  # They show the array's shape.
    count = (block.size >> shift) + 1
    block.assign(cells=memory.zeroed_or_stop(f, count * (8 * SLOTS)), cell_count=count, shift=shift)
    with f.for_range(0, SLOTS) as slot, f.if_(block.slots >> slot & 1 != 0), f.for_range(0, count) as cell:
        stamp = old.at("i64", slot.to("i64") * old_count + (cell >> old_shift - shift)).get()
        with f.if_(stamp != 0):
            stamp_in(block, slot, cell).set(stamp)
    memory.discard(f, old, old_count * (8 * SLOTS))


@routine("void", "ptr i64 i64 i32 i32", attributes=["alwaysinline"])
def record(f: Code, pointer: Value, offset: Value, size: Value, site: Value, access: Value) -> None:
    """Looks for earlier accesses that race with this one, and remembers it."""
    s, block = state(f), BLOCK.at(pointer)
    is_misfit = (offset | size) & (1 << block.shift) - 1 != 0
    with f.if_((block.launch != s.launch_start) | is_misfit, unlikely=True):
        prepare(f, pointer, offset | size)
    stamp = stamp_of(f, site, access)
    is_write, is_protected = access & Access.WRITE != 0, stamp & (_LOCK_TAG | Access.ATOMIC) != 0
    own = is_protected.select(
        is_write.select(_PROTECTED_WRITES, _PROTECTED_READS), is_write.select(PLAIN_WRITE, PLAIN_READS)
    )
    oldest = oldest_rival(f, block)
    with f.for_range(offset >> block.shift, offset + size >> block.shift) as cell:
        rivals = f.variable(block.slots & is_write.select(-1, _WRITE_SLOTS))
        with f.while_(lambda: rivals.get() != 0):
            earlier = stamp_in(block, machine.count_trailing_zeros(f, rivals.get()), cell).get()
            with f.if_(~clocks.is_known(f, earlier, oldest), unlikely=True):
                conflict(f, earlier, stamp, block.start + (cell << block.shift))
            rivals.set(rivals.get() & rivals.get() - 1)
        slot = f.variable(own)
        with f.if_(own != PLAIN_WRITE):
            slot.add((~clocks.is_known(f, stamp_in(block, own, cell).get(), oldest)).to("i32"))
        stamp_in(block, slot.get(), cell).set(stamp)
        block.slots |= 1 << slot.get()


def site_in(stamp: Value) -> Value:
    return stamp.to("i32") >> layout.SITE_SHIFT & layout.SITE_MASK


def _observes(stamp: Value) -> Value:
    return stamp & Access.WRITE == 0


@routine("void", "i64 i64 ptr", attributes=["noinline"])
def conflict(f: Code, earlier: Value, stamp: Value, address: Value) -> None:
    """Two unordered accesses, not both reads, race unless they are atomic or hold one lock.

    Taking a lock after another thread is an accident of the schedule, and orders nothing by itself. It does
    once one of the two looks at what the other writes, because what it does next may depend on that.
    """
    s, me = state(f), current(f)
    f.return_if(earlier & stamp & Access.ATOMIC != 0)
    machine.new_era(f)
    tag, earlier_tag = stamp & _LOCK_TAG, earlier & _LOCK_TAG
    with f.if_((earlier_tag != 0) & ((tag == earlier_tag) | (tag == _LOCK_TAG) | (earlier_tag == _LOCK_TAG))):
        time = clocks.time_of(earlier)
        with f.for_range(0, me.held_count) as index:
            lock = CLOCK.at(me.place("held", index).get())
            released = (time < s.team_start).select(
                lock.updated, lock.place("times", clocks.thread_of(earlier)).get()
            )
            is_for_both = (time >= s.team_start) | clocks.spans_teams(f, lock)
            with f.if_((time <= released) & is_for_both):
                with f.if_(_observes(earlier) | _observes(stamp)):
                    clocks.learn(f, me.pointer, lock.pointer)
                f.return_()
    block = memory.block_at(f, address)
    is_from_kernel = (block.kind == Kind.HEAP) | (block.kind == Kind.GLOBALIZED)
    variable = is_from_kernel.select(block.site.zext("i64"), block.start.to("i64"))
    machine.report_of(f, variable, Fault.RACE, site_in(stamp), site_in(earlier), address, stamp, earlier)


@routine("void", "ptr i64 i64", attributes=["alwaysinline"])
def mark_written(f: Code, pointer: Value, offset: Value, size: Value) -> None:
    marks = BLOCK.at(pointer).written + offset
    with f.switch(size) as case:
        for common in (4, 8):
            with case(common):
                f.fill(marks, 1, common)
                f.return_()
    f.fill(marks, 1, size)


@routine("i1", "ptr i64 i64", attributes=["alwaysinline"])
def has_written_byte(f: Code, pointer: Value, offset: Value, size: Value) -> int:
    """One is enough: a wide load may also cover padding."""
    marks = BLOCK.at(pointer).written
    with f.for_range(offset, offset + size) as index:
        f.return_if(marks.at("i8", index).get() != 0, True)
    return False
