"""What NVVM's intrinsics and CUDA's own functions do here. `llvm.x` and `x` both become `vgpu.x`."""

from collections.abc import Callable
from functools import partial

from lowering.abi import device_runtime
from lowering.abi.device_runtime import WARP_SIZE
from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import barriers, clocks, layout, memory, scheduler
from lowering.execution.vgpu.engine.layout import Event, Kind
from lowering.execution.vgpu.engine.machine import checks, current, request, state
from lowering.runtime.code import Code, Operand, Routine, Value, routine
from lowering.runtime.code.function import Body

_MONOTONIC_CLOCK = 1
_CLOCK_GETTIME = signature("clock_gettime", "i32", "i32 ptr")
_ARCHITECTURE = 900
_LAST_LANE = WARP_SIZE - 1


def _nvvm(name: str, result: str, parameters: str, body: Body) -> Routine:
    return Routine(signature(f"vgpu.nvvm.{name}", result, parameters), body)


def _lane(f: Code) -> Value:
    return state(f).thread_id & _LAST_LANE


def _ticks(f: Code) -> Value:
    # Time flies, so that loops which back off by the clock soon end.
    return state(f).place("ticks").add(1 << 20)


def _nanoseconds(f: Code) -> Value:
    time = f.buffer(16)
    f.call(_CLOCK_GETTIME, _MONOTONIC_CLOCK, time)
    return time.at("i64").get() * 10**9 + time.at("i64", 1).get()


_REGISTERS: dict[str, Callable[[Code], Operand]] = {
    "tid.x": lambda f: state(f).thread_id,
    "ntid.x": lambda f: state(f).threads,
    "ctaid.x": lambda f: state(f).team_id,
    "nctaid.x": lambda f: state(f).teams,
    **{f"{name}.{axis}": lambda _: 0 for name in ("tid", "ctaid") for axis in "yz"},
    **{f"{name}.{axis}": lambda _: 1 for name in ("ntid", "nctaid") for axis in "yz"},
    "warpsize": lambda _: WARP_SIZE,
    "warpid": lambda f: state(f).thread_id // WARP_SIZE,
    "laneid": _lane,
    "lanemask.eq": lambda f: 1 << _lane(f),
    "lanemask.lt": lambda f: (1 << _lane(f)) - 1,
    "lanemask.le": lambda f: (2 << _lane(f)) - 1,
    "lanemask.gt": lambda f: -2 << _lane(f),
    "lanemask.ge": lambda f: -1 << _lane(f),
    "clock": lambda f: _ticks(f).to("i32"),
}
REGISTERS = (
    *(_nvvm(f"read.ptx.sreg.{name}", "i32", "", body) for name, body in _REGISTERS.items()),
    _nvvm("read.ptx.sreg.clock64", "i64", "", _ticks),
    _nvvm("read.ptx.sreg.globaltimer", "i64", "", _nanoseconds),
    Routine(signature("vgpu.readsteadycounter", "i64"), _nanoseconds),
    _nvvm("reflect", "i32", "ptr", lambda f, name: _is_architecture(f, name).select(_ARCHITECTURE, 0)),
)


def _is_architecture(f: Code, name: Value) -> Value:
    return f.call_named("strcmp", "i32", name, f.string("__CUDA_ARCH")) == 0


BARRIERS = (
    _nvvm("barrier.cta.sync.aligned.all", "void", "i32", lambda f, id: barriers.arrive(f, id, 0, True)),
    _nvvm("barrier.cta.sync.all", "void", "i32", lambda f, id: barriers.arrive(f, id, 0, False)),
    *(
        _nvvm(
            f"barrier.cta.sync.{name}", "void", "i32 i32", lambda f, id, n: barriers.arrive(f, id, n, False)
        )
        for name in ("count", "aligned.count")
    ),
    _nvvm(
        "bar.warp.sync",
        "void",
        "i32",
        lambda f, lanes: barriers.exchange(f, lanes, 0, barriers.ORDERS_MEMORY),
    ),
)


