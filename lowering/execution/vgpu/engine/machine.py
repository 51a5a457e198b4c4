"""What all the engine's code uses: its state, stack switching, and the way back to Python."""

import platform

from lowering.abi.signature import signature
from lowering.execution.device import DeviceError
from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import STATE, THREAD, Event, Fault
from lowering.runtime.code import Code, Global, Operand, Program, Value, View, routine

_STATE = Global(layout.STATE_SYMBOL, STATE.size, linkage="dso_local")
_GOLDEN_RATIO = 0x9E3779B97F4A7C15

_X86_SAVED = ("rbp", "rbx", "r12", "r13", "r14", "r15")
_X86_SWITCH = [
    *(f"pushq %{register}" for register in _X86_SAVED),
    "movq %rsp, (%rdi)",
    "movq %rsi, %rsp",
    *(f"popq %{register}" for register in reversed(_X86_SAVED)),
    "retq",
]
_ARM_SAVED = [f"x{n}, x{n + 1}" for n in range(19, 31, 2)] + [f"d{n}, d{n + 1}" for n in range(8, 16, 2)]
_ARM_SWITCH = [
    "sub sp, sp, #160",
    *(f"stp {pair}, [sp, #{16 * i}]" for i, pair in enumerate(_ARM_SAVED)),
    "mov x9, sp",
    "str x9, [x0]",
    "mov sp, x1",
    *(f"ldp {pair}, [sp, #{16 * i}]" for i, pair in enumerate(_ARM_SAVED)),
    "add sp, sp, #160",
    "ret",
]


def _switch_code() -> tuple[list[str], int, int]:
    """The instructions, the bytes of a suspended frame, and where in it the return address lies."""
    match platform.machine().lower():
        case "x86_64" | "amd64":
            return _X86_SWITCH, 64, 48
        case "aarch64" | "arm64":
            return _ARM_SWITCH, 160, 88
    raise DeviceError(f"the virtual GPU needs an x86-64 or AArch64 processor, not {platform.machine()}")


class EngineProgram(Program):
    """The engine is built twice, so that a run without checks pays nothing for them."""

    def __init__(self, checks: bool) -> None:
        super().__init__(attributes=("nounwind",))
        self.checks = checks


def checks(f: Code) -> bool:
    return isinstance(f.program, EngineProgram) and f.program.checks


def state(f: Code) -> View:
    return STATE.at(f.address(_STATE))


def current(f: Code) -> View:
    return THREAD.at(state(f).current)


def thread(f: Code, id: Value) -> View:
    return THREAD.at(state(f).place("thread_table").address, id)


def new_epoch(f: Code) -> None:
    """Marks a change after which the same access may have another outcome."""
    if checks(f):
        state(f).place("epoch").add(1 << 28)


def new_era(f: Code) -> None:
    """Marks a change after which a read that was right for one thread may be wrong for the next."""
    if checks(f):
        state(f).place("era").add(16)


def hashed(key: Value, count: int) -> Value:
    """An index below `count`, which is a power of two."""
    return (key * _GOLDEN_RATIO).lshr(65 - count.bit_length())


def random_below(f: Code, count: Value) -> Value:
    s = state(f)
    bits = s.random
    bits ^= bits << 13
    bits ^= bits.lshr(7)
    s.random = bits = bits ^ bits << 17
    return (bits.lshr(32) * count.to("i64")).lshr(32).to("i32")


def count_trailing_zeros(f: Code, bits: Value) -> Value:
    return f.call(signature(f"llvm.cttz.{bits.type}", bits.type, f"{bits.type} i1"), bits, False)


@routine("void", "ptr ptr", attributes=["naked", "noinline"])
def switch(f: Code, save_at: Value, stack_pointer: Value) -> None:
    """Suspends the caller, and resumes the fiber that was suspended with `stack_pointer`."""
    f.assembly("\n".join(_switch_code()[0]), "~{memory}", "void")
    f.unreachable()


def fresh_fiber(f: Code, top: Value, start: Value) -> Value:
    """A stack pointer that `switch` resumes by calling `start`."""
    _, size, return_address = _switch_code()
    (top - size + return_address).at("ptr").set(start)
    return top - size


def end_backtrace(f: Code) -> None:
    """Tells a debugger that this function has no caller: below it lies only the start of a fiber."""
    return_address = "rip" if _switch_code()[0] is _X86_SWITCH else "lr"
    f.assembly(f".cfi_undefined {return_address}", "", "void")


def request(f: Code, event: Event, *details: Operand) -> None:
    """Hands an event to Python, and goes on if Python resumes the launch."""
    s = state(f)
    for index, detail in enumerate(details):
        s.place("details", index).set(detail.zext("i64") if isinstance(detail, Value) else detail)
    s.place("event").set(event)
    switch(f, current(f).place("stack_pointer").address, s.host_stack_pointer)


def site_of(context: Value) -> Value:
    return context.to("i32") & layout.SITE_MASK


@routine("void", "i64 i32 i32 i32 ptr i64 i64", attributes=["noinline", "cold"])
def report_of(f: Code, variable: Value, fault: Value, site: Value, other_site: Value, *rest: Value) -> None:
    """Tells Python of a fault, unless it is known. Python drops the repeats that this cache lets through."""
    key = (state(f).image_tag | fault).to("i64") << 32 | site.to("i64") << 16 | other_site.to("i64")
    key ^= variable * _GOLDEN_RATIO
    known = state(f).place("reported", hashed(key, layout.KNOWN_FAULTS))
    f.return_if(known.get() == key)
    known.set(key)
    request(f, Event.FINDING, fault, site, other_site, *rest)


def report(f: Code, fault: Fault, site: Operand, other_site: Operand, *rest: Operand) -> None:
    """The rest are an address, a size, and one more number."""
    report_of(f, 0, fault, site, other_site, *rest)


def report_here(
    f: Code, fault: Fault, context: Value, other_site: Operand = 0, address: Operand = None
) -> None:
    report(f, fault, site_of(context), other_site, address, 0, 0)
