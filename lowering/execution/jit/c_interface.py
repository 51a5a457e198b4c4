"""Compiled functions with the signatures that C would give them."""

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy

from lowering.abi.python_calls import Element
from lowering.execution.jit.dtypes import dtype_of
from lowering.execution.jit.parameters import WORD, Memref, Number, View
from lowering.execution.jit.prototypes import Prototype

_LLVM_TYPES = {"bool": "i1", "float16": "half", "float32": "float", "float64": "double", "uintp": "ptr"}


class Slot(NamedTuple):
    """One parameter in C."""

    name: str
    element: Element | None
    offset: int
    """In the words or, for a result, among the results."""
    is_pointer: bool = False
    is_constant: bool = False

    @property
    def passed(self) -> str:
        """NumPy's name of what is passed. C's callers rarely have 16-bit floats, so those go as 32."""
        return "uintp" if self.is_pointer else "float32" if self.element == "float16" else str(self.element)


class CSignature(NamedTuple):
    parameters: list[Slot]
    outputs: list[Slot]
    """Further parameters, which point to where the results go."""
    result: Slot | None

    @classmethod
    def of(cls, prototype: Prototype) -> "CSignature":
        parameters, offset = [], 0
        for each in prototype.parameters:
            parameters += _slots(each, offset)
            offset += each.word_count * WORD.size
        fields: Any = prototype.stored.fields
        results = [
            Slot(f"result{index}" if prototype.is_tuple else "result", each.stored, fields[str(index)][1])
            for index, each in enumerate(prototype.results)
        ]
        if results and not prototype.is_tuple and dtype_of(results[0].element or "").kind in "biuf":
            return cls(parameters, [], results[0])
        return cls(parameters, [each._replace(is_pointer=True) for each in results], None)

    def as_ctypes(self) -> Any:
        result = self.result and _ctype(self.result)
        return ctypes.CFUNCTYPE(result, *map(_ctype, (*self.parameters, *self.outputs)))


def _slots(parameter: Any, offset: int) -> list[Slot]:
    name, element = parameter.name, parameter.element
    if isinstance(parameter, Number):
        if parameter.dtype.kind != "c":
            return [Slot(name, element, offset)]
        size = parameter.dtype.itemsize // 2
        return [
            Slot(f"{name}_{part}", f"float{8 * size}", offset + i * size)
            for i, part in enumerate(("re", "im"))
        ]
    axes = range(len(parameter.shape or ()))
    numbers = [f"{name}_size{axis if len(axes) > 1 else ''}" for axis in axes]
    numbers += [f"{name}_stride{axis}" for axis in axes if isinstance(parameter, View | Memref)]
    pointers = [f"{name}_allocated", name] if isinstance(parameter, Memref) else [name]
    slots = [Slot(each, element, 0, True, not parameter.is_written) for each in pointers]
    slots += [Slot(each, "int64", 0) for each in [f"{name}_offset"] * isinstance(parameter, Memref) + numbers]
    return [slot._replace(offset=offset + index * WORD.size) for index, slot in enumerate(slots)]


def _ctype(slot: Slot) -> Any:
    if not slot.is_pointer:
        return ctypes.c_void_p if slot.passed == "uintp" else numpy.ctypeslib.as_ctypes_type(slot.passed)
    is_plain = isinstance(slot.element, str) and slot.element not in ("float16", "complex64", "complex128")
    return ctypes.POINTER(_ctype(slot._replace(is_pointer=False))) if is_plain else ctypes.c_void_p


def wrapper(prototype: Prototype, symbol: str, invoke: str, entry: str) -> Iterator[str]:
    """LLVM IR, which calls `invoke` with `entry`. Names are spelled as in IR. A failure gives 0."""
    parameters, outputs, result = CSignature.of(prototype)
    listed = [f"{_passed(slot)} %p{index}" for index, slot in enumerate(parameters)]
    listed += [f"ptr %output{index}" for index in range(len(outputs))]
    type, _, extension = _passed(result).partition(" ") if result else ("void", "", "")
    words, size = sum(each.word_count for each in prototype.parameters), prototype.stored.itemsize
    yield f"define {extension} {type} {symbol}({', '.join(listed)}) {{"
    yield f"  %words = alloca [{words} x i64]\n  %results = alloca [{size} x i8], align 8"
    for index, slot in enumerate(parameters):
        value = f"{_llvm_type(slot.passed)} %p{index}"
        if slot.element == "float16" and not slot.is_pointer:
            yield f"  %half{index} = fptrunc {value} to half"
            value = f"half %half{index}"
        yield f"  %at{index} = getelementptr i8, ptr %words, i64 {slot.offset}"
        yield f"  store {value}, ptr %at{index}"
    yield f"  %site = call i32 {invoke}(ptr {entry}, ptr %words, ptr %results)"
    yield "  %failed = icmp ne i32 %site, 0\n  br i1 %failed, label %clear, label %end\nclear:"
    yield f"  store [{size} x i8] zeroinitializer, ptr %results\n  br label %end\nend:"
    for index, slot in enumerate(outputs):
        length = dtype_of(slot.element or "").itemsize
        yield f"  %from{index} = getelementptr i8, ptr %results, i64 {slot.offset}"
        copied = f"ptr %output{index}, ptr %from{index}, i64 {length}"
        yield f"  call void @llvm.memcpy.p0.p0.i64({copied}, i1 false)"
    if result and result.element == "float16":
        yield "  %half = load half, ptr %results\n  %result = fpext half %half to float"
    elif result:
        yield f"  %result = load {type}, ptr %results"
    yield f"  ret {type}{' %result' * bool(result)}\n}}"


def _llvm_type(name: str) -> str:
    return _LLVM_TYPES.get(name) or f"i{8 * numpy.dtype(name).itemsize}"


def _passed(slot: Slot) -> str:
    dtype = numpy.dtype(slot.passed)
    return _llvm_type(slot.passed) + (" signext" if dtype.kind == "i" else " zeroext") * (dtype.itemsize < 4)
