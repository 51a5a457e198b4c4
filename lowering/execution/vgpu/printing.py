"""CUDA's `vprintf`, through the host's C library."""

import ctypes
import re
from typing import Any

from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine.layout import STACK_BYTES

_CONVERSION = re.compile(rb"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|j|t|)([diouxXcspaAeEfFgG%])")
_UNREADABLE = b"(bad address)"


def _readable_bytes(core: Core, address: int) -> int:
    if block := core.live_block(address, 1):
        return int(block.start + block.usable - address)
    if core.stack_owner(address) is not None and not core.is_stack_overflow(address):
        return int(STACK_BYTES - (address - core.state.stacks) % STACK_BYTES)
    return 2**31 - 1 if core.state.shares_host_memory and address else 0


def read_string(core: Core, address: int, limit: int = -1) -> bytes:
    if not (available := _readable_bytes(core, address)):
        return _UNREADABLE if limit else b""
    most = available if limit < 0 else min(limit, available)
    return ctypes.string_at(address, core.libc.strnlen(ctypes.c_void_p(address), ctypes.c_size_t(most)))


def vprintf(core: Core, format: int, values: int) -> int:
    """Gives the number of conversions."""

    def take(type: Any) -> Any:
        nonlocal values
        size = ctypes.sizeof(type)
        values += -values % size + size
        is_readable = _readable_bytes(core, values - size) >= size
        return type(type.from_address(values - size).value) if is_readable else type()

    def convert(match: re.Match[bytes]) -> bytes:
        flags, width, precision, length, letter = match.groups()
        if letter == b"%":
            return letter
        width = take(ctypes.c_int).value if width == b"*" else int(width or 0)
        precision = (
            -1
            if precision is None
            else take(ctypes.c_int).value
            if precision == b"*"
            else int(precision or 0)
        )
        if letter == b"s":
            value = read_string(core, take(ctypes.c_uint64).value, precision)
        elif letter in b"aAeEfFgG":
            value = take(ctypes.c_double)
        else:
            value = take(ctypes.c_int if length in (b"", b"h", b"hh") and letter != b"p" else ctypes.c_int64)
        length = b"" if letter in b"cs" else length
        arguments = b"%" + flags + b"*.*" + length + letter, width, precision, value
        size = max(core.libc.snprintf(None, ctypes.c_size_t(0), *arguments), 0)
        text = ctypes.create_string_buffer(size + 1)
        core.libc.snprintf(text, ctypes.c_size_t(size + 1), *arguments)
        return text.raw[:size]

    text, count = _CONVERSION.subn(convert, read_string(core, format))
    # Through C's buffer, so that it keeps its place among what a C program prints.
    core.libc.printf(b"%.*s", len(text), text)
    core.libc.fflush(None)
    return count
