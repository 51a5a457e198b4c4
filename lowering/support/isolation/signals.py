"""Holding back an interrupt while native code cannot take an exception."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from types import FrameType


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Delivers at the end what arrives inside. MLIR's bindings crash if a handler raises while they load."""
    arrived: list[int] = []
    handlers = {}
    with suppress(ValueError):  # Handlers run in the main thread alone, and only it may set them.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if callable(signal.getsignal(number)):
                handlers[number] = signal.signal(number, lambda received, _: arrived.append(received))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for received in arrived:
            signal.raise_signal(received)


class Interrupted(Exception):
    """Ends long work early. Whoever postponed the handler's own exception raises that."""


@dataclass
class Postponement:
    numbers: list[int] = field(default_factory=list)
    """The signals that have a handler in Python."""
    has_raised: bool = False


_postponement: ContextVar[Postponement] = ContextVar("postponement")


@contextmanager
def postponed(keep: Callable[[BaseException], None]) -> Iterator[None]:
    """Hands what signal handlers raise to `keep`. Raised in a callback of native code, it would be lost."""

    def handle(handler: Callable[..., object], number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except BaseException as error:
            state.has_raised = True
            keep(error)

    state, handlers = Postponement(), {}
    token = _postponement.set(state)
    try:
        with suppress(ValueError):  # Not in the main thread.
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM):
                if callable(handler := signal.getsignal(number)):
                    handlers[number] = signal.signal(number, partial(handle, handler))
                    state.numbers.append(number)
        yield
    finally:
        _postponement.reset(token)
        for number, handler in handlers.items():
            signal.signal(number, handler)


def postponement() -> Postponement:
    """What the innermost `postponed` of this thread knows."""
    return _postponement.get(Postponement())
