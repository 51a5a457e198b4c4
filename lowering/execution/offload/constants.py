"""The host's read-only variables. Clang maps a `const` table or `std::nothrow` both ways, like any other."""

import ctypes
import struct
from bisect import bisect_right

_LOAD, _READ_ONLY_AFTER_RELOCATION = 1, 0x6474E552
_WRITABLE = 0x2
_OBJECT = struct.Struct("@PPPH")
"""Where it is loaded, its name, its segments and their count."""
_SEGMENT = struct.Struct("@IIQQQQQQ")
"""Type, flags, offset, address, physical address, size in the file and in memory, alignment."""
_LIBC = ctypes.CDLL(None)
_Visitor = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)


class HostConstants:
    """`address in constants` tells whether a write there would crash."""

    def __init__(self) -> None:
        self._segments: list[tuple[int, int]] = []

    def survey(self) -> None:
        """Looks at the executable and the libraries that are loaded now."""
        found: list[tuple[int, int]] = []

        def visit(described: int, *_: int) -> int:
            base, _name, segments, count = _OBJECT.unpack(ctypes.string_at(described, _OBJECT.size))
            table = ctypes.string_at(segments, count * _SEGMENT.size)
            for type, flags, _, address, _, _, size, _ in _SEGMENT.iter_unpack(table):
                if type == _READ_ONLY_AFTER_RELOCATION or (type == _LOAD and not flags & _WRITABLE):
                    found.append((base + address, base + address + size))
            return 0

        _LIBC.dl_iterate_phdr(_Visitor(visit), None)
        self._segments = sorted(found)

    def __contains__(self, address: int) -> bool:
        index = bisect_right(self._segments, (address, 2**64))
        if not index or address >= self._segments[index - 1][1]:
            return False
        # The library may have been unloaded since, and its addresses given to the heap.
        return bool(_LIBC.dladdr(ctypes.c_void_p(address), (ctypes.c_void_p * 4)()))
