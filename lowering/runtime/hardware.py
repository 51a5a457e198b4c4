"""The few NVVM primitives that the device runtime stands on. They need sm_70 or newer."""

from lowering.abi.device_runtime import WARP_SIZE, HardwareBarrier
from lowering.runtime.code import Code, Operand, Value

_WHOLE_WARP = WARP_SIZE - 1


def register(f: Code, name: str, type: str = "i32") -> Value:
    return f.call_named(f"llvm.nvvm.read.ptx.sreg.{name}", type)


def thread(f: Code) -> Value:
    return register(f, "tid.x")


def block_size(f: Code) -> Value:
    return register(f, "ntid.x")


def block(f: Code) -> Value:
    return register(f, "ctaid.x")


def grid_size(f: Code) -> Value:
    return register(f, "nctaid.x")


def _call(f: Code, name: str, result: str, *arguments: Operand) -> Value:
    return f.call_named(f"llvm.nvvm.{name}", result, *(f.constant(argument, "i32") for argument in arguments))


def aligned_barrier(f: Code) -> None:
    """The whole block must reach this same instruction."""
    _call(f, "barrier.cta.sync.aligned.all", "void", HardwareBarrier.ALIGNED)


def state_machine_barrier(f: Code) -> None:
    """Waits for every thread of the block that has not exited, wherever each of them calls this."""
    _call(f, "barrier.cta.sync.all", "void", HardwareBarrier.STATE_MACHINE)


def counted_barrier(f: Code, threads: Value) -> None:
    """`threads` must be whole warps."""
    _call(f, "barrier.cta.sync.count", "void", HardwareBarrier.REGION, threads)


def active_lanes(f: Code) -> Value:
    return _call(f, "activemask", "i32")


def warp_barrier(f: Code, lanes: Value) -> None:
    _call(f, "bar.warp.sync", "void", lanes)


def shuffle_down(f: Code, lanes: Value, value: Value, distance: Value, width: Value) -> Value:
    return _call(
        f, "shfl.sync.down.i32", "i32", lanes, value, distance, (WARP_SIZE - width) << 8 | _WHOLE_WARP
    )


def ballot(f: Code, lanes: Value, vote: Value) -> Value:
    return f.call_named("llvm.nvvm.vote.ballot.sync", "i32", lanes, vote)


def pause(f: Code, nanoseconds: Operand) -> None:
    _call(f, "nanosleep", "void", nanoseconds)


# The runtime orders memory with fences around relaxed atomics, which every LLVM turns into right PTX.
def block_fence(f: Code) -> None:
    f.fence("acq_rel", "block")


def device_fence(f: Code) -> None:
    f.fence("acq_rel", "device")
