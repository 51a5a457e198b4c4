"""Objects that point into native code's memory, and that a caller's code may keep for too long."""

from functools import cache
from typing import Any


class Expired(RuntimeError):
    """A pattern or a pass used what an earlier run had given it."""


def expire(thing: object) -> None:
    """Makes every later use raise `Expired`. Until then, it costs nothing."""
    kind: type = type(thing)
    if vars(kind).get("__getattribute__") is not _refuse:
        thing.__class__ = _expired(kind)


def _refuse(self: object, name: str) -> Any:
    if name != "__class__":
        raise Expired(f"this {type(self).__name__} was valid only while its pattern or pass was running")
    return type(self)


@cache
def _expired(kind: type) -> type:
    return type(kind.__name__, (kind,), {"__slots__": (), "__getattribute__": _refuse})
