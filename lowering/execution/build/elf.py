"""Reading the names in a 64-bit little-endian ELF object."""

import struct
from typing import NamedTuple

from lowering.support.diagnostics import LoweringError

_MAGIC = b"\x7fELF\x02\x01"
_HEADER = struct.Struct("<40xQ10xHHH")
_SECTION = struct.Struct("<II16xQQI")
_SYMBOL = struct.Struct("<IBxH16x")
_SYMBOL_TABLE = 2
_WEAK = 2
_ESCAPE = 0xFFFF


class _Section(NamedTuple):
    name: int
    kind: int
    offset: int
    size: int
    link: int


class ObjectNames(NamedTuple):
    defined: frozenset[str]
    undefined: frozenset[str]
    sections: frozenset[str]
    weak: frozenset[str]


def read_names(data: bytes, file: str) -> ObjectNames:
    try:
        if data.startswith(_MAGIC):
            return _read_names(data)
    except (ValueError, IndexError, OverflowError, struct.error):
        pass
    raise LoweringError(f"{file} is not a 64-bit ELF object")


def _read_names(data: bytes) -> ObjectNames:
    def section(index: int) -> _Section:
        return _Section(*_SECTION.unpack_from(data, start + index * step))

    def text(table: int, offset: int) -> str:
        first = sections[table].offset + offset
        return data[first : data.index(b"\0", first)].decode(errors="replace")

    start, step, count, section_names = _HEADER.unpack_from(data)
    # Numbers too large for the header are kept in the first section.
    sections = [section(index) for index in range(min(count or section(0).size, len(data)))]
    if section_names == _ESCAPE:
        section_names = sections[0].link
    symbols = [
        (text(table.link, name), home, kind)
        for table in sections
        if table.kind == _SYMBOL_TABLE
        for name, kind, home in _SYMBOL.iter_unpack(data[table.offset : table.offset + table.size])
        if name
    ]
    return ObjectNames(
        frozenset(name for name, home, _ in symbols if home),
        frozenset(name for name, home, _ in symbols if not home),
        frozenset(text(section_names, part.name) for part in sections),
        frozenset(name for name, _, kind in symbols if kind >> 4 == _WEAK),
    )
