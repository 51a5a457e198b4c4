"""What unchecked kernels call to refuse what a card would."""

from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import Event, Fault
from lowering.execution.vgpu.engine.machine import hashed, request, state
from lowering.runtime.code import Code, Value, routine


@routine("void", "i32 ptr i32 i32", name="vgpu.refuse", attributes=["cold", "noinline"])
def refuse(f: Code, fault: Value, address: Value, site: Value, access: Value) -> None:
    """Ends the launch."""
    request(f, Event.FINDING, fault, site, 0, address, 0, access)
    f.unreachable()


@routine("void", "ptr i64 i32 i32", name="vgpu.guard_bytes")
def guard_bytes(f: Code, address: Value, size: Value, site: Value, access: Value) -> None:
    s = state(f)
    with f.if_((address - s.reach_start).uge(s.reach_size) & (size != 0), unlikely=True):
        refuse(f, Fault.BAD_ADDRESS, address, site, access)


def is_host_code(f: Code, target: Value) -> Value:
    """The system's loader knows all of the host's code, and none of the device's."""
    return f.call_named("dladdr", "i32", target, f.buffer(32)) != 0


@routine("void", "ptr i32", name="vgpu.guard_call")
def guard_call(f: Code, target: Value, site: Value) -> None:
    known = state(f).place("device_code", hashed(target.to("i64"), layout.KNOWN_CALLEES))
    f.return_if(known.get() == target)
    with f.if_(is_host_code(f, target)):
        refuse(f, Fault.HOST_CALL, target, site, 0)
    known.set(target)
