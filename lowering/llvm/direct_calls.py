"""Calling C functions from Python at a fraction of ctypes' cost.

Scanning IR takes several calls of MLIR's or LLVM's C API for each operation, and ctypes spends far longer
on a call than the function does. One small built-in function, compiled here by LLVM, puts integers and
bytes straight into registers. Any other argument, and any other platform, goes through ctypes.
"""

import ctypes
import mmap
import os
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

_POINTER = ctypes.c_void_p
_REGISTERS = 6
_METH_FASTCALL = 0x80
_WORDS = _POINTER, ctypes.c_char_p, ctypes.c_int, ctypes.c_uint, ctypes.c_size_t, ctypes.c_ssize_t
_UNSIGNED, _SIGNED = "PyLong_FromUnsignedLongLong", "PyLong_FromLongLong"


class _Result(NamedTuple):
    """How the register that holds a result becomes an object."""

    bits: int
    converter: str
    zero_is_none: bool = False


_RESULTS: dict[Any, _Result] = {
    None: _Result(0, _UNSIGNED, zero_is_none=True),
    _POINTER: _Result(64, _UNSIGNED, zero_is_none=True),
    ctypes.c_bool: _Result(8, "PyBool_FromLong"),
    ctypes.c_int: _Result(32, _SIGNED),
    ctypes.c_uint: _Result(32, _UNSIGNED),
    ctypes.c_ssize_t: _Result(64, _SIGNED),
    ctypes.c_size_t: _Result(64, _UNSIGNED),
}

# `self` is a tuple: the words from `function` to `converter` as bytes, and the ctypes function. A name in
# braces stands for an address in this process.
_TRAMPOLINE = """
define ptr @trampoline(ptr %self, ptr %objects, i64 %count) nounwind {{
entry:
  %words = alloca [6 x i64]
  %packed = call ptr {PyTuple_GetItem}(ptr %self, i64 0)
  %record = call ptr {PyBytes_AsString}(ptr %packed)
  %callee = load {callee}, ptr %record
  %function = extractvalue {callee} %callee, 0
  %parameters = extractvalue {callee} %callee, 1
  %mask = extractvalue {callee} %callee, 2
  %sign = extractvalue {callee} %callee, 3
  %zero_is_none = extractvalue {callee} %callee, 4
  %converter = extractvalue {callee} %callee, 5
  %fits = icmp eq i64 %count, %parameters
  br i1 %fits, label %next, label %through_ctypes
next:
  %index = phi i64 [ 0, %entry ], [ %following, %keep ]
  %is_done = icmp eq i64 %index, %count
  br i1 %is_done, label %call, label %classify
classify:
  %item = getelementptr ptr, ptr %objects, i64 %index
  %object = load ptr, ptr %item
  %type_field = getelementptr i8, ptr %object, i64 {type_offset}
  %type = load i64, ptr %type_field
  switch i64 %type, label %through_ctypes [
    i64 {int}, label %integer
    i64 {bytes}, label %bytes
    i64 {NoneType}, label %keep
  ]
integer:
  %number = call i64 {PyLong_AsUnsignedLongLongMask}(ptr %object)
  br label %keep
bytes:
  %data = call i64 {PyBytes_AsString}(ptr %object)
  br label %keep
keep:
  %word = phi i64 [ %number, %integer ], [ %data, %bytes ], [ 0, %classify ]
  %slot = getelementptr i64, ptr %words, i64 %index
  store i64 %word, ptr %slot
  %following = add i64 %index, 1
  br label %next
call:
  %registers = load [6 x i64], ptr %words
  %raw = call i64 %function([6 x i64] %registers)
  %masked = and i64 %raw, %mask
  %flipped = xor i64 %masked, %sign
  %value = sub i64 %flipped, %sign
  %is_zero = icmp eq i64 %value, 0
  %may_be_none = trunc i64 %zero_is_none to i1
  %is_none = and i1 %is_zero, %may_be_none
  br i1 %is_none, label %none, label %convert
none:
  call void {Py_IncRef}(ptr {None})
  ret ptr {None}
convert:
  %result = call ptr %converter(i64 %value)
  ret ptr %result
through_ctypes:
  %slow = call ptr {PyTuple_GetItem}(ptr %self, i64 1)
  %answer = call ptr {PyObject_Vectorcall}(ptr %slow, ptr %objects, i64 %count, ptr null)
  ret ptr %answer
}}
"""
_PYTHON_API = (
    "PyTuple_GetItem",
    "PyBytes_AsString",
    "PyLong_AsUnsignedLongLongMask",
    "Py_IncRef",
    "PyObject_Vectorcall",
)


