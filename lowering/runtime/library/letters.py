"""C's <ctype.h>, in the "C" locale. The host's header makes its macros read the GNU C library's tables."""

import string
import struct
from collections.abc import Callable

from lowering.runtime.code import Code, Routine, Value, routine

_CODES = range(-128, 256)
_VISIBLE = string.ascii_letters + string.digits + string.punctuation
_CLASSES = {
    "blank": " \t",
    "cntrl": "".join(map(chr, (*range(32), 127))),
    "punct": string.punctuation,
    "alnum": string.ascii_letters + string.digits,
    **dict.fromkeys(("4", "5", "6", "7"), ""),
    "upper": string.ascii_uppercase,
    "lower": string.ascii_lowercase,
    "alpha": string.ascii_letters,
    "digit": string.digits,
    "xdigit": string.hexdigits,
    "space": string.whitespace,
    "print": _VISIBLE + " ",
    "graph": _VISIBLE,
}
"""In the order of their bits. Four bits are unused."""
_BITS = {name: 1 << index for index, name in enumerate(_CLASSES) if _CLASSES[name]}


def _table(format: str, entry: Callable[[int], int]) -> bytes:
    return struct.pack(f"<{len(_CODES)}{format}", *map(entry, _CODES))


def _changed(change: Callable[[str], str]) -> bytes:
    return _table("i", lambda code: ord(change(chr(code))) if 0 <= code < 128 else code)


_TABLES = {
    "b": _table(
        "H", lambda c: sum(bit for name, bit in _BITS.items() if c >= 0 and chr(c) in _CLASSES[name])
    ),
    "tolower": _changed(str.lower),
    "toupper": _changed(str.upper),
}


def _zero_of(table: str) -> int:
    return -_CODES.start * len(_TABLES[table]) // len(_CODES)


def _entry(f: Code, table: str, type: str, code: Value) -> Value:
    return (f.address(_TABLES[table]) + _zero_of(table)).at(type, code).get()


def is_in_class(f: Code, name: str, code: Value) -> Value:
    return _entry(f, "b", "i16", code).zext("i32") & _BITS[name] != 0


def _locator(table: str) -> Routine:
    return routine("ptr", name=f"__ctype_{table}_loc")(
        lambda f: f.pointer_into(_TABLES[table], _zero_of(table))
    )


def _test(name: str) -> Routine:
    return routine("i32", "i32", name=f"is{name}")(lambda f, code: is_in_class(f, name, code).to("i32"))


def _conversion(name: str) -> Routine:
    return routine("i32", "i32", name=name)(lambda f, code: _entry(f, name, "i32", code))


ENTRIES = (*map(_locator, _TABLES), *map(_test, _BITS), *map(_conversion, ("tolower", "toupper")))
