"""The heap, and the checker's hooks around calls of the device runtime."""

from lowering.abi import common
from lowering.abi.device_runtime import WARP_SIZE, HardwareBarrier
from lowering.execution.vgpu.engine import barriers, clocks, guards, layout, memory
from lowering.execution.vgpu.engine.accesses import check
from lowering.execution.vgpu.engine.layout import BLOCK, CLOCK, Access, Fault, Kind
from lowering.execution.vgpu.engine.machine import (
    checks,
    current,
    new_epoch,
    report_here,
    site_of,
    state,
)
from lowering.runtime.code import Code, Value, View, routine


@routine("ptr", "i64", name=f"vgpu.{common.MALLOC.name}")
def malloc(f: Code, size: Value) -> Value:
    f.return_if(size.ugt(state(f).heap_left), None)
    block = memory.allocate(f, size, Kind.HEAP)
    f.return_if(block == 0, None)
    state(f).place("heap_left").add(-size)
    return BLOCK.at(block).start


@routine("void", "ptr", name=f"vgpu.{common.FREE.name}")
def free(f: Code, address: Value) -> None:
    f.return_if(address == 0)
    block = memory.block_to_free(f, address, Kind.HEAP)
    state(f).place("heap_left").add(block.size)
    _release(f, block)


def _release(f: Code, block: View) -> None:
    if checks(f):
        # Freeing counts as a write, so it races with a use by another thread that happened to come first.
        with f.if_(block.launch == state(f).launch_start):
            whole_cells = block.size & -(1 << block.shift)
            check(f, block.start, whole_cells, site_of(state(f).context) | layout.IN_PARALLEL, Access.WRITE)
    memory.release(f, block.pointer)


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
        report_here(f, Fault.OUT_OF_ORDER, s.context, site_of(BLOCK.at(me.globalized).site), address)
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


@routine("void", "i32", name="vgpu.team_barrier")
def team_barrier(f: Code, size: Value) -> None:
    """Stands in for the runtime's software barrier, so that a team of any size shows where it diverges."""
    barriers.arrive(f, HardwareBarrier.REGION, size, False)


@routine("void", name="vgpu.before_deinit")
def before_deinit(f: Code) -> None:
    state(f).assign(main_thread_is_done=1)


@routine("void", "ptr", name="vgpu.before_indirect_call")
def before_indirect_call(f: Code, target: Value) -> None:
    with f.if_(guards.is_host_code(f, target)):
        report_here(f, Fault.HOST_CALL, state(f).context, address=target)


@routine("void", name="vgpu.before_last_thread_copies")
def before_last_thread_copies(f: Code) -> None:
    """For `lastprivate`, a thread other than 0 rightly writes outside parallel regions."""
    state(f).assign(watches_guards=0)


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


@routine("void", "ptr i32 i32 i32", name="vgpu.after_locking")
def after_locking(f: Code, lock: Value, is_of_team: Value, is_taken: Value, is_test: Value) -> None:
    """Our locks exclude across the device, but OpenMP's only within a team."""
    me, clock = current(f), clocks.of_object(f, lock, is_of_team)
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
    new_epoch(f)


@routine("void", "ptr i32", name="vgpu.before_unlocking")
def before_unlocking(f: Code, lock: Value, is_of_team: Value) -> None:
    me, clock = current(f), clocks.of_object(f, lock, is_of_team)
    me.assign(is_in_lock_call=1)
    clocks.release(f, clock.pointer)
    with f.for_range(0, me.held_count) as index, f.if_(me.place("held", index).get() == clock.pointer):
        me.place("held", index).set(me.place("held", me.place("held_count").add(-1)).get())
        _sign(f, me)
        f.return_()


def _sign(f: Code, thread: View) -> None:
    """Puts a few bits that stand for the held locks into the thread's stamps."""
    new_epoch(f)
    count = thread.held_count
    single = (thread.place("held").get() - state(f).clocks) // CLOCK.size % (layout.SEVERAL_LOCKS - 1) + 1
    tag = (count == 0).select(0, (count == 1).select(single, layout.SEVERAL_LOCKS))
    thread.signature = thread.id.to("i64") << layout.THREAD_SHIFT | tag << layout.LOCK_SHIFT
