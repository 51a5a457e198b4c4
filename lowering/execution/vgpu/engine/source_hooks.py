"""The checker's hooks for what only the source tells: subscripts, missing values, and teams' updates."""

from lowering.execution.vgpu.engine import clocks, layout, memory, shadow
from lowering.execution.vgpu.engine.layout import RECENT, Access, Event, Fault, Kind
from lowering.execution.vgpu.engine.machine import current, hashed, report, request, state
from lowering.runtime.code import Code, Value, routine


@routine("void", "ptr i64 i32 i32", name="vgpu.tell_subscripts", attributes=["cold"])
def tell_subscripts(f: Code, address: Value, size: Value, site: Value, access: Value) -> None:
    """They are in the state. Either one is out of bounds, or Python waits for them to word a finding."""
    with f.if_(state(f).wants_subscripts != 0):
        request(f, Event.FINDING, Fault.SUBSCRIPTS, site, 0, address, size, access)
        f.return_()
    report(f, Fault.SUBSCRIPTS, site, 0, address, size, access.to("i64"))


@routine("void", "ptr i64", name="vgpu.undefine")
def undefine(f: Code, variable: Value, size: Value) -> None:
    with f.for_range(0, size >> 2) as index:
        variable.at("i32", index).set(layout.NO_VALUE & 0xFFFFFFFF)


def _is_shared_by_teams(f: Code, address: Value) -> Value:
    is_own = (address - current(f).stack).ult(layout.STACK_BYTES)
    return ~is_own & (memory.block_at(f, address).kind < Kind.GLOBALIZED)


@routine("void", "i32 i32 ptr", name="vgpu.tell_of_no_value", attributes=["cold"])
def tell_of_no_value(f: Code, origin: Value, site: Value, copy: Value) -> None:
    """A plain `copy` into another private variable is no use yet."""
    f.return_if((copy != 0) & ~_is_shared_by_teams(f, copy))
    first_use = origin.lshr(16)
    report(f, Fault.NO_VALUE, (first_use != 0).select(first_use, site), origin & layout.SITE_MASK, None, 0, 0)


@routine("void", "ptr i32 i32", name="vgpu.update_by_team")
def update_by_team(f: Code, variable: Value, site: Value, is_by_thread: Value) -> None:
    """For a change that our code makes harmless, with atomics or copies, and that OpenMP calls a race.

    A variable that has no one address is given as a small number.
    """
    s = state(f)
    f.return_if(~_is_shared_by_teams(f, variable))
    entry = RECENT.at(s.place("team_updates").address, hashed(variable.to("i64"), layout.TEAM_UPDATES))
    stamp, earlier = shadow.stamp_of(f, site, site.like(Access.WRITE | Access.BLIND)), entry.key
    is_rival = (clocks.time_of(earlier) < s.team_start) | (is_by_thread != 0)
    with f.if_((entry.address == variable) & is_rival), f.if_(~clocks.is_known(f, earlier, s.launch_start)):
        report(f, Fault.TEAM_RACE, site, shadow.site_in(earlier), variable, stamp, earlier)
    entry.assign(address=variable, key=stamp)
