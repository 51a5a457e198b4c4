"""Turns an interrupt inside a kernel into a pause, in which Python runs its handler."""

import ctypes
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine import scheduler
from lowering.execution.vgpu.engine.crashes import ACTION, NOT_BLOCKED


@contextmanager
def pausing_at(core: Core, numbers: Iterable[int]) -> Iterator[None]:
    # The handler runs on the thread's own stack, where it can wait to be resumed.
    pause = ACTION.ctype(handler=core.symbols[scheduler.on_interrupt.name], flags=NOT_BLOCKED)
    pass_on = core.function(scheduler.pass_interrupts_to, None, ctypes.c_int, ctypes.c_void_p)
    actions = {number: ACTION.ctype() for number in numbers if sys.platform == "linux"}
    for number, previous in actions.items():
        core.libc.sigaction(number, None, ctypes.byref(previous))
        pass_on(number, previous.handler)
        core.libc.sigaction(number, ctypes.byref(pause), None)
    try:
        yield
    finally:
        for number, previous in actions.items():
            core.libc.sigaction(number, ctypes.byref(previous), None)
