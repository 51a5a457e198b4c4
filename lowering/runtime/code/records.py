"""Structures whose layout generated code and Python share."""

from __future__ import annotations

import ctypes
from functools import cached_property
from typing import Any

from lowering.runtime.code.values import Operand, Place, Value, size_of

_C_TYPES: dict[str, Any] = {
    "i8": ctypes.c_int8,
    "i16": ctypes.c_int16,
    "i32": ctypes.c_int32,
    "i64": ctypes.c_int64,
    "ptr": ctypes.c_uint64,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}


class Record:
    """Named fields, laid out as C would. A field is a type, or a type and a count."""

    def __init__(self, **fields: str | tuple[str, int]) -> None:
        self.fields = {name: (kind, 0) if isinstance(kind, str) else kind for name, kind in fields.items()}
        self.offsets: dict[str, int] = {}
        end, alignment = 0, 1
        for name, (type, count) in self.fields.items():
            size = size_of(type)
            self.offsets[name] = end + -end % size
            end, alignment = self.offsets[name] + size * max(count, 1), max(alignment, size)
        self.size = end + -end % alignment

    def at(self, address: Value, index: Value | int = 0) -> View:
        """Element `index` of an array of these records."""
        if isinstance(index, Value):
            return View(self, address + index.to("i64") * self.size)
        return View(self, address + index * self.size if index else address)

    @cached_property
    def ctype(self) -> Any:
        """The same layout as a `ctypes.Structure`, with pointers as plain integers."""
        fields = [(name, _C_TYPES[t] * n if n else _C_TYPES[t]) for name, (t, n) in self.fields.items()]
        return type("Record", (ctypes.Structure,), {"_fields_": fields})


class View:
    """A record in memory. Reading an attribute emits a load, and assigning to it a store."""

    record: Record
    pointer: Value

    def __init__(self, record: Record, pointer: Value) -> None:
        vars(self).update(record=record, pointer=pointer)

    def place(self, field: str, index: Value | int = 0) -> Place:
        offset = self.record.offsets[field]
        return (self.pointer + offset if offset else self.pointer).at(self.record.fields[field][0], index)

    def assign(self, **values: Operand) -> None:
        for field, value in values.items():
            self.place(field).set(value)

    def __getattr__(self, field: str) -> Value:
        return self.place(field).get()

    def __setattr__(self, field: str, value: Operand) -> None:
        self.place(field).set(value)
