"""Other libraries' arrays, as NumPy arrays over the same memory."""

from types import SimpleNamespace
from typing import Any

import numpy
from numpy.typing import NDArray

_CUDA = "__cuda_array_interface__"


class CudaArray(numpy.ndarray[Any, Any]):
    """Describes memory of a GPU, which the host must not read."""

    stream: int | None = None
    """The stream whose work must end before the array is used."""

    def __repr__(self) -> str:
        return f"<CUDA array of {self.dtype}{list(self.shape)}>"

    __str__ = __repr__


def as_array(given: Any) -> NDArray[Any]:
    if isinstance(given, numpy.ndarray):
        return given
    if isinstance(given, numpy.void):  # NumPy gives a view of it only to be read.
        return numpy.frombuffer(given.data, given.dtype)
    try:
        if (interface := getattr(given, _CUDA, None)) is not None:
            return _on_cuda(given, interface)
        if hasattr(given, "__dlpack__"):
            return numpy.from_dlpack(given)
    except (BufferError, RuntimeError, LookupError) as error:
        raise TypeError(f"cannot be used in place: {error}") from None
    try:
        if isinstance(given, numpy.generic):
            raise TypeError
        return numpy.asarray(memoryview(given))
    except TypeError:
        others = "DLPack, the buffer protocol and CUDA's array interface will do too"
        raise TypeError(f"must be a NumPy array, not {type(given).__name__} ({others})") from None


def _on_cuda(owner: object, interface: dict[str, Any]) -> CudaArray:
    if interface.get("mask") is not None:
        raise TypeError("has a mask")
    described: dict[str, Any] = {
        key: interface[key] for key in ("shape", "typestr", "data", "strides", "descr") if key in interface
    }
    address, is_read_only = described["data"]
    described["data"] = address or numpy.empty(1).ctypes.data, is_read_only  # An empty array may have none.
    array = _viewed(owner, described).view(CudaArray)
    array.stream = interface.get("stream")
    return array


def _viewed(owner: object, interface: dict[str, Any]) -> NDArray[Any]:
    return numpy.asarray(SimpleNamespace(__array_interface__={**interface, "version": 3}, owner=owner))


def span_of(array: NDArray[Any]) -> range:
    """The addresses from its lowest byte to its highest."""
    reaches = [(extent - 1) * stride for extent, stride in zip(array.shape, array.strides, strict=True)]
    start = array.ctypes.data + sum(reach for reach in reaches if reach < 0)
    return range(start, start + (array.size and array.itemsize + sum(map(abs, reaches))))
