"""Hooks that are compiled with the kernels and inlined there, since they nearly always do nothing."""

from functools import cache, partial

from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import guards, layout, source_hooks
from lowering.execution.vgpu.engine.layout import STATE, Fault
from lowering.runtime.code import Code, Global, Routine, Value, routine

_STATE = Global(layout.STATE_SYMBOL, STATE.size, linkage="external")
_ACCESS = "ptr i64 i32 i32"


@routine("void", "i32 i32 ptr", name="vgpu.use", attributes=["alwaysinline"])
def use(f: Code, shadow: Value, site: Value, copy: Value) -> None:
    with f.if_(shadow != 0, unlikely=True):
        f.call(source_hooks.tell_of_no_value.signature, shadow, site, copy)


@routine("void", "ptr i32 i32", name="vgpu.guard_address", attributes=["alwaysinline"])
def guard_address(f: Code, address: Value, site: Value, access: Value) -> None:
    s = STATE.at(f.address(_STATE))
    with f.if_((address - s.reach_start).uge(s.reach_size), unlikely=True):
        f.call(guards.refuse.signature, Fault.BAD_ADDRESS, address, site, access)
        f.unreachable()


@routine("void", "ptr i32", name="vgpu.guard_atomic", attributes=["alwaysinline"])
def guard_atomic(f: Code, address: Value, site: Value) -> None:
    is_on_a_stack = (address - STATE.at(f.address(_STATE)).stacks).ult(MAX_BLOCK_THREADS * layout.STACK_BYTES)
    with f.if_(is_on_a_stack, unlikely=True):
        f.call(guards.refuse.signature, Fault.ATOMIC_ON_STACK, address, site, 0)
        f.unreachable()


@cache
def check_subscripts(rank: int) -> Routine:
    """Takes an address, a size, a site and a kind of access, and then `Note.ACCESS`'s values."""
    parameters = _ACCESS + " i64 i64 i64" * rank
    tell = Routine(
        signature(f"tell_subscripts.{rank}", "void", parameters), _tell, False, ("noinline", "cold")
    )
    entry = signature(f"vgpu.check_subscripts.{rank}", "void", parameters)
    return Routine(entry, partial(_check, tell), True, ("alwaysinline",))


def _check(tell: Routine, f: Code, *parameters: Value) -> None:
    bounds, is_of_interest = parameters[4:], STATE.at(f.address(_STATE)).wants_subscripts != 0
    for subscript, lower, extent in zip(bounds[::3], bounds[1::3], bounds[2::3], strict=True):
        is_of_interest |= (subscript - lower).uge(extent)
    with f.if_(is_of_interest, unlikely=True):
        tell(f, *parameters)


def _tell(f: Code, *parameters: Value) -> None:
    for index, value in enumerate(parameters[4:]):
        STATE.at(f.address(_STATE)).place("subscripts", index).set(value)
    f.call(source_hooks.tell_subscripts.signature, *parameters[:4])


def used_among(names: set[str]) -> list[Routine]:
    candidates = (
        use,
        guard_address,
        guard_atomic,
        *map(check_subscripts, range(1, layout.MOST_SUBSCRIPTS + 1)),
    )
    return [each for each in candidates if each.name in names]
