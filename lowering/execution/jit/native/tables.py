"""Making a built-in function that unboxes the arguments of one prototype."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy

from lowering.execution.jit.native import layout, routines
from lowering.execution.jit.native.layout import PARAMETER, RESULT, TABLE, Kind
from lowering.execution.jit.parameters import Memref, Number, Parameter, View
from lowering.execution.jit.prototypes import Prototype

_FAST_WITH_KEYWORDS = 0x80 | 0x2
_KINDS = {"i": Kind.SIGNED, "u": Kind.UNSIGNED, "b": Kind.TRUTH, "f4": Kind.SINGLE, "f8": Kind.DOUBLE}
_LEAST, _MOST = -(2**63), 2**63 - 1
_EXACT = 2**53


class _Method(ctypes.Structure):
    """CPython's `PyMethodDef`."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("code", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


@cache
def _method() -> _Method:
    method = _Method(b"compiled", routines().call, _FAST_WITH_KEYWORDS)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(method))
    return method


def native_function(
    prototype: Prototype, entry: Any, slow: Callable[..., Any], finish: Callable[[bytes], Any]
) -> Callable[..., Any]:
    """It does what `slow` does. `slow` must keep `entry` and its code alive."""
    words = sum(parameter.word_count for parameter in prototype.parameters)
    has_strides = any(isinstance(each, Memref) and each.strides is not None for each in prototype.parameters)
    if words > layout.MOST_WORDS or prototype.stored.itemsize > layout.MOST_RESULT_BYTES or has_strides:
        return slow
    kept: list[object] = [prototype]

    def python(object: object) -> int:
        kept.append(object)
        return id(object)

    def listed(type: Any, items: list[Any]) -> int:
        kept.append(array := (type * (len(items) + 1))(*items))
        return ctypes.addressof(array)

    parameters = [
        _parameter(each, python, lambda extents: listed(ctypes.c_int64, extents))
        for each in prototype.parameters
    ]
    stored = [prototype.stored.fields[name][:2] for name in prototype.stored.names or ()]  # type: ignore[index]
    results = [RESULT.ctype(_kind(dtype), offset, dtype.itemsize) for dtype, offset in stored]
    table = TABLE.ctype(
        entry=ctypes.addressof(entry),
        parameters=listed(PARAMETER.ctype, parameters),
        parameter_count=len(parameters),
        results=0
        if any(each.kind == Kind.OTHER_NUMBER for each in results)
        else listed(RESULT.ctype, results),
        result_count=len(results),
        result_bytes=prototype.stored.itemsize,
        is_tuple=prototype.is_tuple,
        main_thread=threading.main_thread().ident,
        array_type=python(numpy.ndarray),
        slow=python(slow),
        finish=python(finish),
        get_handler=python(sys.modules["_signal"].getsignal),  # `signal`'s own wrapper takes a microsecond.
        interrupt=python(int(signal.SIGINT)),
        default_handler=python(signal.default_int_handler),
    )
    create = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p)
    made: Callable[..., Any] = create(("PyCFunction_NewEx", ctypes.pythonapi))(
        ctypes.addressof(_method()), (bytes(table), *kept), None
    )
    return made


def _kind(dtype: numpy.dtype[Any]) -> Kind:
    return _KINDS.get(dtype.kind) or _KINDS.get(f"{dtype.kind}{dtype.itemsize}", Kind.OTHER_NUMBER)


def _parameter(
    parameter: Parameter, python: Callable[[object], int], listed: Callable[[list[int]], int]
) -> Any:
    if isinstance(parameter, Number):
        dtype = parameter.dtype
        limits = parameter.limits if dtype.kind in "iub" else range(-_EXACT, _EXACT)
        least, most = max(limits.start, _LEAST), min(limits.stop - 1, _MOST)
        return PARAMETER.ctype(_kind(dtype), python(dtype.type), dtype.itemsize, least, most)
    shape, flags = parameter.shape, layout.ALIGNED | layout.WRITABLE * parameter.is_written
    if isinstance(parameter, View):
        kind, unit = Kind.VIEW, 1
    else:
        plain = Kind.ADDRESS if shape is None else Kind.ARRAY if shape else Kind.ELEMENT
        kind, flags = Kind.MEMREF if isinstance(parameter, Memref) else plain, flags | layout.CONTIGUOUS
        unit = parameter.dtype.itemsize if parameter.dtype is not None else 1
    type = 0 if parameter.dtype is None else python(parameter.dtype)
    extents = listed([-1 if extent is None else extent for extent in shape or ()])
    return PARAMETER.ctype(kind, type, unit, 0, len(shape or ()), flags, extents)
