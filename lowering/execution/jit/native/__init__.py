"""The machine code between Python and every compiled function. It is compiled once, and kept on disk.

`entering` runs a function from its words. `unboxing` and `boxing` convert Python's objects as `tables` tell
them to, and leave whatever is unusual or wrong to Python.
"""

import ctypes
import platform
import threading
from functools import cache
from typing import Any, NamedTuple

from lowering.execution.build.elf import read_names
from lowering.execution.build.loader import Loader, addresses_in
from lowering.execution.jit.native import entering, unboxing
from lowering.execution.jit.record import Failure
from lowering.runtime.code import Program
from lowering.support.cache import cached, digest_of_sources

_SOURCES = (
    "execution/jit/native/*.py",
    "execution/jit/record.py",
    "runtime/code/*.py",
    "abi/python_calls.py",
)
_EXPORTED = entering.run, entering.invoke, unboxing.call
_loading = threading.Lock()


class Routines(NamedTuple):
    run: Any
    """`entering.run`, which releases the GIL."""
    invoke: int
    call: int
    loader: Loader


def routines() -> Routines:
    with _loading:
        return _routines()


@cache
def _routines() -> Routines:
    key = f"{platform.machine()}-{object.__basicsize__}-{digest_of_sources(_SOURCES)[:32]}"
    code, loader = cached("calls", key, _compile), Loader()
    imports = addresses_in(ctypes.pythonapi, read_names(code, "the code").undefined)
    run, invoke, call = loader.load(code, imports, [each.name for each in _EXPORTED]).values()
    pointer = ctypes.c_void_p
    kind = ctypes.CFUNCTYPE(
        ctypes.c_int32, pointer, pointer, pointer, ctypes.POINTER(Failure), ctypes.c_int32
    )
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(loader))  # Functions may be called until the process ends.
    return Routines(kind(run), invoke, call, loader)


def _compile() -> bytes:
    from lowering.llvm import codegen  # A saved library can do without LLVM.
    from lowering.llvm.module import Module

    with Module.parse(str(Program(attributes=["nounwind"]).define(*_EXPORTED))) as module:
        codegen.optimize(module, 1)
        return codegen.emit_object(module, 2)
