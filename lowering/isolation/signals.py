"""Holding back an interrupt while native code cannot take an exception."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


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