def _shuffle(mode: str, f: Code, lanes: Value, value: Value, operand: Value, control: Value) -> Value:
    """`control` holds the mask of a segment in its second byte, and the bound within it in its first."""
    lane, operand, segment = _lane(f), operand & _LAST_LANE, control >> 8 & _LAST_LANE
    bound = lane & segment | control & _LAST_LANE & ~segment
    match mode:
        case "up":
            source = lane - operand
        case "down":
            source = lane + operand
        case "bfly":
            source = lane ^ operand
        case _:
            source = lane & segment | operand & ~segment
    source = (source >= bound if mode == "up" else source <= bound).select(source, lane)
    return barriers.exchange(f, lanes, value.bitcast("i32"), source).bitcast(value.type)


SHUFFLES = tuple(
    _nvvm(f"shfl.sync.{mode}.{suffix}", type, f"i32 {type} i32 i32", partial(_shuffle, mode))
    for mode in ("up", "down", "bfly", "idx")
    for suffix, type in (("i32", "i32"), ("f32", "float"))
)


def _ballot(f: Code, lanes: Value, vote: Value) -> Value:
    barriers.exchange(f, lanes, vote.to("i32"), 0)
    return current(f).votes


VOTES = (
    _nvvm("vote.ballot.sync", "i32", "i32 i1", _ballot),
    _nvvm("vote.any.sync", "i1", "i32 i1", lambda f, lanes, vote: _ballot(f, lanes, vote) != 0),
    _nvvm("vote.all.sync", "i1", "i32 i1", lambda f, lanes, vote: _ballot(f, lanes, ~vote) == 0),
)


@routine("void", "i32", name="vgpu.fence")
def fence(f: Code, order: Value) -> None:
    if checks(f):
        clocks.fence(f, order)
    scheduler.poll(f, None, False)


FENCES = (
    *(
        _nvvm(f"membar.{scope}", "void", "", lambda f: fence(f, clocks.Order.BOTH))
        for scope in ("cta", "gl", "sys")
    ),
    _nvvm("nanosleep", "void", "i32", lambda f, _: scheduler.poll(f, None, False)),
)


@routine("i1", "ptr", name="vgpu.nvvm.isspacep.shared")
def is_shared(f: Code, address: Value) -> Value:
    return memory.block_at(f, address).kind == Kind.SHARED


@routine("i1", "ptr", name="vgpu.nvvm.isspacep.local")
def is_local(f: Code, address: Value) -> Value:
    return (address - current(f).stack).ult(layout.STACK_BYTES)


@routine("void", name="vgpu.trap")
def trap(f: Code) -> None:
    request(f, Event.TRAP)


@routine("i32", "ptr ptr", name=f"vgpu.{device_runtime.VPRINTF.name}")
def vprintf(f: Code, format: Value, values: Value) -> Value:
    request(f, Event.PRINT, format, values)
    return state(f).place("details").get().to("i32")


@routine("void", "ptr ptr i32 ptr i64", name=f"vgpu.{device_runtime.ASSERT_FAILED.name}")
def assert_failed(f: Code, message: Value, file: Value, line: Value, *_: Value) -> None:
    request(f, Event.ASSERTION, message, file, line)


@routine("void", "ptr", name="vgpu.pass_variadic")
def pass_variadic(f: Code, values: Value) -> None:
    current(f).variadic = values


@routine("void", "ptr", name="vgpu.va_start.p0")
def start_variadic(f: Code, list: Value) -> None:
    """On a GPU the list is one pointer into the packed values."""
    list.at("ptr").set(current(f).variadic)


@routine("void", "ptr ptr", name="vgpu.va_copy.p0")
def copy_variadic(f: Code, list: Value, source: Value) -> None:
    list.at("ptr").set(source.at("ptr").get())
