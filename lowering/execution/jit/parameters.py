"""Checking Python's arguments, and turning them into the eight-byte words that a function is called with."""

import numbers
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy
from numpy.typing import NDArray

from lowering.abi.python_calls import Element
from lowering.execution.jit.arrays import CudaArray
from lowering.execution.jit.dtypes import DType, dtype_of

WORD = struct.Struct("q")

_ACCEPTED = {"f": numbers.Real, "c": numbers.Complex}


@dataclass(frozen=True)
class Number:
    name: str
    element: str
    has_no_sign: bool = False
    """MLIR's integers are neither signed nor unsigned, so both ranges fit."""

    def __str__(self) -> str:
        return f"{self.name}: {self.dtype}"

    @cached_property
    def dtype(self) -> DType:
        return dtype_of(self.element)

    @property
    def word_count(self) -> int:
        return -(-self.dtype.itemsize // WORD.size)

    @cached_property
    def limits(self) -> range:
        """Of an integer or a truth value."""
        values = 2 if self.dtype.kind == "b" else 1 << 8 * self.dtype.itemsize
        least = -values // 2 if self.dtype.kind == "i" else 0
        return range(least, values if self.has_no_sign else least + values)

    def pack(self, given: Any) -> bytes:
        accepted: Any = _ACCEPTED.get(self.dtype.kind, numbers.Integral), numpy.bool_
        if not isinstance(given, accepted):
            raise TypeError(f"must be a number of type {self.dtype}, not {type(given).__name__}")
        if self.dtype.kind in _ACCEPTED:
            with numpy.errstate(over="ignore"):
                return bytes(self.dtype.type(given).tobytes().ljust(WORD.size, b"\0"))
        if (number := int(given)) not in self.limits:
            raise OverflowError(f"is {number}, which does not fit in {self.dtype}")
        return (number % 2**64).to_bytes(WORD.size, "little")


@dataclass(frozen=True)
class Buffer:
    """Memory that the function uses in place. Nothing is ever converted or copied."""

    name: str
    is_written: bool
    element: Element | None = None
    shape: Sequence[int | None] | None = None
    """None for a bare pointer, which takes any contiguous array, an address, or None."""
    has_no_sign: bool = False
    stays_on_device: bool = False
    """Only a CUDA device's kernels use it, so it may be in that device's memory."""

    @cached_property
    def dtype(self) -> DType | None:
        return None if self.element is None else dtype_of(self.element)

    @property
    def word_count(self) -> int:
        return 1 + len(self.shape or ())

    def is_address(self, given: object) -> bool:
        return self.shape is None and (given is None or type(given) is int)

    def __str__(self) -> str:
        extents = "..." if self.shape is None else ", ".join(":" if n is None else str(n) for n in self.shape)
        element = "any" if self.dtype is None else "record" if self.dtype.names else self.dtype
        return f"{self.name}: {'' if self.is_written else 'const '}{element}[{extents}]"

    def pack(self, given: Any) -> bytes:
        """Takes an address or a NumPy array."""
        if self.is_address(given):
            if not 0 <= (address := given or 0) < 2**63:
                raise OverflowError(f"is {address}, which is not an address")
            return WORD.pack(address)
        array = self._checked(given)
        if not (array.flags.c_contiguous or (self.shape is None and array.flags.f_contiguous)):
            raise ValueError("must be contiguous in C's order: see numpy.ascontiguousarray")
        return self._words(array)

    def _words(self, array: NDArray[Any]) -> bytes:
        return b"".join(map(WORD.pack, (array.ctypes.data, *(array.shape if self.shape else ()))))

    def _checked(self, given: NDArray[Any], *, needs_alignment: bool = True) -> NDArray[Any]:
        if isinstance(given, CudaArray) and not self.stays_on_device:
            remedy = "it needs device='cuda', and only unconditional target regions may use it"
            raise TypeError(f"is in a GPU's memory: {remedy}")
        wanted, found = self.dtype, given.dtype
        if self.has_no_sign and found.kind == "u" and found.isnative:
            found = numpy.dtype(f"i{found.itemsize}")
        if found.hasobject or (wanted is not None and found != wanted):
            raise TypeError(
                f"must have {'numbers' if wanted is None else f'dtype {wanted}'}, not {given.dtype}"
            )
        if self.shape is not None:
            self._check_shape(given, self.shape)
        if needs_alignment and not given.flags.aligned:
            raise ValueError("must be aligned")
        if self.is_written and not given.flags.writeable:
            raise ValueError("is read-only, and the function may write it")
        return given

    @staticmethod
    def _check_shape(array: NDArray[Any], shape: Sequence[int | None]) -> None:
        if not shape:
            if array.size != 1:
                raise ValueError(f"must have one element, not {array.size}")
        elif array.ndim != len(shape):
            raise ValueError(f"must have {len(shape)} dimension{'s' * (len(shape) > 1)}, not {array.ndim}")
        elif any(fixed not in (None, extent) for fixed, extent in zip(shape, array.shape, strict=True)):
            raise ValueError(f"must have the shape {tuple(shape)}, not {array.shape}")


@dataclass(frozen=True)
class Memref(Buffer):
    """Passed as MLIR expands it: two pointers, an offset, the extents and the strides."""

    strides: Sequence[int | None] | None = None
    """None for the default layout."""
    offset: int = 0

    @property
    def word_count(self) -> int:
        return 3 + 2 * len(self.shape or ())

    def pack(self, given: Any) -> bytes:
        if self.strides is None:
            return super().pack(given)
        array = self._checked(given)
        for extent, step, fixed in zip(array.shape, array.strides, self.strides, strict=False):
            if extent > 1 and (step % array.itemsize or fixed not in (None, step // array.itemsize)):
                raise ValueError(f"must have strides of {tuple(self.strides)} elements")
        return self._words(array)

    def _words(self, array: NDArray[Any]) -> bytes:
        base = array.ctypes.data - self.offset * array.itemsize
        dimensions = (*array.shape, *(step // array.itemsize for step in array.strides)) if self.shape else ()
        return b"".join(map(WORD.pack, (base, base, self.offset, *dimensions)))


@dataclass(frozen=True)
class View(Buffer):
    """Passed as a pointer, the extents, and the strides in bytes."""

    needs_alignment: bool = True

    def __str__(self) -> str:
        return super().__str__().replace("[:", "[::").replace(", :", ", ::")

    @property
    def word_count(self) -> int:
        return 1 + 2 * len(self.shape or ())

    def pack(self, given: Any) -> bytes:
        array = self._checked(given, needs_alignment=self.needs_alignment)
        return self._words(array) + b"".join(map(WORD.pack, array.strides))


Parameter: TypeAlias = Number | Buffer
