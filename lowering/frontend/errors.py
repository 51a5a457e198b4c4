"""The line of Python that is using the builder, and errors that point at it."""

import linecache
import sys
from itertools import islice
from types import FrameType

from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation


class FrontendError(LoweringError):
    """The builder was used wrongly. The diagnostic's location is the caller's line."""


def caller() -> SourceLocation:
    frame: FrameType = sys._getframe(1)
    while frame.f_back and _is_ours(frame.f_globals.get("__name__", "")):
        frame = frame.f_back
    column = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))[2]
    return SourceLocation(frame.f_code.co_filename, frame.f_lineno, 0 if column is None else column + 1)


def misuse(message: str, location: SourceLocation | None = None) -> FrontendError:
    place = location or caller()
    cell = {place.file: "".join(linecache.getlines(place.file))} if place.file in linecache.cache else None
    return FrontendError(Diagnostic(message, place), sources=cell)


def describe(thing: object) -> str:
    """For the end of a message that says what was expected."""
    if isinstance(thing, type):
        return f"the type {thing.__name__}"
    return repr(thing) if thing is None or isinstance(thing, int | float | str) else type(thing).__name__


def _is_ours(module: str) -> bool:
    return module == "contextlib" or module.startswith("lowering.frontend.")
