"""The hooks that an instrumented kernel calls before it touches memory.

A hook gives the address to use. For a bad one that is scratch memory, so the kernel goes on.
"""

from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import layout, lending, memory, mirrors, scheduler, shadow
from lowering.execution.vgpu.engine.layout import RECENT, Access, Fault, Kind
from lowering.execution.vgpu.engine.machine import current, hashed, report, report_here, site_of, state
from lowering.runtime.code import Code, Routine, Value, View, routine


@routine("i1", "ptr i64 i32 i32", attributes=["alwaysinline"])
def _is_allowed(f: Code, address: Value, size: Value, where: Value, access: Value) -> int:
    """Checks and records an access, unless its address is bad."""
    s, me, site = state(f), current(f), where & layout.SITE_MASK
    f.return_if((address - me.stack).ult(layout.STACK_BYTES), True)
    block = memory.block_at(f, address)
    offset = address - block.start
    f.return_if(offset.uge(block.usable) | size.ugt(block.usable - offset), False)
    is_write = access & Access.WRITE != 0
    f.return_if(block.kind == Kind.CONSTANT, ~is_write)
    with f.if_(block.launch != s.launch_start, unlikely=True):
        mirrors.begin_launch(f, block)
    mirrors.follow(f, block, offset, size, site, access)
    with f.if_else(is_write) as (writing, reading):
        with writing:
            is_watched = (where & layout.IN_PARALLEL == 0) & (s.watches_guards != 0)
            with f.if_(is_watched, unlikely=True), f.if_((s.thread_id != 0) & (block.kind <= Kind.VARIABLE)):
                report_here(f, Fault.UNGUARDED_WRITE, site, address=address)
            with f.if_(block.written != 0):
                shadow.mark_written(f, block.pointer, offset, size)
            with f.if_(access & Access.ATOMIC == 0):
                s.assign(idle=0)
        with reading, f.if_((block.written != 0) & (access & Access.COPY == 0)):
            _check_written(f, block, address, size, site)
    with f.if_(me.is_in_lock_call == 0):
        shadow.record(f, block.pointer, offset, size, site, access)
    return True


def _check_written(f: Code, block: View, address: Value, size: Value, site: Value) -> None:
    span = block.pointer, address - block.start, size
    with f.if_(~shadow.has_written_byte(f, *span), unlikely=True):
        lending.notice_host_writes(f, *span)
        with f.if_(~shadow.has_written_byte(f, *span)):
            report(f, Fault.UNWRITTEN, site, 0, address, size, 0)


@routine("ptr", "ptr i64 i32 i32", name="vgpu.check", attributes=["noinline"])
def check(f: Code, address: Value, size: Value, where: Value, access: Value) -> Value:
    """`where` is the lower half of a context."""
    f.return_if(size == 0, address)
    f.return_if(_is_allowed(f, address, size, where, access), address)
    return redirect(f, address, size, where & layout.SITE_MASK, access)


def _plain_hook(name: str, access: Access) -> Routine:
    """`check` for one kind of access. Repeating an access shows nothing new until the epoch changes."""

    def recent(f: Code, address: Value, size: Value, where: Value) -> tuple[View, Value]:
        s = state(f)
        entry = RECENT.at(
            s.place("recent").address, hashed(address.to("i64") + where.to("i64"), layout.RECENT_ACCESSES)
        )
        return entry, s.epoch + (where.zext("i64") << 10 | (size & 127) << 3 | access)

    def first_time(f: Code, address: Value, size: Value, where: Value) -> Value:
        if access == Access.READ:
            _share_the_processor(f, where)
        if access & Access.BLIND:
            _check_before_update(f, address, size, where)
        with f.if_(_is_allowed(f, address, size, where, where.like(access))):
            entry, key = recent(f, address, size, where)
            entry.assign(address=address, key=key)
            f.return_(address)
        return redirect(f, address, size, where & layout.SITE_MASK, access)

    def hook(f: Code, address: Value, size: Value, where: Value) -> Value:
        entry, key = recent(f, address, size, where)
        is_repeat = (entry.address == address) & (entry.key == key)
        if access == Access.READ:
            is_repeat &= state(f).place("reads_left").add(-1) > 0
        f.return_if(is_repeat, address)
        return f.call(
            Routine(signature(f"{name}_anew", "ptr", "ptr i64 i32"), first_time, False, ("noinline",)),
            address,
            size,
            where,
        )

    return Routine(signature(f"vgpu.{name}", "ptr", "ptr i64 i32"), hook, True, ("noinline",))


check_read = _plain_hook("check_read", Access.READ)
check_write = _plain_hook("check_write", Access.WRITE)
check_blind_update = _plain_hook("check_blind_update", Access.WRITE | Access.BLIND)
PLAIN_HOOKS = {
    Access.READ: check_read,
    Access.WRITE: check_write,
    Access.WRITE | Access.BLIND: check_blind_update,
}


def _share_the_processor(f: Code, where: Value) -> None:
    """A loop may be waiting with plain reads, which is a race to report, and no reason to hang."""
    s = state(f)
    with f.if_(s.reads_left <= 0, unlikely=True):
        s.assign(
            reads_left=layout.READS_BETWEEN_YIELDS,
            idle=s.idle + layout.READS_BETWEEN_YIELDS // 64,
            context=where.zext("i64"),
        )
        scheduler.give_way(f)


def _check_before_update(f: Code, address: Value, size: Value, where: Value) -> None:
    block = memory.block_at(f, address)
    with f.if_(block.written != 0), f.if_((address - block.start + size).ule(block.usable)):
        _check_written(f, block, address, size, where & layout.SITE_MASK)


@routine("ptr", "ptr i64 i32 i32", name="vgpu.check_update")
def check_update(f: Code, address: Value, size: Value, where: Value, access: Value) -> Value:
    """For an atomic operation that reads before it writes."""
    _check_before_update(f, address, size, where)
    return check(f, address, size, where, access | Access.BLIND)


@routine("ptr", "ptr i64 i32 i32", attributes=["noinline", "cold"])
def redirect(f: Code, address: Value, size: Value, site: Value, access: Value) -> Value:
    s, block = state(f), memory.block_at(f, address)
    with f.if_((block.kind == Kind.CONSTANT) & (address - block.start + size).ule(block.usable)):
        report_here(f, Fault.WRITE_TO_CONSTANT, site, address=address)
        f.return_(s.scratch)
    is_on_a_stack = (address - s.stacks).ult(MAX_BLOCK_THREADS * layout.STACK_BYTES)
    is_the_hosts = ~is_on_a_stack & (address - s.arena).uge(s.arena_size) & address.uge(layout.NULL_PAGES)
    f.return_if(is_the_hosts & (s.shares_host_memory != 0), address)
    report(f, Fault.BAD_ADDRESS, site, 0, address, size, access.to("i64"))
    # Here, though not on a GPU, another thread's stack works.
    f.return_if(is_on_a_stack, address)
    return _scratch(f, size)


def _scratch(f: Code, size: Value) -> Value:
    f.fill(state(f).scratch, 0, size.ult(256).select(size, 256))
    return state(f).scratch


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
    origin, goal = memory.block_at(f, source), memory.block_at(f, target)
    lending.notice_host_writes(f, origin.pointer, source - origin.start, size)
    f.copy(target, source, size, overlapping=True)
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
