"""Turns a crash inside a kernel into an event that can be reported, and an interrupt into a pause."""

import ctypes
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine import launch, scheduler
from lowering.runtime.code import Record
from lowering.support.isolation.signals import postponement

_SIGNALS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGTRAP)
_HANDLER_STACK_BYTES = 1 << 16

# Linux's, on both processors.
_ACTION = Record(handler="ptr", mask=("i64", 16), flags="i32", restorer="ptr")
_STACK = Record(start="ptr", flags="i32", size="i64")
_WITH_INFORMATION, _ON_OWN_STACK, _NOT_BLOCKED = 0x4, 0x08000000, 0x40000000


class CrashGuard:
    def __init__(self, core: Core) -> None:
        self._libc = core.libc
        self._memory = ctypes.create_string_buffer(_HANDLER_STACK_BYTES)
        self._stack = _STACK.ctype(start=ctypes.addressof(self._memory), size=_HANDLER_STACK_BYTES)
        # The handler never returns, so the signal must not stay blocked.
        flags = _WITH_INFORMATION | _ON_OWN_STACK | _NOT_BLOCKED
        self._action = _ACTION.ctype(handler=core.symbols[launch.on_signal.name], flags=flags)
        # This one runs on the thread's own stack, where it can wait to be resumed.
        self._pause = _ACTION.ctype(handler=core.symbols[scheduler.on_interrupt.name], flags=_NOT_BLOCKED)
        self._pass_on = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_void_p)(
            core.symbols[scheduler.pass_interrupts_to.name]
        )

    @contextmanager
    def installed(self) -> Iterator[None]:
        if sys.platform != "linux":
            yield
            return
        stack, actions = _STACK.ctype(), {int(number): _ACTION.ctype() for number in _SIGNALS}
        self._libc.sigaltstack(ctypes.byref(self._stack), ctypes.byref(stack))
        for number, previous in actions.items():
            self._libc.sigaction(number, ctypes.byref(self._action), ctypes.byref(previous))
        for number in postponement().numbers:
            actions[number] = previous = _ACTION.ctype()
            self._libc.sigaction(number, None, ctypes.byref(previous))
            self._pass_on(number, previous.handler)
            self._libc.sigaction(number, ctypes.byref(self._pause), None)
        try:
            yield
        finally:
            for number, previous in actions.items():
                self._libc.sigaction(number, ctypes.byref(previous), None)
            self._libc.sigaltstack(ctypes.byref(stack), None)
