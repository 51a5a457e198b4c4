"""Memrefs that a function returns, as NumPy arrays."""

import ctypes
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray

from lowering.execution.jit.dtypes import DType
from lowering.mlir_ir.nodes import Op, uses

_VIEWS = (
    *("memref.cast", "memref.subview", "memref.reinterpret_cast", "memref.transpose"),
    *("memref.expand_shape", "memref.collapse_shape"),
)


@dataclass(frozen=True)
class MemrefResult:
    """The array is a copy, so it outlives the library and the arguments."""

    element: DType
    rank: int
    is_owned: bool
    """The function allocates it for the caller."""

    def __str__(self) -> str:
        return f"{self.element}[{', '.join(':' * self.rank)}]"

    @property
    def llvm_type(self) -> str:
        return f"{{{', '.join(['ptr', 'ptr', *['i64'] * (1 + 2 * self.rank)])}}}"

    @property
    def descriptor(self) -> DType:
        return numpy.dtype(("int64", (3 + 2 * self.rank,)))

    def unpack(self, descriptor: NDArray[Any]) -> NDArray[Any]:
        _, start, offset, *dimensions = descriptor.tolist()
        shape, size = dimensions[: self.rank], self.element.itemsize
        if 0 in shape:
            return numpy.empty(shape, self.element)
        first = numpy.frombuffer(
            memoryview((ctypes.c_char * size).from_address(start + offset * size)), self.element
        )
        strides = [step * size for step in dimensions[self.rank :]]
        return numpy.lib.stride_tricks.as_strided(first, shape, strides).copy()


def unpack_memrefs(results: tuple[Any, ...], memrefs: Mapping[int, MemrefResult]) -> tuple[Any, ...]:
    """A call's results, with an array in place of each descriptor."""
    try:
        return tuple(memrefs[i].unpack(each) if i in memrefs else each for i, each in enumerate(results))
    finally:
        for address in {int(results[index][0]) for index, memref in memrefs.items() if memref.is_owned}:
            ctypes.CDLL(None).free(ctypes.c_void_p(address))


def is_allocated_for_caller(
    function: Op, index: int, symbols: Mapping[str, Op], seen: tuple[Op, ...] = ()
) -> bool:
    """Whether a result is certain to come from `memref.alloc`."""
    returned = [op.operand(index) for op in function.region.exits("func.return")]
    for value in returned:
        while view := Op.defining(value, *_VIEWS):
            value = view.operand(0)
        if (call := Op.defining(value, "func.call")) and function not in seen:
            callee = symbols[call.text("callee") or ""]
            if is_allocated_for_caller(callee, call.results.index(value), symbols, (*seen, function)):
                continue
        is_stored = any(user.name == "memref.store" and not at for user, at in uses(value))
        if is_stored or not Op.defining(value, "memref.alloc"):
            return False
    return bool(returned)
