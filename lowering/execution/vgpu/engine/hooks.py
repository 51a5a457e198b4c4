"""What an instrumented kernel calls, and the heap that every kernel does.

A hook for an access gives the address to use. For a bad one that is scratch memory, so the kernel goes on.
"""

from lowering.abi import common
from lowering.abi.device_runtime import MAX_BLOCK_THREADS, WARP_SIZE
from lowering.execution.vgpu.engine import clocks, layout, memory, scheduler, shadow
from lowering.execution.vgpu.engine.layout import BLOCK, CLOCK, Access, Fault, Kind
from lowering.execution.vgpu.engine.machine import checks, current, report, report_here, site_of, state
from lowering.runtime.code import Code, Value, View, routine

_READS_BETWEEN_YIELDS = 1 << 16
_NULL_PAGES = 1 << 16


@routine("ptr", "i64", name=f"vgpu.{common.MALLOC.name}")
def malloc(f: Code, size: Value) -> Value:
    block = memory.allocate(f, size, Kind.HEAP)
    f.return_if(block == 0, None)
    return BLOCK.at(block).start


@routine("void", "ptr", name=f"vgpu.{common.FREE.name}")
def free(f: Code, address: Value) -> None:
    f.return_if(address == 0)
    _release(f, memory.block_to_free(f, address, Kind.HEAP))


def _release(f: Code, block: View) -> None:
    if checks(f):
        # Freeing counts as a write, so it races with a use by another thread that happened to come first.
        with f.if_(block.launch == state(f).launch_start):
            whole_cells = block.size & -(1 << block.shift)
            check(f, block.start, whole_cells, site_of(state(f).context) | layout.IN_PARALLEL, Access.WRITE)
    memory.release(f, block.pointer)


def _check(f: Code, address: Value, size: Value, where: Value, access: Value) -> Value:
    s, me, site = state(f), current(f), where & layout.SITE_MASK
    f.return_if((address - me.stack).ult(layout.STACK_BYTES), address)
    block = memory.block_at(f, address)
    offset = address - block.start
    with f.if_(offset.uge(block.usable) | size.ugt(block.usable - offset), unlikely=True):
        f.return_(redirect(f, address, size, site, access))
    with f.if_else(access & Access.WRITE != 0) as (writing, reading):
        with writing:
            with f.if_((block.kind == Kind.CONSTANT) | (where & layout.IN_PARALLEL == 0), unlikely=True):
                f.return_if(~may_write(f, address, site), s.scratch)
            with f.if_(block.written != 0):
                shadow.mark_written(f, block.pointer, offset, size)
            s.assign(idle=0)
        with reading:
            f.return_if(block.kind == Kind.CONSTANT, address)
            with f.if_((block.written != 0) & (access & Access.COPY == 0)):
                _check_written(f, block, address, size, site)
    with f.if_(me.is_in_lock_call == 0):
        shadow.record(f, block.pointer, offset, size, site, access)
    return address


def _check_written(f: Code, block: View, address: Value, size: Value, site: Value) -> None:
    with f.if_(~shadow.has_written_byte(f, block.pointer, address - block.start, size), unlikely=True):
        report(f, Fault.UNWRITTEN, site, 0, address, size, 0)


@routine("ptr", "ptr i64 i32 i32", name="vgpu.check", attributes=["noinline"])
def check(f: Code, address: Value, size: Value, where: Value, access: Value) -> Value:
    """`where` is the lower half of a context."""
    f.return_if(size == 0, address)
    return _check(f, address, size, where, access)


