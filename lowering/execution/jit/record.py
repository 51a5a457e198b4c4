"""The record of a call's failure, which compiled code writes and Python turns into an exception."""

import ast
import builtins
import ctypes
import struct
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from types import TracebackType

from lowering.abi.python_calls import MOST_SHOWN
from lowering.support.diagnostics import Diagnostic, SourceLocation

SHARED_RECORD = "omp_lowering_failure"
"""That of calls that take turns, of a device's threads, and of threads that work for no known call."""
ALARM = "omp_lowering_failed_calls"
"""An `i32` that counts the records which hold a failure. Only code whose calls may overlap has it."""
RECORD_KEY = "omp_lowering_failure_key"
"""The POSIX key under which a thread finds the record of its call."""
STACK_KEY = "omp_lowering_stack_key"
"""The POSIX key under which a thread keeps the address where its stack is nearly full."""

OUTSIDE = -1
"""In place of a site: Ctrl-C or Python has stopped the call."""

ExceptionClasses = Mapping[str, type[BaseException]]


class Failure(ctypes.Structure):
    """`site` counts from 1. `values` are those that its message shows."""

    _fields_ = (("site", ctypes.c_int32), ("values", ctypes.c_int64 * MOST_SHOWN))


@dataclass(frozen=True)
class Site:
    """A place where code may raise."""

    classes: Sequence[str]
    """The exception's class and then its bases, as `module:qualname`. The first that exists is raised."""
    message: str
    location: SourceLocation | None
    shown: str = ""
    """NumPy's kind for each value. They take the places of the first `{}` in the message."""

    @property
    def parts(self) -> list[str]:
        """The message's text around the values."""
        return self.message.split("{}", len(self.shown))

    def error(self, values: Sequence[int], known: ExceptionClasses) -> BaseException:
        texts = [*map(_shown, self.shown, values), ""]
        message = "".join(part + text for part, text in zip(self.parts, texts, strict=False))
        kind = next(filter(None, (known.get(name) or _find(name) for name in self.classes)), RuntimeError)
        text = Diagnostic(message, self.location).render()
        try:
            error = kind(text)
        except TypeError:  # Its constructor wants something else.
            error = kind.__new__(kind, text)
        return error.with_traceback(_frame_at(self.location))


def name_of(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def _shown(kind: str, bits: int) -> str:
    if kind == "f":
        return str(struct.unpack("d", struct.pack("q", bits))[0])
    return str(bool(bits) if kind == "b" else bits % 2**64 if kind == "u" else bits)


def _find(name: str) -> type[BaseException] | None:
    module, _, path = name.partition(":")
    with suppress(ImportError, AttributeError):
        found: object = reduce(getattr, path.split("."), sys.modules.get(module) or import_module(module))
        if isinstance(found, type) and issubclass(found, BaseException):
            return found
    return None


def _frame_at(location: SourceLocation | None) -> TracebackType | None:
    """A traceback's last entry, for the line of compiled code."""
    if not location or not 0 < location.line < 2**31 or "\0" in location.file:
        return None
    tree = ast.parse("raise LookupError")
    for node in ast.walk(tree):
        vars(node).update(lineno=location.line, end_lineno=location.line, col_offset=-1, end_col_offset=-1)
    try:
        exec(compile(tree, location.file, "exec").replace(co_name="<compiled>"), {"__builtins__": builtins})
    except LookupError as error:
        return error.__traceback__ and error.__traceback__.tb_next
    return None
