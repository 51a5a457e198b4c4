"""How an object carries device code for the virtual GPU, and how it tells of constructs that have none.

The linker joins the sections of the objects that it takes, so a program holds just its own parts.
"""

import json
import re
import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lowering.abi.device import KERNEL_PREFIX

FORMAT_VERSION = 1
CODE_SECTION = "omp_lowering_device_code"
HOST_ONLY_SECTION = ".omp_lowering.host_only"
"""Holds the place of each target construct that was compiled for the host alone, and a null after each."""

_HEADER = struct.Struct("<8sIQQ")
_MAGIC = b"OMPLVGPU"
_REGION = re.compile(rf"{KERNEL_PREFIX}[0-9a-f]+_[0-9a-f]+_(\w+)_l(\d+)", re.ASCII)


class DevicePart(NamedTuple):
    """The device side of one source file."""

    code: bytes
    """LLVM IR, after the kernel optimizer."""
    regions: tuple[str, ...] = ()
    """The target regions that the host side names."""
    is_for_debugger: bool = False
    """It has full debug info, and must not be optimized."""

    def packed(self) -> bytes:
        described = json.dumps([self.regions, self.is_for_debugger]).encode()
        return _HEADER.pack(_MAGIC, FORMAT_VERSION, len(described), len(self.code)) + described + self.code


def unpack(section: bytes) -> Iterator[DevicePart]:
    """Raises `ValueError`, with the reason."""
    while section := section.lstrip(b"\0"):
        magic, version, described, size = _HEADER.unpack(section[: _HEADER.size].ljust(_HEADER.size))
        end = (start := _HEADER.size + described) + size
        if magic == _MAGIC and version != FORMAT_VERSION:
            raise ValueError(f"its device code has format {version}, not {FORMAT_VERSION}")
        if magic != _MAGIC or end > len(section):
            raise ValueError("its device code is damaged")
        regions, is_for_debugger = json.loads(section[_HEADER.size : start])
        yield DevicePart(section[start:end], tuple(regions), is_for_debugger)
        section = section[end:]


def regions_in(names: Iterable[str]) -> dict[str, str]:
    """The target regions that compilers have named symbols after, each with its place in words."""
    found = filter(None, map(_REGION.search, names))
    return {match[0]: f"at line {match[2]} of {match[1]}" for match in found}