@routine("ptr", "ptr i64 i32", name="vgpu.check_read")
def check_read(f: Code, address: Value, size: Value, where: Value) -> Value:
    """The commonest case of `check`. A loop that waits with plain reads must not keep the processor."""
    s = state(f)
    with f.if_(s.place("reads").add(1) & _READS_BETWEEN_YIELDS - 1 == 0, unlikely=True):
        s.assign(idle=s.idle + _READS_BETWEEN_YIELDS // 64, context=where.zext("i64"))
        scheduler.give_way(f)
    return _check(f, address, size, where, where.like(Access.READ))


@routine("ptr", "ptr i64 i32 i32", name="vgpu.check_update")
def check_update(f: Code, address: Value, size: Value, where: Value, access: Value) -> Value:
    """For an atomic operation that reads before it writes."""
    block = memory.block_at(f, address)
    with f.if_((block.written != 0) & (address - block.start + size).ule(block.usable)):
        _check_written(f, block, address, size, where & layout.SITE_MASK)
    return check(f, address, size, where, access)


@routine("ptr", "ptr i64 i32 i32", attributes=["noinline", "cold"])
def redirect(f: Code, address: Value, size: Value, site: Value, access: Value) -> Value:
    s = state(f)
    is_on_a_stack = (address - s.stacks).ult(MAX_BLOCK_THREADS * layout.STACK_BYTES)
    is_the_hosts = ~is_on_a_stack & (address - s.arena).uge(s.arena_size) & address.uge(_NULL_PAGES)
    f.return_if(is_the_hosts & (s.shares_host_memory != 0), address)
    report(f, Fault.BAD_ADDRESS, site, 0, address, size, access.to("i64"))
    # Here, though not on a GPU, another thread's stack works.
    f.return_if(is_on_a_stack, address)
    return _scratch(f, size)


def _scratch(f: Code, size: Value) -> Value:
    f.fill(state(f).scratch, 0, size.ult(256).select(size, 256))
    return state(f).scratch


@routine("i1", "ptr i32", attributes=["noinline"])
def may_write(f: Code, address: Value, site: Value) -> int:
    """For a write to a constant, or outside parallel regions."""
    s, kind = state(f), memory.block_at(f, address).kind
    with f.if_(kind == Kind.CONSTANT):
        report_here(f, Fault.WRITE_TO_CONSTANT, site, address=address)
        f.return_(False)
    with f.if_((s.watches_guards != 0) & (s.thread_id != 0) & (kind <= Kind.VARIABLE)):
        report_here(f, Fault.UNGUARDED_WRITE, site, address=address)
    return True


@routine("ptr", "ptr i64 i32 i32 ptr i64", name="vgpu.check_local")
def check_local(f: Code, *parameters: Value) -> Value:
    """For an access that is known to be meant for one variable on the stack."""
    address, size, where, access, start, length = parameters
    offset = address - start
    f.return_if(offset.ule(length) & size.ule(length - offset), address)
    report(f, Fault.OUTSIDE_LOCAL, where & layout.SITE_MASK, 0, offset.to("ptr"), length, access.to("i64"))
    return _scratch(f, size)


@routine("void", "ptr ptr i64 i32", name="vgpu.copy")
def copy(f: Code, target: Value, source: Value, size: Value, where: Value) -> None:
    """Copied bytes stay as written or unwritten as they were. Mapped data must not be wholly unwritten."""
    f.return_if(size == 0)
    can_read = check(f, source, size, where, Access.COPY) == source
    can_write = check(f, target, size, where, Access.COPY | Access.WRITE) == target
    f.return_if(~(can_read & can_write) | _leaves_stack(f, source, size) | _leaves_stack(f, target, size))
    f.copy(target, source, size, overlapping=True)
    origin, goal = memory.block_at(f, source), memory.block_at(f, target)
    f.return_if(origin.written == 0)
    with f.if_(origin.kind == Kind.MAPPED):
        _check_written(f, origin, source, size, where & layout.SITE_MASK)
        f.return_if(~shadow.has_written_byte(f, origin.pointer, source - origin.start, size))
    with f.if_(goal.written != 0):
        marks = goal.written + (target - goal.start), origin.written + (source - origin.start)
        f.copy(*marks, size, overlapping=True)


def _leaves_stack(f: Code, address: Value, size: Value) -> Value:
    offset = address - current(f).stack
    is_beyond = offset.ult(layout.STACK_BYTES) & size.ugt(layout.STACK_BYTES - offset)
    with f.if_(is_beyond, unlikely=True):
        report(f, Fault.BAD_ADDRESS, site_of(state(f).context), 0, address, size, 0)
    return is_beyond


@routine("void", "ptr i8 i64 i32", name="vgpu.fill")
def fill(f: Code, target: Value, byte: Value, size: Value, where: Value) -> None:
    with f.if_((check(f, target, size, where, Access.WRITE) == target) & ~_leaves_stack(f, target, size)):
        f.fill(target, byte, size)


@routine("ptr", "i64", name="vgpu.globalize")
def globalize(f: Code, size: Value) -> Value:
    """Stands in for `__kmpc_alloc_shared`: each variable has a block, and each thread a stack of them."""
    me, pointer = current(f), memory.allocate(f, size, Kind.GLOBALIZED)
    f.return_if(pointer == 0, None)
    BLOCK.at(pointer).next = me.globalized
    me.globalized = pointer
    return BLOCK.at(pointer).start


@routine("void", "ptr i64", name="vgpu.unglobalize")
def unglobalize(f: Code, address: Value, size: Value) -> None:
    s, me, block = state(f), current(f), memory.block_to_free(f, address, Kind.GLOBALIZED)
    link = f.variable(me.place("globalized").address)
    with f.while_(lambda: link.get().at("ptr").get() != block.pointer):
        newer = BLOCK.at(link.get().at("ptr").get())
        with f.if_(newer.pointer == 0):
            report_here(f, Fault.BAD_FREE, s.context, address=address)
            f.return_()
        link.set(newer.place("next").address)
    with f.if_(me.globalized != block.pointer):
        report_here(f, Fault.OUT_OF_ORDER, s.context, BLOCK.at(me.globalized).site, address)
    link.get().at("ptr").set(block.next)
    _release(f, block)


def check_exit(f: Code) -> None:
    s, me = state(f), current(f)
    with f.while_(lambda: me.globalized != 0):
        block = BLOCK.at(me.globalized)
        report_here(f, Fault.LEAK, block.site, address=block.start)
        me.globalized = block.next
        memory.release(f, block.pointer)
    is_main = me.id == (s.threads - 1 & -WARP_SIZE)
    with f.if_(is_main & (s.awaits_deinit != 0) & (s.main_thread_is_done == 0)):
        report_here(f, Fault.MAIN_THREAD_LEFT, s.context)


@routine("void", name="vgpu.before_deinit")
def before_deinit(f: Code) -> None:
    state(f).assign(main_thread_is_done=1)


@routine("void", "i32 ptr", name="vgpu.before_parallel")
def before_parallel(f: Code, condition: Value, wrapper: Value) -> None:
    s = state(f)
    f.return_if(s.context & layout.IN_PARALLEL != 0)
    is_main = s.thread_id == (s.threads - 1 & -WARP_SIZE)
    with f.if_((s.is_generic != 0) & is_main & (condition != 0) & (wrapper == 0)):
        report_here(f, Fault.REGION_WITHOUT_WORKERS, s.context)


@routine("void", name="vgpu.before_lock_call")
def before_lock_call(f: Code) -> None:
    """The atomics that a lock is made of must not order its holders."""
    current(f).assign(is_in_lock_call=1)


@routine("void", "ptr i32 i32", name="vgpu.after_locking")
def after_locking(f: Code, lock: Value, is_taken: Value, is_test: Value) -> None:
    me, clock = current(f), clocks.of_object(f, lock)
    me.assign(is_in_lock_call=0)
    f.return_if(is_taken == 0)
    is_full = me.held_count == layout.MAX_HELD_LOCKS
    with f.if_((is_test != 0) | is_full | (clock.orders >= state(f).launch_start)):
        clocks.learn(f, me.pointer, clock.pointer)
    with f.if_(~is_full):
        me.place("held", me.place("held_count").add(1) - 1).set(clock.pointer)
        _sign(f, me)


@routine("void", name="vgpu.after_unlocking")
def after_unlocking(f: Code) -> None:
    current(f).assign(is_in_lock_call=0)


@routine("void", "ptr", name="vgpu.before_unlocking")
def before_unlocking(f: Code, lock: Value) -> None:
    me, clock = current(f), clocks.of_object(f, lock)
    me.assign(is_in_lock_call=1)
    clocks.release(f, clock.pointer)
    with f.for_range(0, me.held_count) as index, f.if_(me.place("held", index).get() == clock.pointer):
        me.place("held", index).set(me.place("held", me.place("held_count").add(-1)).get())
        _sign(f, me)
        f.return_()


def _sign(f: Code, thread: View) -> None:
    """Puts a few bits that stand for the held locks into the thread's stamps."""
    count = thread.held_count
    single = (thread.place("held").get() - state(f).clocks) // CLOCK.size % (layout.SEVERAL_LOCKS - 1) + 1
    tag = (count == 0).select(0, (count == 1).select(single, layout.SEVERAL_LOCKS))
    thread.signature = thread.id.to("i64") << layout.THREAD_SHIFT | tag << layout.LOCK_SHIFT
