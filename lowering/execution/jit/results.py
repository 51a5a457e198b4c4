"""What a function returns, as Python's numbers and NumPy's records and arrays."""

import ctypes
import math
import weakref
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy
from numpy.typing import NDArray

from lowering.abi.python_calls import Element
from lowering.execution.jit.dtypes import DType, dtype_of

_free = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("free", ctypes.CDLL(None)))


@dataclass(frozen=True)
class Returned:
    """A scalar or a record."""

    element: Element

    def __str__(self) -> str:
        return "record" if self.dtype.names else str(self.dtype)

    @cached_property
    def dtype(self) -> DType:
        return dtype_of(self.element)

    @property
    def stored(self) -> Element:
        """What compiled code gives for it."""
        return self.element

    def unpack(self, stored: NDArray[Any]) -> Any:
        return stored.copy().view((numpy.record, self.dtype))[()] if self.dtype.names else stored.item()

    def owned_memory(self, stored: NDArray[Any]) -> int:
        """What is left to free once it has been unpacked, or 0."""
        return 0


@dataclass(frozen=True)
class NewArray(Returned):
    """Contiguous elements from `malloc`, which become the array's own."""

    rank: int

    def __str__(self) -> str:
        return f"{super().__str__()}[{', '.join(':' * self.rank)}]"

    @property
    def stored(self) -> Element:
        return [["data", "uintp"], ["shape", {"of": "int64", "shape": [self.rank]}]]

    def unpack(self, stored: NDArray[Any]) -> Any:
        address, shape = int(stored["data"]), stored["shape"].tolist()
        if not address or not (size := math.prod(shape) * self.dtype.itemsize):
            return numpy.empty(shape, self.dtype)
        memory = (ctypes.c_char * size).from_address(address)
        weakref.finalize(memory, _free, address).atexit = False
        stored["data"] = 0
        return numpy.frombuffer(memoryview(memory), self.dtype).reshape(shape)

    def owned_memory(self, stored: NDArray[Any]) -> int:
        return int(stored["data"])


@dataclass(frozen=True)
class MemrefResult(NewArray):
    """The array is a copy, so it outlives the library and the arguments."""

    is_owned: bool
    """The function allocates it for the caller."""

    @property
    def stored(self) -> Element:
        each = {"of": "int64", "shape": [self.rank]}
        dimensions = [["shape", each], ["strides", each]] if self.rank else []
        return [["allocated", "uintp"], ["data", "uintp"], ["offset", "int64"], *dimensions]

    def unpack(self, stored: NDArray[Any]) -> Any:
        size = self.dtype.itemsize
        shape: list[int] = stored["shape"].tolist() if self.rank else []
        steps: list[int] = stored["strides"].tolist() if self.rank else []
        if 0 in shape:
            return numpy.empty(shape, self.dtype)
        memory = (ctypes.c_char * size).from_address(int(stored["data"]) + int(stored["offset"]) * size)
        first = numpy.frombuffer(memoryview(memory), self.dtype)
        return numpy.lib.stride_tricks.as_strided(first, shape, [step * size for step in steps]).copy()

    def owned_memory(self, stored: NDArray[Any]) -> int:
        return int(stored["allocated"]) if self.is_owned else 0


def release(results: list[Returned], stored: NDArray[Any]) -> None:
    for address in {each.owned_memory(stored[str(index)]) for index, each in enumerate(results)} - {0}:
        _free(address)
