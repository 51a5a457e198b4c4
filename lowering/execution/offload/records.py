"""Reading the records that compiled host code hands to the layer."""

import ctypes
import struct
from collections.abc import Sequence
from typing import NamedTuple

from lowering.abi import offload
from lowering.abi.common import IDENT_FIELDS
from lowering.abi.offload import EntryFlag
from lowering.support.diagnostics import SourceLocation

_CODES = {"i8": "b", "i16": "h", "i32": "i", "i64": "q", "ptr": "P"}
_UNKNOWN = "unknown"


def layout(fields: Sequence[str | Sequence[str]]) -> struct.Struct:
    """The C layout of a record from `lowering.abi`, tail padding included. Nested fields are flattened."""
    flat = [_CODES[part] for field in fields for part in ([field] if isinstance(field, str) else field)]
    return struct.Struct(f"@{''.join(flat)}0{max(flat, key=struct.calcsize)}")


def read(record: struct.Struct, address: int) -> tuple[int, ...]:
    return record.unpack(ctypes.string_at(address, record.size))


def read_words(address: int, count: int) -> list[int]:
    """An array of pointers or sizes. An absent array reads as zeros."""
    return (ctypes.c_uint64 * count).from_address(address)[:] if address else [0] * count


def read_word(address: int) -> int:
    return ctypes.c_uint64.from_address(address).value


def write_word(address: int, value: int) -> None:
    ctypes.c_uint64.from_address(address).value = value


def read_text(address: int) -> str:
    return ctypes.string_at(address).decode(errors="replace") if address else ""


_IDENT = layout(IDENT_FIELDS)
_ENTRY = layout(offload.ENTRY_FIELDS)
_KERNEL_ARGUMENTS = layout(offload.KERNEL_ARGUMENTS_FIELDS)


def ident_location(ident: int) -> SourceLocation | None:
    """Where a construct stands, from `;file;function;line;column;;`."""
    file, _, line, column = _split(read(_IDENT, ident)[-1] if ident else 0)
    return _location(file, line, column)


def variable(name: int) -> tuple[str, SourceLocation | None]:
    """A mapped variable's name and place, from `;name;file;line;column;;`."""
    text, file, line, column = _split(name)
    return "" if text == _UNKNOWN else text, _location(file, line, column)


def _split(address: int) -> list[str]:
    fields = (read_text(address).split(";")[1:] + [""] * 4)[:4]
    return [field.replace(offload.QUOTED_SEPARATOR, ";") for field in fields]


def _location(file: str, line: str, column: str) -> SourceLocation | None:
    if file in ("", _UNKNOWN) or not (line.isdecimal() and column.isdecimal()):
        return None
    return SourceLocation(file, int(line), int(column))


class Entry(NamedTuple):
    """A kernel (size 0), a `declare target` variable, or what the program requires."""

    name: str
    address: int
    size: int = 0
    flags: EntryFlag = EntryFlag.NONE
    data: int = 0


def read_entries(start: int, stop: int) -> list[Entry]:
    """The OpenMP entries in a part of the section that lists them."""
    records = (read(_ENTRY, address) for address in range(start, stop, _ENTRY.size))
    return [
        Entry(read_text(name), address, size, EntryFlag(flags), data)
        for _, _, kind, flags, address, name, size, data, _ in records
        if kind == offload.ENTRY_KIND_OPENMP
    ]


class MapArrays(NamedTuple):
    """The parallel arrays that describe a construct's maps."""

    length: int
    bases: int
    begins: int
    sizes: int
    types: int
    names: int
    mappers: int


class Request(NamedTuple):
    """The grid that a construct asks for. 0 leaves a number to the runtime."""

    teams: int = 0
    threads: int = 0
    trip_count: int = 0
    dynamic_shared_bytes: int = 0


class KernelArguments(NamedTuple):
    version: int
    maps: MapArrays
    request: Request
    is_multidimensional: bool


def read_kernel_arguments(address: int) -> KernelArguments:
    version, *fields, shared_bytes = read(_KERNEL_ARGUMENTS, address)
    maps, trip_count, teams, threads = fields[:7], fields[7], fields[9:12], fields[12:15]
    request = Request(teams[0], threads[0], trip_count, shared_bytes)
    return KernelArguments(version, MapArrays(*maps), request, max(*teams[1:], *threads[1:]) > 1)
