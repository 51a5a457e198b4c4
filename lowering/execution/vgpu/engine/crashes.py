"""Turns a crash inside a kernel into an event that can be reported."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.signature import signature
from lowering.execution.vgpu.engine.layout import Event
from lowering.execution.vgpu.engine.machine import request, state
from lowering.runtime.code import Code, Global, Record, Value, routine

# Linux's, on both processors.
ACTION = Record(handler="ptr", mask=("i64", 16), flags="i32", restorer="ptr")
_STACK = Record(start="ptr", flags="i32", size="i64")
_WITH_INFORMATION, _ON_OWN_STACK, NOT_BLOCKED = 0x4, 0x08000000, 0x40000000
_FAULT_ADDRESS_OFFSET = 16

_SIGNALS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGTRAP)
_HANDLER_STACK = Global("handler_stack", 1 << 16)

_PTHREAD_SELF = signature("pthread_self", "i64")
_SIGNAL = signature("signal", "ptr", "i32 ptr")
_SIGACTION = signature("sigaction", "i32", "i32 ptr ptr")
_SIGALTSTACK = signature("sigaltstack", "i32", "ptr ptr")


@contextmanager
def caught(f: Code) -> Iterator[None]:
    """Around code that switches to fibers. Afterwards the program has its own handlers again."""
    if sys.platform != "linux":
        yield
        return
    stack, old_stack = _STACK.at(f.buffer(_STACK.size)), f.buffer(_STACK.size)
    stack.assign(start=f.address(_HANDLER_STACK), flags=0, size=_HANDLER_STACK.size)
    f.call(_SIGALTSTACK, stack.pointer, old_stack)
    action = ACTION.at(f.buffer(ACTION.size))
    f.fill(action.pointer, 0, ACTION.size)
    # The handler never returns, so the signal must not stay blocked.
    action.assign(handler=f.address(on_signal), flags=_WITH_INFORMATION | _ON_OWN_STACK | NOT_BLOCKED)
    old_actions = {number: f.buffer(ACTION.size) for number in _SIGNALS}
    for number, old in old_actions.items():
        f.call(_SIGACTION, number, action.pointer, old)
    state(f).host_thread = f.call(_PTHREAD_SELF)
    yield
    state(f).assign(host_thread=0)
    for number, old in old_actions.items():
        f.call(_SIGACTION, number, old, None)
    f.call(_SIGALTSTACK, old_stack, None)


@routine("void", "i32 ptr ptr")
def on_signal(f: Code, number: Value, information: Value, context: Value) -> None:
    """A crash in a kernel ends the launch. Any other happens again, with its usual effect."""
    with f.if_(f.call(_PTHREAD_SELF) == state(f).host_thread):
        request(f, Event.SIGNAL, number, (information + _FAULT_ADDRESS_OFFSET).at("ptr").get())
    f.call(_SIGNAL, number, None)