class _MethodDefinition(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("code", _POINTER), ("flags", ctypes.c_int), ("doc", _POINTER))


class DirectCalls:
    """Turns ctypes functions into quicker ones with the same results. They hold the GIL."""

    def __init__(self, llvm: ctypes.CDLL) -> None:
        code = _compile(llvm) if _may_compile() else None
        self._method = _MethodDefinition(b"direct_call", code, _METH_FASTCALL, None)
        prototype = ctypes.PYFUNCTYPE(ctypes.py_object, _POINTER, ctypes.py_object, _POINTER)
        self._new_built_in = prototype(("PyCFunction_NewEx", ctypes.pythonapi))

    def of(self, function: Any) -> Callable[..., Any]:
        """`function` has its `restype` and `argtypes` set."""
        result, parameters = _RESULTS.get(function.restype), function.argtypes
        takes_words = len(parameters) <= _REGISTERS and all(each in _WORDS for each in parameters)
        if self._method.code and result and takes_words:
            sign = 1 << result.bits - 1 if result.converter == _SIGNED else 0
            mask, converter = (1 << result.bits) - 1, _address(ctypes.pythonapi[result.converter])
            words = _address(function), len(parameters), mask, sign, result.zero_is_none, converter
            record = b"".join(word.to_bytes(8, sys.byteorder) for word in words)
            method = self._method  # The tuple keeps it alive for as long as the built-in points to it.
            function = self._new_built_in(ctypes.addressof(method), (record, function, method), None)
        bound: Callable[..., Any] = function
        return bound


def _address(function: Any) -> int:
    return ctypes.cast(function, _POINTER).value or 0


def _may_compile() -> bool:
    """The trampoline follows one calling convention. A hardened process may not make code at all."""
    if (sys.platform, os.uname().machine, sys.implementation.name) != ("linux", "x86_64", "cpython"):
        return False
    try:
        mmap.mmap(-1, 1, mmap.MAP_PRIVATE, mmap.PROT_WRITE | mmap.PROT_EXEC).close()
    except OSError:
        return False
    return True


def _trampoline_text() -> bytes:
    addresses = {name: _address(ctypes.pythonapi[name]) for name in _PYTHON_API} | {"None": id(None)}
    return _TRAMPOLINE.format(
        callee="{ ptr, i64, i64, i64, i64, ptr }",
        type_offset=object.__basicsize__ - ctypes.sizeof(_POINTER),  # An object's header ends in its type.
        **{kind.__name__: id(kind) for kind in (int, bytes, type(None))},
        **{name: f"inttoptr (i64 {address} to ptr)" for name, address in addresses.items()},
    ).encode()


def _compile(llvm: ctypes.CDLL) -> int | None:
    """The trampoline's address. It lives as long as the process, and so does its engine."""

    def call(name: str, *arguments: object) -> _POINTER:
        function = llvm[f"LLVM{name}"]
        function.restype = _POINTER
        return _POINTER(function(*arguments))

    if not hasattr(llvm, "LLVMInitializeX86Target"):
        return None
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter"):
        call(f"InitializeX86{part}")
    text, module, engine, message = _trampoline_text(), _POINTER(), _POINTER(), _POINTER()
    buffer = call("CreateMemoryBufferWithMemoryRangeCopy", text, ctypes.c_size_t(len(text)), b"")
    call("ParseIRInContext", call("ContextCreate"), buffer, ctypes.byref(module), ctypes.byref(message))
    # With no options given, MCJIT takes its defaults, which do not optimize.
    call("CreateMCJITCompilerForModule", ctypes.byref(engine), module, b"", None, ctypes.byref(message))
    return call("GetFunctionAddress", engine, b"trampoline").value if engine else None
