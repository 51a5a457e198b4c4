"""Holding back an interrupt while native code cannot take an exception."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType

_INTERRUPTS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def handling(
    numbers: Iterable[int], handler: Callable[[int, FrameType | None], object]
) -> Iterator[list[int]]:
    """Gives the signals that `handler` takes meanwhile: none outside the main thread, which alone has any."""
    before = {}
    try:
        with suppress(ValueError):
            for number in numbers:
                before[number] = signal.signal(number, handler)
        yield list(before)
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def _python_handlers(*numbers: int) -> dict[int, Callable[..., object]]:
    return {number: handler for number in numbers if callable(handler := signal.getsignal(number))}


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Delivers at the end what arrives inside. MLIR's bindings crash if a handler raises while they load."""
    arrived: list[int] = []
    try:
        with handling(_python_handlers(*_INTERRUPTS), lambda received, _: arrived.append(received)):
            yield
    finally:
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

    def handle(number: int, frame: FrameType | None) -> None:
        try:
            handlers[number](number, frame)
        except BaseException as error:
            state.has_raised = True
            keep(error)

    state, handlers = Postponement(), _python_handlers(*_INTERRUPTS, signal.SIGALRM)
    token = _postponement.set(state)
    try:
        with handling(handlers, handle) as state.numbers:
            yield
    finally:
        _postponement.reset(token)


def postponement() -> Postponement:
    """What the innermost `postponed` of this thread knows."""
    return _postponement.get(Postponement())
