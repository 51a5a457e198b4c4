"""Reading the sections and names of a 64-bit little-endian ELF file."""

import mmap
import os
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from lowering.support.diagnostics import LoweringError, file_error

_MAGIC = b"\x7fELF\x02\x01"
_HEADER = struct.Struct("<40xQ10xHHH")
_SECTION = struct.Struct("<II16xQQI")
_SYMBOL = struct.Struct("<IBxH16x")
_HOME_AND_VALUE, _HOME_OFFSET = struct.Struct("<HQ"), 6
_ABSOLUTE = 0xFFF1
_SYMBOL_TABLES = (2, 11)
_STRING_TABLE = 3
_WEAK = 2
_ESCAPE = 0xFFFF
_EXECUTABLE = 2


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


class Elf:
    def __init__(self, data: bytes | mmap.mmap) -> None:
        if data[: len(_MAGIC)] != _MAGIC:
            raise ValueError
        self._data = data
        start, step, count, names = _HEADER.unpack_from(data)

        def section(index: int) -> _Section:
            return _Section(*_SECTION.unpack_from(data, start + index * step))

        # Numbers too large for the header are kept in the first section.
        self._all = [
            section(index) for index in range(min(count or section(0).size, len(data)) if start else 0)
        ]
        names = self._all[0].link if names == _ESCAPE else names
        self.sections = {self._text(names, each.name): each for each in self._all}
        self.is_executable = data[16] == _EXECUTABLE or ".interp" in self.sections

    def section(self, name: str) -> bytes:
        """Empty if there is none of this name."""
        return self._contents(self.sections[name]) if name in self.sections else b""

    def may_name(self, *texts: str) -> bool:
        """A quick look: whether any of these is part of the name of a symbol or a section."""
        tables = [self._contents(each) for each in self._all if each.kind == _STRING_TABLE]
        return any(text.encode() in table for text in texts for table in tables)

    def names(self) -> ObjectNames:
        symbols = [
            (self._text(table.link, name), home, kind)
            for table in self._all
            if table.kind in _SYMBOL_TABLES
            for name, kind, home in _SYMBOL.iter_unpack(self._contents(table))
            if name
        ]
        return ObjectNames(
            frozenset(name for name, home, _ in symbols if home),
            frozenset(name for name, home, _ in symbols if not home),
            frozenset(self.sections),
            frozenset(name for name, _, kind in symbols if kind >> 4 == _WEAK),
        )

    def with_addresses(self, addresses: Mapping[str, int]) -> bytes:
        """The file with these undefined symbols made absolute."""
        data = bytearray(self._data)
        for table in (each for each in self._all if each.kind in _SYMBOL_TABLES):
            for start in range(table.offset, table.offset + table.size, _SYMBOL.size):
                name, _, home = _SYMBOL.unpack_from(data, start)
                if not home and (address := addresses.get(self._text(table.link, name))):
                    _HOME_AND_VALUE.pack_into(data, start + _HOME_OFFSET, _ABSOLUTE, address)
        return bytes(data)

    def _contents(self, section: _Section) -> bytes:
        return self._data[section.offset : section.offset + section.size]

    def _text(self, table: int, offset: int) -> str:
        first = self._all[table].offset + offset
        return self._data[first : self._data.find(b"\0", first)].decode(errors="replace")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, IndexError, OverflowError, struct.error):
        raise LoweringError(f"{name} is not a 64-bit ELF object") from None
    except OSError as error:
        raise file_error(name, f"cannot read this file: {error.strerror}") from None


def read_names(data: bytes, name: str) -> ObjectNames:
    with _reading(name):
        return Elf(data).names()


@contextmanager
def opened(path: str) -> Iterator[Elf]:
    with (
        _reading(path),
        open(path, "rb") as stream,
        mmap.mmap(stream.fileno(), 0, prot=mmap.PROT_READ) as data,
    ):
        yield Elf(data)


def is_elf(path: str) -> bool:
    with suppress(LoweringError), opened(path):
        return True
    return False


def is_executable(path: str) -> bool:
    """A pipe is not opened, which would use up what it holds."""
    if os.path.isfile(path):
        with suppress(LoweringError), opened(path) as file:
            return file.is_executable
    return False


def is_dynamic_executable(path: str) -> bool:
    with opened(path) as file:
        return ".interp" in file.sections
